#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/formats/rules.hpp"
#include "core/model/prices.hpp"
#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

using Values = Rule::Values;

/// By the side cells that a diagonal needs.
constexpr std::array corner_moves = {Moves::eight, Moves::eight_without_squeezing,
                                     Moves::eight_without_corner_cutting};
const Values corner_words = {"any", "one", "both"};

Values value_if(bool holds, const std::string& value) { return holds ? Values{value} : Values(); }

int choice_among(const Values& words, const std::string& word) {
  const auto found = std::ranges::find(words, word);
  if (found != words.end()) return static_cast<int>(found - words.begin());
  if (words.size() == 2) throw InputError("'{}' is neither {} nor {}", printable(word), words[0], words[1]);
  throw InputError("'{}' is none of {}", printable(word), join(words, ", "));
}

void require_diagonals(const Problem& problem) {
  if (problem.moves == Moves::four) throw InputError("this is about diagonals; add --moves 8");
}

double cost_from(std::string_view text) {
  const std::optional<double> cost = to_number(trim(text));
  if (cost && *cost >= least_cost && *cost <= most_cost) return *cost;
  throw InputError("'{}' is no cost; write a number from {} to {}, such as 1.5", printable(text), least_cost,
                   most_cost);
}

void require_mark(char mark) {
  if (mark > ' ' && mark <= '~' && std::string_view(".#_W").find(mark) == std::string_view::npos) return;
  throw InputError(
      "name cells by an ASCII letter, digit or sign other than . # _ W; --legend can rename others");
}

Cell cell_from(Size size, std::string_view row, std::string_view column) {
  return size.cell(
      at_place("the row", [&] { return static_cast<int>(parse_integer(trim(row), 0, size.height - 1)); }),
      at_place("the column",
               [&] { return static_cast<int>(parse_integer(trim(column), 0, size.width - 1)); }));
}

void set_moves(Maze& maze, const Values& values) {
  Problem& problem = maze.problem;
  if (choice_among({"4", "8"}, values.back()) == 0) {
    problem.moves = Moves::four;
    problem.diagonal_cost = 1;
  } else if (problem.pathery) {
    throw InputError("a Pathery map has 4 moves");
  } else if (problem.moves == Moves::four) {
    problem.moves = Moves::eight;
  }
}

void set_corners(Maze& maze, const Values& values) {
  const int sides = choice_among(corner_words, values.back());
  require_diagonals(maze.problem);
  maze.problem.moves = corner_moves[sides];
}

void set_diagonal_cost(Maze& maze, const Values& values) {
  const double cost = values.back() == "sqrt2" ? std::numbers::sqrt2 : cost_from(values.back());
  require_diagonals(maze.problem);
  maze.problem.diagonal_cost = cost;
}

Values diagonal_cost_of(const Problem& problem) {
  const double cost = problem.diagonal_cost;
  return value_if(cost != 1, cost == std::numbers::sqrt2 ? "sqrt2" : fmt::format("{}", cost));
}

void set_towers(Maze& maze, const Values& values) {
  if (std::ssize(values) > most_tower_kinds) throw InputError("the limit is {} entries", most_tower_kinds);
  std::vector<TowerKind>& kinds = maze.problem.towers;
  kinds.clear();
  for (const std::string& value : values) kinds.push_back(parse_tower_kind(value));
  if (kinds.size() == 1 && !kinds.front().count && kinds.front().shapes.front().size() == 1) kinds.clear();
}

Values towers_in(const Problem& problem) {
  Values values(problem.towers.size());
  std::ranges::transform(problem.towers, values.begin(), format_tower_kind);
  return values;
}

