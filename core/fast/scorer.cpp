#include "core/fast/scorer.hpp"

#include "core/fast/box_scorer.hpp"
#include "core/fast/field_scorer.hpp"
#include "core/fast/route_scorer.hpp"

namespace longmaze {

void Scorer::score_each(std::span<const Change> changes, std::span<Score> scores) {
  const Cell start = start_;
  for (std::size_t index = 0; index < changes.size(); ++index) {
    const Change& change = changes[index];
    flip_all(change.flips());
    if (change.start != no_cell) move_start(change.start);
    scores[index] = score();
    if (change.start != no_cell) move_start(start);
    flip_all(change.flips());
  }
}

std::unique_ptr<Scorer> make_scorer(const Problem& problem, Accelerators accelerators) {
  const bool is_box = problem.kind() == Kind::box;
  if (accelerators == Accelerators::on) {
    const Traits traits = traits_of(problem);
    if (is_box && traits.within(step_counting)) return std::make_unique<BoxScorer>(problem);
    // Up to a few hundred cells, a whole flood in planes is quicker than keeping fields.
    const bool is_small =
        traits.within(step_counting.without({Trait::diagonals})) && problem.size.cells() <= 300;
    if (std::unique_ptr<Scorer> scorer = is_small ? nullptr : make_field_scorer(problem)) return scorer;
  }
  return is_box ? make_graph_box_scorer(problem) : std::make_unique<RouteScorer>(problem, accelerators);
}

}  // namespace longmaze
