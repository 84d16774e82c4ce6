#include "tests/support/mazes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/graphs/network_builder.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/model/tower_split.hpp"
#include "core/model/towers.hpp"
#include "core/score/reference.hpp"
#include "core/score/solvable.hpp"
#include "core/support/error.hpp"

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

/// The same cells and rules on a random graph, with one-cell towers.
Problem redrawn_as_graph(Problem problem, Random& random) {
  const int cells = problem.size.cells();
  const bool has_costs = random.percent(40);
  NetworkBuilder builder;
  for (Cell cell = 0; cell < cells; ++cell) builder.vertex(fmt::format("v{}", cell));
  for (int edges = cells * random.between(12, 25) / 10; edges > 0; --edges) {
    const Cell from = random.below(cells);
    builder.join(fmt::format("v{}", from), fmt::format("v{}", (from + random.between(1, cells - 1)) % cells),
                 has_costs ? random.between(1, 24) / 8.0 : 1);
  }
  problem.network = builder.finish();
  problem.grid = Grid::graph;
  problem.size = {cells, 1};
  problem.wrap = {};
  problem.moves = Moves::four;
  problem.diagonal_cost = 1;
  for (TowerKind& kind : problem.entries) {
    kind.name = TowerKind().name;
    kind.shapes = TowerKind().shapes;
  }
  problem.kept_towers.clear();
  if (problem.sales > 0 || problem.is_armed()) problem.kept_towers = kept_towers_of(problem);
  return problem;
}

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

Problem random_ruled_problem(Random& random, Size size, bool has_any_board) {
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
    const int grid = random.below(has_any_board ? 10 : 1);
    maybe(grid == 7 || grid == 8 ? 100 : 0, "grid", "hex");
    const bool is_thin = maybe(grid == 9 ? 100 : 0, "grid", "thin");
    const bool wraps = maybe(has_any_board ? 20 : 0, "wrap",
                             size.height % 2 == 1 && grid > 6 ? "x" : pick({"x", "y", "xy"}));
    const int wide = size.cells() < 20 ? 1 : 2;
    board.scatter("S", is_box ? 0 : 1, is_box ? 1 : wide);
    if (!is_box) {
      board.scatter("G", 1, wide);
      board.scatter("1", 0, wide);
      if (maybe(35, "lane", pick({"AG", "ASG", "GAS"}))) {
        board.scatter("A", 1, wide);
        rules.push_back({"lane", "SG"});
        maybe(40, "combine", "min");
      } else if (maybe(has_any_board ? 25 : 0, "lane", pick({"S{ab}G", "S{abG}", "G{ab}{Sa}", "Sa{b}G"}))) {
        for (const char* stop : {"a", "b"}) board.scatter(stop, 1, 1);
      }
      for (int guns = random.percent(25) ? 3 : 0; guns > 0; --guns) {
        const Cell cell = random.below(size.cells());
        maybe(80, "fire",
              fmt::format("{},{},{}", size.row(cell), size.column(cell), pick({"1", "1.5", "4"})));
      }
    }
    if (maybe(grid < 7 ? 50 : 0, "moves", "8")) {
      maybe(80, "corners", pick({"any", "one", "both"}));
      maybe(60, "diagonal-cost", pick({"sqrt2", "sqrt2", "1.5", "2", "3", "0.7"}));
    }
    if (maybe(25, "cost", pick({"~=2", "~=0.3", "~=7.25"}))) board.scatter("~", 1, size.cells() / 4);
    if (maybe(is_thin ? 0 : 15, "keep", "")) {
      board.scatter("W", 1, wide + 1);
      maybe(has_any_board ? 50 : 0, "sell", "1");
    }
    if (maybe(30, "tower", is_thin ? "1x1:3" : pick({"2x1", "2x2", "XX/X.", "tetromino", "2x1:1"})))
      maybe(30, "tower", is_thin ? "1x1,price=2" : pick({"1x1:1", "3x1,price=2", "2x2:1"}));
    if (has_any_board && !is_box &&
        maybe(25, "tower", pick({"1x1:1,range=1.5,damage=1", "1x1,price=3,range=2,slow=1.5"}))) {
      maybe(70, "tower", "1x1");
      maybe(40, "tower", is_thin ? "1x1:1,range=1,damage=2" : "2x1:1,range=1.2,damage=0.25,slow=2");
    }
    maybe(has_any_board ? 15 : 0, "gold", pick({"3", "5"}));
    if (is_box && !wraps && !is_thin) maybe(30, "entrance", "border");
    board.scatter("#", 0, size.cells() / 10);
    board.scatter("_", 0, size.cells() / 15);
    GridRows rows(size.height);
    for (Cell cell = 0; cell < size.cells(); ++cell)
      rows[size.row(cell)] += board.tiles()[cell].empty() ? "." : board.tiles()[cell];
    Problem problem;
    try {
      problem = maze_from_rows(rows, rules).problem;
    } catch (const InputError&) {
      continue;  // the mix has no meaning
    }
    if (grid == 6 && !problem.border_entrance) problem = redrawn_as_graph(problem, random);
    const bool is_solvable = problem.border_entrance ? !possible_entrances(problem).empty()
                                                     : judge(problem, no_walls(problem)).score.has_value();
    if (is_solvable) return problem;
  }
}

Problem with_any_walls(Problem problem) {
  problem.entries = {TowerKind()};
  problem.gold.reset();
  for (Tower& tower : problem.kept_towers) tower.entry = no_entry;
  return problem;
}

void for_each_layout(const Problem& problem, const std::function<void(const Layout&)>& visit) {
  const TowerCatalogue catalogue(problem);
  Layout layout = no_walls(problem);
  Stock stock(problem);
  CellFlags ground;
  const auto build_from = [&](const auto& more, Cell from) -> void {
    visit(layout);
    for (Cell first = from; first < problem.size.cells(); ++first) {
      for (int piece = 0; piece < std::ssize(catalogue.pieces()); ++piece) {
        Tower tower;
        if (!catalogue.lay({piece, first}, tower) || stock.left(tower.entry) <= 0 ||
            !std::ranges::all_of(tower.cells, [&](Cell cell) { return ground[cell] && !layout.walls[cell]; }))
          continue;
        layout.build(tower);
        stock.take(tower.entry);
        more(more, first + 1);
        stock.take(tower.entry, -1);
        layout.demolish(tower);
      }
    }
  };
  const auto sell_from = [&](const auto& more, int from) -> void {
    ground = building_ground(problem, layout);
    build_from(build_from, 0);
    for (int index = from; std::ssize(layout.sold) < problem.sales && index < std::ssize(problem.kept_towers);
         ++index) {
      layout.sold.push_back(index);
      more(more, index + 1);
      layout.sold.pop_back();
    }
  };
  sell_from(sell_from, 0);
}

Score best_by_brute_force(const Problem& problem) {
  Score best = -1;
  for_each_layout(problem, [&](const Layout& layout) {
    best = std::max(best, judge(problem, layout).score.value_or(-1));
  });
  return best;
}

Layout random_layout(Random& random, const Problem& problem, int wall_percent) {
  Layout layout = no_walls(problem);
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    layout.walls[cell] = problem.takes_wall(cell) && random.percent(wall_percent);
  }
  while (problem.has_free_start() && !layout.start) {
    const Cell cell = random.below(problem.size.cells());
    if (problem.is_rock(cell) || !make_board(problem)->is_place(cell)) continue;
    layout.walls[cell] = 0;
    layout.start = cell;
  }
  return layout;
}

}  // namespace longmaze
