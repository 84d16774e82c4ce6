#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/formats/map_edits.hpp"
#include "core/formats/rules.hpp"
#include "core/formats/tower_text.hpp"
#include "core/model/prices.hpp"
#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

using Values = Rule::Values;

constexpr std::int64_t most_gold = 1'000'000'000'000;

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

const Values grid_words = {"square", "hex", "thin", "graph"};
const Values wrap_words = {"none", "x", "y", "xy"};

void set_grid(Maze& maze, const Values& values) {
  change_grid(maze, static_cast<Grid>(choice_among(grid_words, values.back())));
}

void set_wrap(Maze& maze, const Values& values) {
  const int axes = choice_among(wrap_words, values.back());
  join_edges(maze.problem, {axes % 2 == 1, axes >= 2});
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
  std::vector<TowerKind> entries;
  for (const std::string& value : values) {
    const TowerKind kind = parse_tower_kind(value, *make_board(maze.problem));
    if (kind.mark && std::ranges::count(entries, kind.mark, &TowerKind::mark) > 0)
      throw InputError("the mark '{}' is taken by an earlier entry", *kind.mark);
    entries.push_back(kind);
  }
  TowerKind named_as_ever = entries.front();
  named_as_ever.name = TowerKind().name;
  if (entries.size() == 1 && named_as_ever == TowerKind()) entries = {TowerKind()};
  change_entries(maze, std::move(entries));
}

Values towers_in(const Problem& problem) {
  Values values(problem.entries == std::vector{TowerKind()} ? 0 : problem.entries.size());
  for (std::size_t entry = 0; entry < values.size(); ++entry)
    values[entry] = format_tower_kind(problem.entries[entry]);
  return values;
}

void set_sales(Maze& maze, const Values& values) {
  maze.problem.sales = static_cast<int>(parse_integer(values.back(), 0, largest_side * largest_side));
  if (maze.problem.sales == 0 && !maze.layout.sold.empty())
    throw InputError("the layout has sold towers already");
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
      throw InputError("the map has no '{}'{}", mark,
                       maze.layout.wall_count() > 0 ? "; if walls cover it all, leave the option out" : "");
    }
    problem.ground_costs[mark] = cost;
    for (const Cell cell : problem.marked(mark))
      problem.terrain[cell] = problem.grid == Grid::thin ? Terrain::floor : Terrain::open;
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
    const auto repeats = [](char one, char next) { return one == next && one != '{' && one != '}'; };
    if (name.size() < 2 || std::ranges::adjacent_find(name, repeats) != name.end())
      throw InputError("'{}' is no lane; write two or more stops, each unlike the last, such as SG or S21G",
                       name);
    maze.problem.lanes.push_back({.name = name});
    // On a graph, a vertex with a name of one character is marked by it.
    for (Cell cell = 0; cell < std::ssize(maze.problem.network.names); ++cell) {
      const std::string& vertex = maze.problem.network.names[cell];
      if (vertex.size() == 1 && name.find(vertex) != std::string::npos &&
          maze.problem.marked(vertex[0]).empty())
        move_mark(maze, vertex[0], cell);
    }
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
    const std::size_t comma = value.rfind(',');
    const bool has_parts = std::ranges::count(value, ',') == 2 ||
                           (maze.problem.grid == Grid::graph && comma != std::string::npos);
    const std::optional<double> radius = has_parts ? to_number(trim(value.substr(comma + 1))) : std::nullopt;
    if (!radius || *radius < 0 || *radius > 2 * largest_side)
      throw InputError("'{}' is not ROW,COLUMN,RADIUS with a radius from 0 to {}, such as 3,5,2.5",
                       printable(value), 2 * largest_side);
    maze.problem.guns.push_back({make_board(maze.problem)->cell_named(value.substr(0, comma)), *radius});
  }
  std::ranges::sort(maze.problem.guns, {}, [](const Gun& gun) { return std::pair(gun.cell, gun.radius); });
}

Values guns_in(const Problem& problem) {
  Values values;
  for (const Gun& gun : problem.guns)
    values.push_back(fmt::format("{},{}", make_board(problem)->text_of(gun.cell), gun.radius));
  return values;
}

template <char Mark>
void set_mark(Maze& maze, const Values& values) {
  move_mark(maze, Mark, make_board(maze.problem)->cell_named(values.back()));
}

}  // namespace

const std::vector<Rule>& rule_table() {
  static const std::vector<Rule> table = {
      {.name = "grid",
       .value = "square|hex|thin|graph",
       .help = "hex cells, walls on the lines between cells, or a file of edges (default square)",
       .apply = set_grid,
       .read =
           [](const Problem& problem) {
             return value_if(problem.grid != Grid::square, grid_words[static_cast<int>(problem.grid)]);
           }},
      {.name = "wrap",
       .value = "none|x|y|xy",
       .help = "join the left and right edges, the top and bottom, or both",
       .apply = set_wrap,
       .read =
           [](const Problem& problem) {
             return value_if(problem.wrap.any(), wrap_words[problem.wrap.x + 2 * problem.wrap.y]);
           }},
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
      {.name = "keep",
       .help = "the map's W cells stay, and --walls counts only new towers",
       .suits_pathery = true,
       .apply = [](Maze& maze, const Values&) { keep_towers(maze); },
       .read = [](const Problem& problem) { return value_if(!problem.kept.empty(), ""); }},
      {.name = "tower",
       .value = "SHAPE[:COUNT][,KEY=VALUE]...",
       .help = "what may be built, in any turn: 2x2, 3x1, tetromino, or a drawing such as XX/X. The keys are "
               "price, range, damage, slow and mark",
       .repeats = true,
       .suits_pathery = true,
       .apply = set_towers,
       .read = towers_in},
      {.name = "gold",
       .value = "N",
       .help = "the most that the new towers may cost together",
       .suits_pathery = true,
       .apply = [](Maze& maze,
                   const Values& values) { maze.problem.gold = parse_integer(values.back(), 0, most_gold); },
       .read =
           [](const Problem& problem) {
             return value_if(problem.gold.has_value(), std::to_string(problem.gold.value_or(0)));
           }},
      {.name = "cost",
       .value = "CHAR=X",
       .help = "cells drawn as CHAR are open, and cost X to enter",
       .repeats = true,
       .apply = set_costs,
       .read = costs_in},
      {.name = "sell",
       .value = "N",
       .help = "with --keep: up to N of the kept towers may be taken away, which frees no budget",
       .suits_pathery = true,
       .apply = set_sales,
       .read =
           [](const Problem& problem) { return value_if(problem.sales > 0, std::to_string(problem.sales)); }},
      {.name = "start",
       .value = "R,C",
       .help = "put the start at this row and column, counted from 0; on a graph, at this vertex",
       .apply = set_mark<'S'>},
      {.name = "goal", .value = "R,C", .help = "put the goal there", .apply = set_mark<'G'>},
      {.name = "lane",
       .value = "STOPS",
       .help = "one walker, as the map characters that it visits: SG, AB, S21G; those in braces in the "
               "shortest order: S{abc}G",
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
