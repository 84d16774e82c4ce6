#include "core/analysis/layout_report.hpp"

#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/formats/layout_json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/formats/thin_text.hpp"
#include "core/model/towers.hpp"
#include "core/score/contributions.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

Cells walled_cells(const Layout& layout) {
  Cells cells;
  for (Cell cell = 0; cell < std::ssize(layout.walls); ++cell) {
    if (layout.walls[cell]) cells.push_back(cell);
  }
  return cells;
}

std::vector<Contribution> guns_of(const Maze& maze, const Verdict& verdict) {
  return maze.problem.has_fire() && verdict.score ? contributions(maze, verdict)
                                                  : std::vector<Contribution>();
}

std::vector<Cell> whole_path(const Verdict& verdict) {
  return verdict.score ? verdict.path() : std::vector<Cell>();
}

}  // namespace

std::vector<std::string> vertex_names(const Problem& problem, const std::vector<Cell>& cells) {
  std::vector<std::string> names(cells.size());
  std::ranges::transform(cells, names.begin(), [&](Cell cell) { return problem.network.names[cell]; });
  return names;
}

Json layout_report(const Maze& maze, const Verdict& verdict) {
  const auto& [problem, layout] = maze;
  const std::vector<Tower> towers = towers_of(layout);
  Json json = {{"score", score_json(problem, verdict.score)},
               {"grid", grid_rows(problem, layout)},
               {"walls", towers.size()},
               {"towers", towers_json(problem.size, towers)},
               {"tower_entries", entries_json(towers)},
               {"gold", Stock(problem, layout).gold()},
               {"sold", towers_json(problem.size, sold_towers(problem, layout))}};
  for (std::size_t lane = 0; lane < problem.lanes.size(); ++lane)
    json["lanes"].push_back(lane < verdict.lanes.size() ? score_json(problem, verdict.lanes[lane]) : Json());
  for (const Contribution& gun : guns_of(maze, verdict)) {
    json["guns"].push_back({{"cells", towers_json(problem.size, {gun.tower}).front()},
                            {"entry", entries_json({gun.tower}).front()},
                            {"damage", score_json(problem, gun.damage)},
                            {"slowing", score_json(problem, gun.slowing)}});
  }
  if (problem.pathery) json["solution"] = format_solution(problem.size, layout);
  if (problem.grid == Grid::graph)
    json.update({{"path", vertex_names(problem, whole_path(verdict))},
                 {"removed", vertex_names(problem, walled_cells(layout))}});
  return json;
}

Json route_report(const Maze& maze, const Verdict& verdict) {
  const Problem& problem = maze.problem;
  Json json = layout_report(maze, verdict);
  if (!json.contains("path")) json["path"] = towers_json(problem.size, {{whole_path(verdict)}}).front();
  if (!verdict.score) json["reason"] = verdict.failure;
  if (problem.kind() == Kind::box) return json;
  json["legs"] = json["leg_names"] = Json::array();
  for (const Leg& leg : verdict.legs) {
    json["legs"].push_back(score_json(problem, leg.score));
    json["leg_names"].push_back(leg.name);
  }
  return json;
}

std::string layout_text(const Maze& maze, const std::vector<Cell>& route) {
  const auto& [problem, layout] = maze;
  if (problem.grid == Grid::graph) {
    const auto line = [&](std::string_view title, const std::vector<Cell>& cells) {
      return fmt::format("{}: {}", title,
                         cells.empty() ? "none" : printable(join(vertex_names(problem, cells), " ")));
    };
    return line("Removed", walled_cells(layout)) + (route.empty() ? "" : '\n' + line("Path", route));
  }
  GridRows rows = (problem.grid == Grid::thin ? grid_rows : drawn_rows)(problem, layout);
  for (const Cell cell : route) {
    char& symbol = rows[problem.size.row(cell)][problem.size.column(cell)];
    if (symbol == '.' || symbol == '_') symbol = '*';
  }
  for (std::size_t row = 0; row < rows.size() && problem.grid == Grid::hex; ++row) {
    std::string spaced(row % 2, ' ');
    for (const char symbol : rows[row]) spaced += {symbol, ' '};
    rows[row] = spaced.substr(0, spaced.size() - 1);
  }
  return join(problem.grid == Grid::thin ? thin_drawing(rows) : rows, "\n");
}

std::string towers_report(const Maze& maze, const Verdict& verdict) {
  const Problem& problem = maze.problem;
  std::string text;
  for (const Tower& tower : sold_towers(problem, maze.layout))
    text += fmt::format("Sold: the tower at {}\n", describe(problem, tower.cells.front()));
  for (const Contribution& gun : guns_of(maze, verdict)) {
    const TowerKind* kind = gun.tower.entry == no_entry ? nullptr : &problem.entries[gun.tower.entry];
    std::vector<std::string> effects;
    if (kind == nullptr || kind->damage > 0)
      effects.push_back("does " + format_score(problem, gun.damage) + " damage");
    if (kind != nullptr && kind->slow > 1)
      effects.push_back("adds " + format_score(problem, gun.slowing) + " by slowing");
    const std::string name = kind == nullptr ? "The gun"
                             : kind->mark    ? fmt::format("Tower {}", *kind->mark)
                                             : fmt::format("The tower of entry {}", gun.tower.entry);
    text += fmt::format("{} at {} {}\n", name, describe(problem, gun.tower.cells.front()),
                        join(effects, " and "));
  }
  return text;
}

}  // namespace longmaze
