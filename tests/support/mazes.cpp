#include "tests/support/mazes.hpp"

#include <fmt/core.h>

#include "core/formats/pathery_code.hpp"
#include "core/score/reference.hpp"
#include "core/score/solvable.hpp"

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

Problem random_ruled_problem(Random& random, Size size) {
  const auto pick = [&](const std::vector<std::string>& values) { return random.pick(values); };
  while (true) {
    TileBoard board(random, size);
    Rules rules;
    const auto maybe = [&](int percent, const std::string& name, const std::string& value) {
      const bool is_taken = random.percent(percent);
      if (is_taken) rules.push_back({name, value});
      return is_taken;
    };
    const bool is_box = random.percent(20);
    const int wide = size.cells() < 20 ? 1 : 2;
    board.scatter("S", is_box ? 0 : 1, is_box ? 1 : wide);
    if (!is_box) {
      board.scatter("G", 1, wide);
      board.scatter("1", 0, wide);
      if (maybe(35, "lane", pick({"AG", "ASG", "GAS"}))) {
        board.scatter("A", 1, wide);
        rules.push_back({"lane", "SG"});
        maybe(40, "combine", "min");
      }
      for (int guns = random.percent(25) ? 3 : 0; guns > 0; --guns) {
        const Cell cell = random.below(size.cells());
        maybe(80, "fire",
              fmt::format("{},{},{}", size.row(cell), size.column(cell), pick({"1", "1.5", "4"})));
      }
    }
    if (maybe(50, "moves", "8")) {
      maybe(80, "corners", pick({"any", "one", "both"}));
      maybe(60, "diagonal-cost", pick({"sqrt2", "sqrt2", "1.5", "2", "3", "0.7"}));
    }
    if (maybe(25, "cost", pick({"~=2", "~=0.3", "~=7.25"}))) board.scatter("~", 1, size.cells() / 4);
    if (maybe(15, "keep", "")) board.scatter("W", 1, wide);
    if (maybe(30, "tower", pick({"2x1", "2x2", "XX/X.", "tetromino", "2x1:1"}))) {
      maybe(30, "tower", pick({"1x1:1", "3x1", "2x2:1"}));
    } else if (is_box) {
      maybe(30, "entrance", "border");
    }
    board.scatter("#", 0, size.cells() / 10);
    board.scatter("_", 0, size.cells() / 15);
    GridRows rows(size.height);
    for (Cell cell = 0; cell < size.cells(); ++cell)
      rows[size.row(cell)] += board.tiles()[cell].empty() ? "." : board.tiles()[cell];
    const Problem problem = maze_from_rows(rows, rules).problem;
    const bool is_solvable = problem.border_entrance ? !possible_entrances(problem).empty()
                                                     : judge(problem, no_walls(problem)).score.has_value();
    if (is_solvable) return problem;
  }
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
