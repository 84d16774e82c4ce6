#include "search/chain/strategy.hpp"

#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/score/best_start.hpp"
#include "core/score/reference.hpp"

namespace longmaze {

Scored judged(const Problem& problem, Layout layout) {
  return {judge(problem, layout).score.value_or(blocked), std::move(layout)};
}

Layout ChainSetup::first_or_bare() const {
  Layout layout = first.value_or(no_walls(problem));
  if (!first && problem.has_free_start() && !problem.border_entrance)
    layout.start = good_start(problem, layout);
  return with_start(problem, std::move(layout));
}

Json scored_to_json(const Problem& problem, const Scored& scored) {
  if (scored.score == blocked) return {};
  Json json = {{"score", score_json(problem, scored.score)}};
  json.update(layout_to_json(problem, scored.layout));
  return json;
}

Scored scored_from_json(const Problem& problem, const Json& json) {
  if (json.is_null()) return {};
  Layout layout = with_start(problem, layout_from_json(problem, json));
  require_stated_score(problem, layout, json);
  return {from_steps(problem, number_at(json, "score")), std::move(layout)};
}

}  // namespace longmaze
