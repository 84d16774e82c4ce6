#include "core/score/reference.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/score/best_start.hpp"
#include "core/score/legality.hpp"

namespace longmaze {
namespace {

std::optional<Cell> chosen_start(const Problem& problem, const Layout& layout) {
  if (layout.start) return layout.start;
  if (!problem.border_entrance) return best_start(problem, layout);
  const Cells entrances = entrances_of(problem, layout);
  return entrances.empty() ? std::nullopt : std::optional(entrances.front());
}

/// The plain walker. It plans a shortest route to its next stop, with teleports as floor, and follows it up
/// to the stop or the first teleport that it has not spent.
class Walker {
 public:
  Walker(const Problem& problem, const Layout& layout, int lane, Verdict& verdict)
      : problem_(problem),
        lane_(problem.lanes[lane]),
        index_(lane),
        verdict_(verdict),
        field_(problem, layout, lane_),
        unspent_(problem.tiles.teleports),
        here_(lane == 0 ? verdict.starts : lane_.starts) {}

  /// Adds the lane to the verdict, or else its failure.
  bool walk() {
    if (lane_.stops.empty()) walk_to_farthest();
    const bool is_spelt = !problem_.pathery && !lane_.name.empty();
    std::string from = is_spelt             ? lane_.name.substr(0, 1)
                       : lane_.name.empty() ? "start"
                                            : lane_.name + " start";
    std::vector<int> chosen;  // the next stops, the last one first
    for (std::size_t visit = 0; visit < lane_.stops.size(); ++visit, chosen.pop_back()) {
      if (chosen.empty()) chosen = next_stops(visit);
      const Stop& stop = lane_.stops[chosen.back()];
      if (!walk_leg(from, stop)) return false;
      from = problem_.pathery && problem_.lanes.size() > 1 ? fmt::format("{} at {}", lane_.name, stop.name)
                                                           : stop.name;
    }
    verdict_.lanes.push_back(score_);
    return true;
  }

 private:
  std::vector<int> next_stops(std::size_t first) {
    if (lane_.stops[first].group == 0) return {static_cast<int>(first)};
    std::map<std::pair<int, int>, Effort> efforts;
    const auto end = static_cast<int>(end_of_groups(lane_, first));
    for (auto to = static_cast<int>(first); to <= end && to < std::ssize(lane_.stops); ++to) {
      field_.flood_towards(lane_.stops[to].cells);
      if (const std::optional<Cell> source = field_.nearest(here_))
        efforts[{-1, to}] = field_.effort(*source);
      for (auto from = static_cast<int>(first); from < end; ++from)
        efforts[{from, to}] = field_.effort(lane_.stops[from].cells.front());
    }
    const std::vector<int> order =
        shortest_order(lane_, first, [&](int from, int to) { return efforts[{from, to}]; });
    return {order.rbegin(), order.rend()};
  }

  void walk_to_farthest() {
    field_.flood(here_);
    std::vector<Node> route = field_.nodes_back(field_.farthest());
    std::ranges::reverse(route);
    Leg leg = {"start to farthest cell"};
    follow(route, leg);
    finish(std::move(leg));
  }

  bool walk_leg(const std::string& from, const Stop& stop) {
    Leg leg = {fmt::format("{} to {}", from, stop.name), index_};
    field_.flood_towards(stop.cells, unspent_.empty() ? here_ : Cells());
    const auto fail = [&](const std::string& what) {
      verdict_.failure = fmt::format("blocked: leg {} has no way from {}", verdict_.legs.size() + 1, what);
      return false;
    };
    for (const Cell source : here_) {
      if (problem_.connects_every_start() && !field_.reaches(source))
        return fail(fmt::format("the {} at {} to the {}", from, describe(problem_, source), stop.name));
    }
    for (bool has_jumped = true; has_jumped;) {
      const std::optional<Cell> source = field_.nearest(here_);
      if (!source) return fail(leg.name + (leg.path.empty() ? "" : " after a teleport"));
      has_jumped = follow(field_.nodes_back(*source), leg);
    }
    finish(std::move(leg));
    return true;
  }

  /// Returns whether a teleport cut the route short.
  bool follow(const std::vector<Node>& route, Leg& leg) {
    leg.path.push_back(route.front());
    leg.step_scores.push_back(0);
    for (std::size_t step = 1; step < route.size(); ++step) {
      const Effort before = field_.effort(route[step - 1]);
      const Effort after = field_.effort(route[step]);
      const Cell cell = leg.path.emplace_back(field_.board().cell_of(route[step]));
      leg.length += std::abs(after.length - before.length);
      leg.score += leg.step_scores.emplace_back(std::abs(after.score - before.score));
      const auto teleport = std::ranges::find_if(unspent_, [&](const Teleport& candidate) {
        return std::ranges::binary_search(candidate.entrances, cell);
      });
      if (teleport == unspent_.end()) continue;
      here_ = teleport->exits;
      unspent_.erase(teleport);
      return true;
    }
    here_ = {route.back()};
    return false;
  }

  void finish(Leg leg) {
    score_ += leg.score;
    verdict_.legs.push_back(std::move(leg));
  }

  const Problem& problem_;
  const Lane& lane_;
  int index_;
  Verdict& verdict_;
  FlowField field_;
  std::vector<Teleport> unspent_;
  Cells here_;  // the cells from which the next route may begin
  Score score_ = 0;
};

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
  Verdict verdict{.starts = problem.starts()};
  if (problem.has_free_start()) {
    if (const std::optional<Cell> start = chosen_start(problem, layout)) verdict.starts = {*start};
  }
  std::string fault = broken_rule(problem, layout);
  if (fault.empty() && problem.border_entrance && !verdict.starts.empty())
    fault = broken_entrance(problem, layout, verdict.starts.front());
  if (!fault.empty()) {
    verdict.failure = "illegal: " + fault;
  } else if (verdict.starts.empty()) {
    verdict.failure =
        problem.pathery ? "blocked: the map has no start" : "blocked: no cell is open to start on";
  }
  if (!verdict.failure.empty()) return verdict;

  for (int lane = 0; lane < std::ssize(problem.lanes); ++lane) {
    if (!Walker(problem, layout, lane, verdict).walk()) return verdict;
  }
  verdict.score = problem.combine == Combine::min ? std::ranges::min(verdict.lanes)
                                                  : std::reduce(verdict.lanes.begin(), verdict.lanes.end());
  return verdict;
}

FlowField flow_from_starts(const Maze& maze, const Verdict& verdict) {
  FlowField field(maze.problem, maze.layout);
  field.flood(verdict.starts);
  return field;
}

Layout with_start(const Problem& problem, Layout layout) {
  if (problem.has_free_start()) layout.start = chosen_start(problem, layout);
  return layout;
}

}  // namespace longmaze
