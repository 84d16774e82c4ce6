#include "search/local/landscape.hpp"

#include <algorithm>

#include "core/score/reference.hpp"
#include "search/local/trunk.hpp"
#include "search/trees/node_map.hpp"

namespace longmaze {

Landscape::Landscape(const Problem& problem, std::vector<MoveTally> moves, std::unique_ptr<Scorer> scorer)
    : problem_(problem),
      around_(problem),
      scorer_(scorer ? std::move(scorer) : make_scorer(problem)),
      has_plateaus_(traits_of(problem).has_any({Trait::fire, Trait::shortest_lane})),
      tallies_(std::move(moves)) {}

bool Landscape::can_start_at(Cell cell) const {
  return cell != no_cell && around_.board().is_place(cell) && is_open(cell) != change_.has(cell) &&
         !std::ranges::binary_search(problem_.goals(), cell);
}

Layout Landscape::bare_layout(Random& random) const {
  Layout layout = no_walls(problem_);
  if (!problem_.has_free_start() || problem_.kind() != Kind::box) return with_start(problem_, layout);
  // Rocks may cut the box into rooms. The farthest of a few tries keeps clear of the small ones.
  FlowField field(problem_, layout);
  Score farthest = -1;
  for (int tries = 0; tries < 3;) {
    const Cell cell = random.below(problem_.size.cells());
    if (!field.is_open(cell)) continue;
    ++tries;
    field.flood({cell});
    if (field.distance(field.reached().back()) <= farthest) continue;
    farthest = field.distance(field.reached().back());
    layout.start = field.reached().back();
  }
  return layout;
}

Layout Landscape::trunk_or_bare_layout(int wall_limit, Random& random) const {
  std::optional<Layout> trunk =
      random.percent(92) ? trunk_layout(problem_, wall_limit, random) : std::nullopt;
  return trunk ? std::move(*trunk) : bare_layout(random);
}

Score Landscape::score_of_change() {
  Score score = blocked;
  scorer_->score_each({&change_, 1}, {&score, 1});
  return score;
}

Standing Landscape::standing_at(Score score) {
  if (score == blocked || !has_plateaus_) return Standing::of(score);
  return {score, score * value_per_step + scorer_->length() * value_per_length};
}

Standing Landscape::settled_at(Score score) {
  length_ = has_plateaus_ && score != blocked ? scorer_->length() : 0;
  return standing_at(score);
}

Standing Landscape::standing_with(std::span<const Cell> flips, Cell start, Value floor) {
  scorer_->flip_all(flips);
  if (start != no_cell) scorer_->move_start(start);
  // On a plateau, a move may make up for a little by a greater length.
  const Value for_length = (length_ + length_ / 50) * value_per_length;
  const Score least = (floor - for_length + value_per_step - 1) / value_per_step;
  const Standing standing = standing_at(scorer_->score_if_promising(least));
  if (start != no_cell) scorer_->move_start(*layout_.start);
  scorer_->flip_all(flips);
  return standing;
}

void Landscape::take_layout(const Layout& layout) {
  layout_ = layout;
  scorer_->assign(layout);
}

void Landscape::flip_wall(Cell cell) {
  layout_.walls[cell] ^= 1;
  scorer_->flip(cell);
}

void Landscape::move_start_to(Cell cell) {
  layout_.start = cell;
  scorer_->move_start(cell);
}

void Landscape::make_change() {
  for (const Cell cell : change_.flips()) flip_wall(cell);
  if (change_.start != no_cell) move_start_to(change_.start);
}

bool is_corridor_map(const Problem& problem) {
  constexpr Traits known = {
      Trait::route,      Trait::waypoints, Trait::wide_waypoints, Trait::several_starts, Trait::several_goals,
      Trait::lanes,      Trait::floor,     Trait::pathery,        Trait::teleports,      Trait::ice,
      Trait::lane_rocks, Trait::board,     Trait::any_order};
  constexpr Traits known_with_weights = {Trait::route, Trait::waypoints, Trait::lanes,        Trait::floor,
                                         Trait::board, Trait::any_order, Trait::ground_costs, Trait::fire};
  const auto ends_in_braces = [](const Lane& lane) { return lane.stops.back().group != 0; };
  if (problem.kind() == Kind::box) return false;
  // Diagonals that need no side are steps like any other.
  const Traits traits = problem.moves == Moves::eight
                            ? traits_of(problem).without({Trait::diagonals, Trait::corner_cutting})
                            : traits_of(problem);
  if (has_weights(problem)) {
    return traits.within(known_with_weights) && std::ranges::none_of(problem.lanes, ends_in_braces) &&
           lengths_fit(problem);
  }
  return traits.within(known) && (problem.tiles.teleports.empty() || judge(problem, no_walls(problem)).score);
}

bool has_weights(const Problem& problem) { return problem.has_fire() || !problem.ground_costs.empty(); }

bool has_plain_corridors(const Problem& problem) {
  return !traits_of(problem).has_any({Trait::board, Trait::any_order, Trait::diagonals}) &&
         !has_weights(problem);
}

bool defies_trees(const Problem& problem) {
  const int open = problem.count(Terrain::open);
  return open > 5000 && 100 * problem.count(Terrain::floor) >= open && is_corridor_map(problem) &&
         !make_tree_landscape(problem);
}

bool takes_barriers(const Problem& problem) {
  return !traits_of(problem).has_any({Trait::towers, Trait::sales}) &&
         (problem.grid == Grid::square || problem.grid == Grid::hex);
}

std::unique_ptr<Landscape> make_landscape(const Problem& problem, const std::string& moves) {
  const Traits traits = traits_of(problem);
  if (traits.has_any({Trait::towers, Trait::sales})) return make_tower_landscape(problem);
  if (moves == "barriers" && takes_barriers(problem)) return make_barrier_landscape(problem);
  if (moves == "single" || moves == "flips") return make_flip_landscape(problem, moves == "single" ? 1 : 4);
  const bool has_patches = has_plain_corridors(problem);
  if (moves != "trees" && !has_patches && is_about_one_path(problem)) return make_path_landscape(problem);
  if (std::unique_ptr<Landscape> trees =
          moves == "trees" || !has_patches ? make_tree_landscape(problem) : nullptr)
    return trees;
  if (has_patches && (is_corridor_map(problem) || traits.within({Trait::free_start})))
    return make_corridor_landscape(problem);
  if (is_about_one_path(problem)) return make_path_landscape(problem);
  // A Pathery map that is blocked without walls needs some to steer past a teleport, and this looks for them.
  if (traits.has_any({Trait::budget, Trait::pathery, Trait::thin_walls})) return make_wall_landscape(problem);
  return make_flip_landscape(problem, 4);
}

}  // namespace longmaze
