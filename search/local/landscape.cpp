#include "search/local/landscape.hpp"

#include <algorithm>

#include "core/score/reference.hpp"

namespace longmaze {

bool Landscape::can_start_at(Cell cell) const {
  return cell != no_cell && is_open(cell) != change_.has(cell) &&
         !std::ranges::binary_search(problem_.goals, cell);
}

Layout Landscape::bare_layout(Random& random) const {
  Layout layout = no_walls(problem_);
  if (!problem_.has_free_start() || problem_.kind() != Kind::box) return with_start(problem_, layout);
  // Rocks may cut the box into rooms. The farthest of a few tries keeps clear of the small ones.
  FlowField field(problem_, layout);
  int farthest = -1;
  for (int tries = 0; tries < 3;) {
    const Cell cell = random.below(problem_.size.cells());
    if (problem_.is_rock(cell)) continue;
    ++tries;
    field.flood({cell});
    if (field.distance(field.reached().back()) <= farthest) continue;
    farthest = field.distance(field.reached().back());
    layout.start = field.reached().back();
  }
  return layout;
}

int Landscape::score_of_change() {
  int score = blocked;
  scorer_->score_each({&change_, 1}, {&score, 1});
  return score;
}

void Landscape::make_change() {
  scorer_->flip_all(change_);
  if (change_.start != no_cell) scorer_->move_start(change_.start);
}

bool is_corridor_map(const Problem& problem) {
  return problem.kind() != Kind::box && problem.moves == Moves::four && !problem.has_free_start() &&
         !problem.budget_binds() && judge(problem, no_walls(problem)).score;
}

std::unique_ptr<Landscape> make_landscape(const Problem& problem, const std::string& moves) {
  if (moves == "single" || moves == "flips") return make_flip_landscape(problem, moves == "single" ? 1 : 4);
  if (is_corridor_map(problem)) return make_corridor_landscape(problem);
  // A Pathery map that is blocked without walls needs some to steer past a teleport, and this looks for them.
  if (problem.budget_binds() || problem.pathery) return make_budget_landscape(problem);
  const bool is_plain_box = problem.kind() == Kind::box && problem.moves == Moves::four &&
                            problem.count(Terrain::floor) == std::ssize(problem.starts);
  return is_plain_box ? make_corridor_landscape(problem) : make_flip_landscape(problem, 4);
}

}  // namespace longmaze
