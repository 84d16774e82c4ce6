#include "search/copies/carrier.hpp"

#include "core/score/legality.hpp"
#include "core/score/reference.hpp"

namespace longmaze {

std::optional<Layout> carried_over(const Copy& copy, Layout layout) {
  if (copy.carry_back && !copy.keeps_score) return std::nullopt;
  if (copy.problem.has_plain_walls()) layout.listed.clear();
  return judge(copy.problem, layout).score ? std::optional(layout) : std::nullopt;
}

Scored Carrier::scored(Layout layout) const {
  layout = with_start(problem_, std::move(layout));
  // A free start is the reference's to choose, and so to judge.
  if (problem_.has_free_start() || !broken_rule(problem_, layout).empty()) return judged(problem_, layout);
  if (!scorer_) scorer_ = make_scorer(problem_);
  scorer_->assign(layout);
  return {scorer_->score(), std::move(layout)};
}

Scored Carrier::carried_back(const Copy& copy, const Scored& found) const {
  if (found.score == blocked) return {};
  Layout layout = copy.carry_back ? copy.carry_back(problem_, {copy.problem, found.layout}) : found.layout;
  return copy.keeps_score ? Scored{found.score, std::move(layout)} : scored(std::move(layout));
}

}  // namespace longmaze