void set_costs(Maze& maze, const Values& values) {
  Problem& problem = maze.problem;
  std::string given;
  for (const std::string& value : values) {
    if (value.size() < 3 || value[1] != '=')
      throw InputError("'{}' is not of the form CHAR=X, such as ~=2, with one ASCII character",
                       printable(value));
    const char mark = value.front();
    require_mark(mark);
    if (mark == 'S' || mark == 'G') throw InputError("'{}' marks a start or goal, which takes no wall", mark);
    if (given.find(mark) != std::string::npos) throw InputError("'{}' is given twice; keep one", mark);
    const double cost = cost_from(value.substr(2));
    if (std::abs(cost * 1e6 - std::round(cost * 1e6)) > 1e-4)
      throw InputError("'{}' has more than 6 decimals", printable(value));
    given += mark;
    if (problem.marked(mark).empty()) {
      if (maze.layout.wall_count() > 0) continue;  // walls may hide it all
      throw InputError("the map has no '{}'", mark);
    }
    problem.ground_costs[mark] = cost;
    for (const Cell cell : problem.marked(mark)) problem.terrain[cell] = Terrain::open;
  }
}

Values costs_in(const Problem& problem) {
  Values values;
  for (const auto& [mark, cost] : problem.ground_costs) values.push_back(fmt::format("{}={}", mark, cost));
  return values;
}

void set_lanes(Maze& maze, const Values& values) {
  maze.problem.lanes.clear();
  for (const std::string& name : values) {
    std::ranges::for_each(name, require_mark);
    if (name.size() < 2 || std::ranges::adjacent_find(name) != name.end())
      throw InputError("'{}' is no lane; write two or more stops, each unlike the last, such as SG or S21G",
                       name);
    maze.problem.lanes.push_back({.name = name});
  }
}

Values lanes_in(const Problem& problem) {
  Values values;
  for (const Lane& lane : problem.lanes) {
    if (!problem.pathery && !lane.name.empty()) values.push_back(lane.name);
  }
  return values;
}

void set_guns(Maze& maze, const Values& values) {
  if (std::ssize(values) > most_guns) throw InputError("the limit is {} guns", most_guns);
  maze.problem.guns.clear();
  for (const std::string& value : values) {
    const std::vector<std::string_view> parts = split(value, ',');
    const std::optional<double> radius = parts.size() == 3 ? to_number(trim(parts[2])) : std::nullopt;
    if (!radius || *radius < 0 || *radius > 2 * largest_side)
      throw InputError("'{}' is not ROW,COLUMN,RADIUS with a radius from 0 to {}, such as 3,5,2.5",
                       printable(value), 2 * largest_side);
    maze.problem.guns.push_back({cell_from(maze.problem.size, parts[0], parts[1]), *radius});
  }
  std::ranges::sort(maze.problem.guns, {}, [](const Gun& gun) { return std::pair(gun.cell, gun.radius); });
}

Values guns_in(const Problem& problem) {
  Values values;
  for (const Gun& gun : problem.guns)
    values.push_back(
        fmt::format("{},{},{}", problem.size.row(gun.cell), problem.size.column(gun.cell), gun.radius));
  return values;
}

/// Takes a cell out of every mark, and with a mark's last cell its cost.
void unmark(Problem& problem, Cell cell) {
  for (auto& [mark, cells] : problem.marks) {
    const auto found = std::ranges::lower_bound(cells, cell);
    if (found != cells.end() && *found == cell) cells.erase(found);
    if (cells.empty()) problem.ground_costs.erase(mark);
  }
}

void keep_walls(Maze& maze, const Values& /*values*/) {
  Problem& problem = maze.problem;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (!maze.layout.walls[cell] || !problem.takes_wall(cell)) continue;
    problem.terrain[cell] = Terrain::rock;
    problem.kept.push_back(cell);
    unmark(problem, cell);
    maze.layout.walls[cell] = 0;
  }
  std::ranges::sort(problem.kept);
  maze.layout.towers.clear();
}

/// As if the mark were moved in the file: the cells that had it become open.
template <char Mark>
void move_mark(Maze& maze, const Values& values) {
  Problem& problem = maze.problem;
  const std::vector<std::string_view> parts = split(values.back(), ',');
  if (parts.size() != 2)
    throw InputError("'{}' is no cell; write ROW,COLUMN, counted from 0", printable(values.back()));
  const Cell cell = cell_from(problem.size, parts[0], parts[1]);
  if (problem.is_rock(cell) || maze.layout.walls[cell])
    throw InputError("{} is solid; choose an open cell", describe(problem.size, cell));
  for (const auto& [mark, cells] : problem.marks) {
    if (mark != Mark && !problem.takes_wall(cell) && std::ranges::binary_search(cells, cell))
      throw InputError("{} holds '{}' already; choose another cell", describe(problem.size, cell), mark);
  }
  for (const Cell old : problem.marked(Mark)) problem.terrain[old] = Terrain::open;
  unmark(problem, cell);
  problem.marks[Mark] = {cell};
  problem.terrain[cell] = Terrain::floor;
  if (Mark == 'S') maze.layout.start.reset();
}

}  // namespace

