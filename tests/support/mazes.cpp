#include "tests/support/mazes.hpp"

#include <fmt/core.h>

#include "core/formats/pathery_code.hpp"

namespace longmaze {
namespace {

/// One name for each cell, empty where it is open.
class TileBoard {
 public:
  TileBoard(Random& random, Size size) : random_(random), tiles_(size.cells()) {}

  void scatter(const std::string& tile, int fewest, int most) {
    for (int left = random_.between(fewest, most); left > 0;) {
      std::string& place = tiles_[random_.below(static_cast<int>(tiles_.size()))];
      if (!place.empty()) continue;
      place = tile;
      --left;
    }
  }
  const std::vector<std::string>& tiles() const { return tiles_; }

 private:
  Random& random_;
  std::vector<std::string> tiles_;
};

}  // namespace

Problem random_box(Random& random, Size size, int rock_percent) {
  Problem problem = empty_box(size);
  for (Terrain& terrain : problem.terrain)
    terrain = random.percent(rock_percent) ? Terrain::rock : Terrain::open;
  problem.terrain[random.below(size.cells())] = Terrain::open;
  return problem;
}

Problem random_route_map(Random& random, Size size) {
  TileBoard board(random, size);
  board.scatter("S", 1, 3);
  board.scatter("G", 1, 2);
  for (int waypoint = random.below(3); waypoint > 0; --waypoint)
    board.scatter(std::to_string(waypoint), 1, 2);
  board.scatter("#", 0, size.cells() / 8);
  board.scatter("_", 0, size.cells() / 12);
  GridRows rows(size.height);
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    rows[size.row(cell)] += board.tiles()[cell].empty() ? "." : board.tiles()[cell];
  }
  return maze_from_rows(rows).problem;
}

Problem random_pathery_map(Random& random, Size size) {
  TileBoard board(random, size);
  board.scatter("s1", 1, 2);
  board.scatter("s2", 0, 1);
  board.scatter("f1", 1, 2);
  for (int number = random.below(3); number > 0; --number) board.scatter(fmt::format("c{}", number), 1, 2);
  for (int number = random.below(3); number > 0; --number) {
    board.scatter(fmt::format("t{}", number), 1, 2);
    board.scatter(fmt::format("u{}", number), 1, 2);
  }
  for (const char* tile : {"r2", "z1", "p1", "z3", "x1", "x2"}) board.scatter(tile, 0, 1);
  board.scatter("r1", 0, size.cells() / 15);
  if (random.percent(50)) board.scatter("z5", 1, size.cells() / 8);
  std::string code = fmt::format("{}.{}.999.Random...:", size.width, size.height);
  for (const std::string& tile : board.tiles()) code += fmt::format(",{}.", tile.empty() ? "o1" : tile);
  return parse_pathery_code(code);
}

Layout random_layout(Random& random, const Problem& problem, int wall_percent) {
  Layout layout = no_walls(problem);
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    layout.walls[cell] = problem.takes_wall(cell) && random.percent(wall_percent);
  }
  while (problem.has_free_start() && !layout.start) {
    const Cell cell = random.below(problem.size.cells());
    if (problem.is_rock(cell)) continue;
    layout.walls[cell] = 0;
    layout.start = cell;
  }
  return layout;
}

}  // namespace longmaze
