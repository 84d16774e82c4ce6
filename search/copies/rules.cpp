// Copies that leave a rule out, on the same board.
#include <algorithm>
#include <numeric>
#include <utility>

#include "core/fast/flood_scorer.hpp"
#include "core/model/lanes.hpp"
#include "core/model/tower_split.hpp"
#include "core/model/towers.hpp"
#include "core/score/reference.hpp"
#include "search/copies/copy.hpp"
#include "search/local/landscape.hpp"
#include "search/local/tidy.hpp"

namespace longmaze {
namespace {

struct BudgetShares {
  /// Corridors that fill a map need walls on about a third of it. With fewer, the budget is sure to bind.
  double least = 0.35;
  /// From here on it hardly ever does.
  double ample = 0.42;
  /// Of the budget. A maze that has to lose more walls falls apart.
  double most_excess = 0.2;
  /// What barriers get where no tree can be dug. It is below `least`, or the copies would never end.
  double for_barriers = 0.33;
};
constexpr BudgetShares budget_shares;

/// Sells all, and then has back each kept tower on whose very cells a new one stands.
Layout after_selling_all(const Problem& problem, const Maze& found) {
  Layout layout = found.layout;
  const std::vector<Tower> towers = towers_of(layout);
  for (int index = 0; index < std::ssize(problem.kept_towers); ++index) {
    const Cells& cells = problem.kept_towers[index].cells;
    const auto twin = std::ranges::lower_bound(towers, cells, {}, &Tower::cells);
    const bool has_twin =
        twin != towers.end() && twin->cells == cells && !problem.entries[twin->entry].is_armed();
    has_twin ? layout.demolish(*twin) : layout.sold.push_back(index);
  }
  return layout;
}

/// Drops the needless walls, and if not too many are left over, those that cost least.
Layout within_budget(const Problem& problem, const Maze& found) {
  const int budget = *problem.wall_budget;
  if (found.layout.wall_count() <= budget) return found.layout;
  Layout layout = tidied(found.problem, judged(found.problem, found.layout)).layout;
  int excess = layout.wall_count() - budget;
  if (excess <= 0 || excess > budget_shares.most_excess * budget) return layout;
  const std::unique_ptr<Scorer> scorer = make_scorer(problem);
  scorer->assign(layout);
  Score score = scorer->score();
  std::int64_t trials_left = 200'000'000 / problem.size.cells() / problem.legs();
  for (Score loss = 2 * problem.unit(); excess > 0 && trials_left > 0 && loss < score; loss *= 2) {
    for (Cell cell = 0; cell < problem.size.cells() && excess > 0; ++cell) {
      if (!layout.walls[cell] || --trials_left < 0) continue;
      scorer->flip(cell);
      const Score without = scorer->score_if_at_least(score - loss);
      if (without < std::max<Score>(score - loss, 0)) {
        scorer->flip(cell);
        continue;
      }
      layout.walls[cell] = 0;
      score = without;
      --excess;
      scorer->settle();
    }
  }
  return layout;
}

}  // namespace

Copies with_fixed_order(const Problem& problem) {
  if (!traits_of(problem).has(Trait::any_order) || !problem.budget_binds()) return {};
  Copy copy = {"fixed order", problem};
  const Verdict verdict = judge(problem, no_walls(problem));
  auto leg = verdict.legs.begin();
  for (Lane& lane : copy.problem.lanes) {
    lane.name.resize(1);
    for (std::size_t stop = 0; stop < lane.stops.size() && leg != verdict.legs.end(); ++stop)
      lane.name += leg++->name.back();
  }
  if (!verdict.score) return {};
  lay_lanes(copy.problem);
  return {copy};
}

Copies without_sales(const Problem& problem) {
  if (problem.sales == 0) return {};
  Copies copies = {{"nothing sold", problem}};
  copies.front().problem.sales = 0;
  if (problem.sales >= std::ssize(problem.kept_towers)) {
    Problem& bare = copies.emplace_back(Copy{"all sold", copies.front().problem, after_selling_all}).problem;
    for (const Cell cell : std::exchange(bare.kept, {})) bare.terrain[cell] = Terrain::open;
    bare.kept_towers.clear();
  }
  return copies;
}

Copies with_summed_lanes(const Problem& problem) {
  if (!traits_of(problem).has(Trait::shortest_lane)) return {};
  Copy copy = {"summed lanes", problem};
  copy.problem.combine = Combine::sum;
  return {copy};
}

Copies with_single_walls(const Problem& problem) {
  int walls = 0;
  for (int entry = 0; entry < std::ssize(problem.entries); ++entry) {
    if (problem.entries[entry].shapes.front().size() == 1)
      walls = std::max(walls, Stock(problem).left(entry));
  }
  if (problem.has_plain_walls() || walls == 0) return {};
  Copy copy = {.name = "single walls", .problem = problem, .keeps_score = true};
  if (problem.entries.front() != TowerKind())
    copy.carry_back = [](const Problem& original, const Maze& found) {
      return with_entries_of(original, found.layout);
    };
  // Where single walls have no count of their own, other shapes add little, and without any limit nothing.
  if (std::ranges::count(problem.entries, TowerKind()) > 0) copy.share = 3;
  copy.bounds_original = walls >= problem.count(Terrain::open);
  copy.problem.entries = {TowerKind()};
  copy.problem.gold.reset();
  copy.problem.kept_towers.clear();
  copy.problem.wall_budget = walls < problem.count(Terrain::open) ? std::optional(walls) : std::nullopt;
  return {copy};
}

Problem with_plain_moves(Problem problem) {
  if (problem.moves != Moves::eight) problem.moves = Moves::four;
  problem.diagonal_cost = 1;
  return problem;
}

Copies with_plain_steps(const Problem& problem) {
  Copy copy = {"plain steps", with_plain_moves(problem)};
  Problem& plain = copy.problem;
  plain.ground_costs.clear();
  for (GraphEdge& edge : plain.network.edges) edge.cost = 1;
  if (takes_floods(problem)) copy.share = 0.4;  // barriers are then nearly as quick under the true rules
  return plain == problem ? Copies() : Copies{copy};
}

// Blocks leave the costs out too, but lose what other shapes can do.
Copies towers_on_plain_ground(const Problem& problem) {
  const bool has_other_copy = problem.has_plain_walls() || !with_single_walls(problem).empty();
  return has_other_copy || problem.ground_costs.empty() ? Copies() : with_plain_steps(problem);
}

Copies without_budget(const Problem& problem) {
  const int open = problem.count(Terrain::open);
  if (!problem.has_plain_walls() || !problem.budget_binds() ||
      *problem.wall_budget < budget_shares.least * open)
    return {};
  Copy copy = {"no budget", problem, within_budget, true,
               *problem.wall_budget >= budget_shares.ample * open ? 4.0 : 1.0};
  copy.problem.wall_budget.reset();
  return {copy};
}

Copies with_budget_for_barriers(const Problem& problem) {
  if (!defies_trees(problem)) return {};
  Copy copy = {.name = "a budget", .problem = problem, .keeps_score = true};
  copy.problem.wall_budget = static_cast<int>(budget_shares.for_barriers * problem.count(Terrain::open));
  return {copy};
}

}  // namespace longmaze