const std::vector<Rule>& rule_table() {
  static const std::vector<Rule> table = {
      {.name = "moves",
       .value = "4|8",
       .help = "side steps only (the default), or diagonals too",
       .suits_pathery = true,
       .apply = set_moves,
       .read = [](const Problem& problem) { return value_if(problem.moves != Moves::four, "8"); }},
      {.name = "corners",
       .value = "any|one|both",
       .help = "with 8 moves: how many of a diagonal's two side cells must be open (default any)",
       .apply = set_corners,
       .read =
           [](const Problem& problem) {
             return value_if(problem.moves != Moves::four && problem.moves != Moves::eight,
                             corner_words[sides_needed(problem.moves)]);
           }},
      {.name = "no-corner-cutting",
       .help = "the same as --corners both",
       .apply = [](Maze& maze, const Values&) { set_corners(maze, {"both"}); }},
      {.name = "diagonal-cost",
       .value = "X",
       .help = "with 8 moves: a number, or sqrt2 (default 1)",
       .apply = set_diagonal_cost,
       .read = diagonal_cost_of},
      {.name = "walls",
       .value = "N",
       .help = "the budget: how many towers may be built",
       .suits_pathery = true,
       .apply =
           [](Maze& maze, const Values& values) {
             maze.problem.wall_budget = parse_integer(values.back(), 0, largest_side * largest_side);
           },
       .read =
           [](const Problem& problem) {
             return value_if(problem.wall_budget.has_value(),
                             std::to_string(problem.wall_budget.value_or(0)));
           }},
      {.name = "tower",
       .value = "SHAPE[:COUNT]",
       .help = "what may be built, in any quarter turn: 2x2, 3x1, tetromino, or a drawing such as XX/X.",
       .repeats = true,
       .suits_pathery = true,
       .apply = set_towers,
       .read = towers_in},
      {.name = "cost",
       .value = "CHAR=X",
       .help = "cells drawn as CHAR are open, and cost X to enter",
       .repeats = true,
       .apply = set_costs,
       .read = costs_in},
      {.name = "keep",
       .help = "the map's W cells stay, and --walls counts only new towers",
       .suits_pathery = true,
       .apply = keep_walls,
       .read = [](const Problem& problem) { return value_if(!problem.kept.empty(), ""); }},
      {.name = "start",
       .value = "R,C",
       .help = "put the start at this row and column, counted from 0",
       .apply = move_mark<'S'>},
      {.name = "goal", .value = "R,C", .help = "put the goal there", .apply = move_mark<'G'>},
      {.name = "lane",
       .value = "STOPS",
       .help = "one walker, as the map characters that it visits: SG, AB, S21G",
       .repeats = true,
       .apply = set_lanes,
       .read = lanes_in},
      {.name = "combine",
       .value = "sum|min",
       .help = "how the lanes make the score (default sum)",
       .suits_pathery = true,
       .apply =
           [](Maze& maze, const Values& values) {
             maze.problem.combine = static_cast<Combine>(choice_among({"sum", "min"}, values.back()));
           },
       .read = [](const Problem& problem) { return value_if(problem.combine == Combine::min, "min"); }},
      {.name = "fire",
       .value = "R,C,RADIUS",
       .help = "a gun; a step then scores its cost times the guns that cover it",
       .repeats = true,
       .apply = set_guns,
       .read = guns_in},
      {.name = "entrance",
       .value = "border",
       .help = "on a box: one cell of the edge is open, and it is the start",
       .apply =
           [](Maze& maze, const Values& values) {
             maze.problem.border_entrance = choice_among({"border"}, values.back()) == 0;
           },
       .read = [](const Problem& problem) { return value_if(problem.border_entrance, "border"); }},
  };
  return table;
}

}  // namespace longmaze
