#include "search/cuts/ends.hpp"

#include <algorithm>

#include "core/model/board.hpp"
#include "core/model/traits.hpp"
#include "search/cuts/scope.hpp"

namespace longmaze {
namespace {

/// The image of each cell under one of the eight symmetries of a square. Empty unless it maps the box onto
/// itself.
Cells box_symmetry(const Problem& problem, int symmetry) {
  const Size size = problem.size;
  if (symmetry >= 4 && size.width != size.height) return {};
  const auto is_start = [&](Cell cell) { return std::ranges::count(problem.starts(), cell) > 0; };
  Cells images;
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    int row = symmetry % 2 == 0 ? size.row(cell) : size.height - 1 - size.row(cell);
    int column = symmetry / 2 % 2 == 0 ? size.column(cell) : size.width - 1 - size.column(cell);
    if (symmetry >= 4) std::swap(row, column);
    const Cell image = images.emplace_back(size.cell(row, column));
    if (problem.terrain[image] != problem.terrain[cell] || is_start(image) != is_start(cell)) return {};
  }
  return images;
}

/// On a torus without rocks, all cells are alike.
Cells path_origins(const Problem& problem) {
  if (problem.kind() != Kind::box || !problem.has_free_start())
    return problem.has_free_start() ? problem.goals() : problem.starts();
  if (problem.wrap.x && problem.wrap.y && problem.count(Terrain::rock) == 0) return {0};
  Cells cells;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (!problem.is_rock(cell)) cells.push_back(cell);
  }
  return cells;
}

/// Under these rules a route is as long backwards.
constexpr Traits reversible = {Trait::budget,    Trait::free_start,     Trait::several_starts, Trait::floor,
                               Trait::diagonals, Trait::corner_cutting, Trait::diagonal_cost,  Trait::towers,
                               Trait::board,     Trait::thin_walls,     Trait::edge_costs};

}  // namespace

Ends::Ends(const Problem& problem) : problem_(problem) {
  if (is_proven_by_paths(problem)) {
    origins_ = path_origins(problem);
    return;
  }
  if (problem.kind() != Kind::box) return;
  const std::shared_ptr<const Board> board = make_board(problem);
  for (Cell cell = 0; cell < problem.size.cells(); ++cell)
    is_end_.push_back(!problem.is_rock(cell) && board->is_place(cell));
  // A tower's mirror image need not be allowed.
  const bool is_symmetric = traits_of(problem).within(reversible.without({Trait::towers, Trait::board}));
  is_reversible_ = problem.has_free_start() && traits_of(problem).within(reversible);
  for (int symmetry = 0; symmetry < (is_symmetric ? 8 : 1); ++symmetry) {
    if (Cells images = box_symmetry(problem, symmetry); !images.empty())
      symmetries_.push_back(std::move(images));
  }
  for (Cell cell = 0; problem.has_free_start() && cell < problem.size.cells(); ++cell) {
    const auto is_earlier = [&](const Cells& images) { return images[cell] < cell; };
    if (is_end_[cell] && std::ranges::none_of(symmetries_, is_earlier)) starts_.push_back(cell);
  }
}

std::int64_t Ends::count() const {
  if (!origins_.empty()) return std::ssize(origins_);
  if (problem_.kind() != Kind::box) return 1;
  return std::max<std::int64_t>(std::ssize(starts_), 1) * problem_.size.cells();
}

bool Ends::needs_proof(std::int64_t index) const {
  if (problem_.kind() != Kind::box || !origins_.empty()) return true;
  const auto goal = static_cast<Cell>(index % problem_.size.cells());
  const Cell start = starts_.empty() ? no_cell : starts_[index / problem_.size.cells()];
  return is_end_[goal] && std::ranges::none_of(symmetries_, [&](const Cells& images) {
           if (start == no_cell) return images[goal] < goal;
           const std::pair ends = {start, goal};
           return std::pair(images[start], images[goal]) < ends ||
                  (is_reversible_ && std::pair(images[goal], images[start]) < ends);
         });
}

std::vector<Trip> Ends::trips(std::int64_t index) const {
  const int cells = problem_.size.cells();
  if (problem_.kind() == Kind::box)
    return {{0,
             starts_.empty() ? problem_.starts() : Cells{starts_[index / cells]},
             {static_cast<Cell>(index % cells)}}};
  std::vector<Trip> trips;
  for (int lane = 0; lane < std::ssize(problem_.lanes); ++lane) {
    const Cells* from = &problem_.lanes[lane].starts;
    for (const Stop& stop : problem_.lanes[lane].stops) {
      trips.push_back({lane, *from, stop.cells});
      from = &stop.cells;
    }
  }
  return trips;
}

}  // namespace longmaze
