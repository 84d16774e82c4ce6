#include "core/score/reference.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/score/best_start.hpp"
#include "core/score/pathery_walk.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// The first rule that the layout breaks, or nothing.
std::string broken_rule(const Problem& problem, const Layout& layout) {
  int walls = 0;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (!layout.walls[cell]) continue;
    if (!problem.takes_wall(cell)) {
      return fmt::format("illegal: the wall at {} stands on a cell that takes no wall",
                         describe(problem.size, cell));
    }
    if (problem.wall_budget && ++walls > *problem.wall_budget) {
      return fmt::format("illegal: {} for a budget of {}; the first one too many is at {}",
                         counted(layout.wall_count(), "wall"), *problem.wall_budget,
                         describe(problem.size, cell));
    }
  }
  if (layout.start && (layout.walls[*layout.start] || problem.is_rock(*layout.start))) {
    return fmt::format("illegal: the start at {} is solid", describe(problem.size, *layout.start));
  }
  return {};
}

void add_leg(Verdict& verdict, std::string name, std::vector<Cell> path) {
  const int length = static_cast<int>(path.size()) - 1;
  verdict.legs.push_back({std::move(name), length, std::move(path)});
}

void walk_box(const Problem& problem, const Layout& layout, Verdict& verdict) {
  FlowField field(problem, layout);
  field.flood(verdict.starts);
  std::vector<Cell> path = field.way_back(field.farthest());
  std::ranges::reverse(path);
  add_leg(verdict, "start to farthest cell", std::move(path));
}

void walk_route(const Problem& problem, const Layout& layout, Verdict& verdict) {
  FlowField field(problem, layout);
  Cells sources = verdict.starts;
  std::string from = "start";
  for (std::size_t leg = 0; leg <= problem.waypoints.size(); ++leg) {
    const bool last = leg == problem.waypoints.size();
    const std::string to = last ? "goal" : fmt::format("waypoint {}", leg + 1);
    field.flood(last ? problem.goals : problem.waypoints[leg]);
    for (const Cell source : sources) {
      if (field.reaches(source)) continue;
      verdict.failure = fmt::format("blocked: leg {} has no way from the {} at {} to the {}", leg + 1, from,
                                    describe(problem.size, source), to);
      return;
    }
    add_leg(verdict, fmt::format("{} to {}", from, to), field.way_back(*field.nearest(sources)));
    sources = {verdict.legs.back().path.back()};
    from = to;
  }
}

}  // namespace

std::vector<Cell> Verdict::path() const {
  std::vector<Cell> cells;
  for (const Leg& leg : legs) {
    const bool continues = !cells.empty() && cells.back() == leg.path.front();
    cells.insert(cells.end(), leg.path.begin() + (continues ? 1 : 0), leg.path.end());
  }
  return cells;
}

Verdict judge(const Problem& problem, const Layout& layout) {
  Verdict verdict{.failure = broken_rule(problem, layout), .starts = problem.starts};
  if (problem.has_free_start()) {
    const std::optional<Cell> start = layout.start ? layout.start : best_start(problem, layout);
    if (start) verdict.starts = {*start};
    if (!start && verdict.failure.empty()) verdict.failure = "blocked: no cell is open to start on";
  }
  if (!verdict.failure.empty()) return verdict;

  switch (problem.kind()) {
    case Kind::box: walk_box(problem, layout, verdict); break;
    case Kind::route: walk_route(problem, layout, verdict); break;
    case Kind::pathery: walk_pathery(problem, layout, verdict); break;
  }
  if (verdict.failure.empty()) {
    verdict.score = 0;
    for (const Leg& leg : verdict.legs) *verdict.score += leg.length;
  }
  return verdict;
}

FlowField flow_from_starts(const Maze& maze, const Verdict& verdict) {
  FlowField field(maze.problem, maze.layout);
  const bool red_only = maze.problem.pathery && verdict.starts.empty();
  field.flood(red_only ? maze.problem.pathery->red_starts : verdict.starts);
  return field;
}

Layout with_start(const Problem& problem, Layout layout) {
  if (problem.has_free_start() && !layout.start) layout.start = best_start(problem, layout);
  return layout;
}

}  // namespace longmaze
