#include "search/copies/copy.hpp"

#include <algorithm>
#include "core/score/reference.hpp"

namespace longmaze {

Copies copies_of(const Problem& problem) {
  // The first row that applies gives the copies, and they get to the later rows by themselves.
  using Maker = Copies (*)(const Problem&);
  const std::vector<std::vector<Maker>> table = {
      {without_sales},
      {without_fire},
      {with_single_walls, in_blocks, towers_on_plain_ground},
      {with_summed_lanes},
      {with_plain_steps},
      {without_budget, on_flat_squares, on_coarse_board, with_fixed_order}};
  Copies copies;
  for (auto row = table.begin(); row != table.end() && copies.empty(); ++row) {
    for (const Maker make : *row) std::ranges::move(make(problem), std::back_inserter(copies));
  }
  return copies;
}

bool has_a_way(const Problem& problem) {
  return problem.count(Terrain::open) > 0 &&
         (problem.kind() == Kind::box || judge(problem, no_walls(problem)).score);
}

}  // namespace longmaze
