#include "search/local/corridors.hpp"

#include <algorithm>

#include "core/fast/scorer.hpp"
#include "core/model/lanes.hpp"
#include "core/score/flow_field.hpp"
#include "search/local/bridges.hpp"

namespace longmaze {

CorridorSurvey::CorridorSurvey(const Problem& problem, const Layout& layout)
    : problem_(problem),
      layout_(walls_around(problem, CellFlags(problem.size.cells()))),
      owners_(problem.size.cells(), nobody) {
  const std::unique_ptr<Scorer> scorer = make_scorer(problem);
  scorer->assign(layout);
  const Trail& trail = scorer->trail();
  for (const Cell cell : trail.cells) layout_.walls[cell] = 0;
  BridgeFinder bridges(problem);
  bridges.survey(layout_);
  CellFlags in_corridor(problem.size.cells());
  for (const Cell cell : trail.cells) {
    in_corridor[cell] = trail.walks[cell] > 0 && problem.takes_wall(cell) && bridges.is_bridge(cell) &&
                        open_sides(cell).size() == 2;
  }
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (in_corridor[cell] && owners_[cell] == nobody) follow(cell, trail.walks[cell], in_corridor);
  }
}

Cells CorridorSurvey::open_sides(Cell cell) const {
  Cells sides;
  for_each_neighbour(problem_.size, cell, Moves::four, [&](Cell next) {
    if (!problem_.is_rock(next) && !layout_.walls[next]) sides.push_back(next);
  });
  return sides;
}

void CorridorSurvey::follow(Cell first, int weight, const CellFlags& in_corridor) {
  Corridor corridor = {{first, first}, weight};
  owners_[first] = static_cast<int>(corridors_.size());
  for (Cell& end : corridor.ends) {
    for (;; ++corridor.length) {
      const Cells sides = open_sides(end);
      const auto next = std::ranges::find_if(
          sides, [&](Cell side) { return in_corridor[side] && owners_[side] == nobody; });
      if (next == sides.end()) break;
      end = *next;
      owners_[end] = owners_[first];
    }
  }
  corridors_.push_back(corridor);
}

Maze CorridorSurvey::as_snake(const Corridor& corridor) const {
  const auto is_foreign = [&](Cell cell) { return owners_[cell] != owners_[corridor.ends[0]]; };
  Problem snake = empty_box(problem_.size);
  for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
    const bool is_barred =
        layout_.walls[cell] ? std::ranges::any_of(open_sides(cell), is_foreign) : is_foreign(cell);
    if (is_barred) snake.terrain[cell] = Terrain::rock;
  }
  FlowField room(snake, no_walls(snake));
  room.flood({corridor.ends[0]});
  Maze maze = {snake, no_walls(snake)};
  std::ranges::fill(maze.problem.terrain, Terrain::rock);
  for (const Cell cell : room.reached()) {
    maze.problem.terrain[cell] = Terrain::open;
    maze.layout.walls[cell] = layout_.walls[cell];
  }
  for (const Cell end : corridor.ends) maze.problem.terrain[end] = Terrain::floor;
  maze.problem.marks = {{'S', {corridor.ends[0]}}, {'G', {corridor.ends[1]}}};
  lay_lanes(maze.problem);
  return maze;
}

}  // namespace longmaze
