#include "search/local/priced_landscape.hpp"

#include "core/fast/flood_scorer.hpp"

namespace longmaze {

bool walks_on_floods(const Problem& problem) {
  return problem.kind() != Kind::box && problem.moves == Moves::four &&
         (!problem.has_plain_walls() || problem.size.cells() <= 1000) && takes_floods(problem);
}

PricedLandscape::PricedLandscape(const Problem& problem, std::vector<MoveTally> moves, SoftBudget budget)
    : PricedLandscape(problem, std::move(moves), budget, walks_on_floods(problem)) {}

PricedLandscape::PricedLandscape(const Problem& problem, std::vector<MoveTally> moves, SoftBudget budget,
                                 bool on_floods)
    : Landscape(problem, std::move(moves), on_floods ? make_flood_scorer(problem) : nullptr),
      budget_(budget),
      on_floods_(on_floods) {}

void PricedLandscape::declare(Archive& archive) {
  if (on_floods_) {
    archive.field("route", remembered_);
    archive.field("route_moves_left", moves_left_);
  }
  budget_.declare(archive);
  reprice();
}

void PricedLandscape::arrive(int load) {
  follow_route();
  plain_ = settled_at(scorer_->score());
  load_ = load;
  reprice();
}

void PricedLandscape::reprice() {
  budget_.allow(spare_walls());
  standing_ = budget_.charged(plain_, load_);
}

void PricedLandscape::follow_route() {
  constexpr std::size_t cells_per_move = 7;  // a longer route is remembered for longer
  if (!on_floods_) return void(route_ = &scorer_->trail().cells);
  scorer_->settle();
  if (--moves_left_ >= 0) return;
  remembered_ = scorer_->trail().cells;
  moves_left_ = static_cast<int>(remembered_.size() / cells_per_move);
}

}  // namespace longmaze
