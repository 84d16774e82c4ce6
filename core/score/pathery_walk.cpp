#include "core/score/pathery_walk.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/model/walker.hpp"

namespace longmaze {
namespace {

/// Plans one walker's routes. A place is a cell together with the direction in which it was entered,
/// because that decides how ice is left.
class IcePlanner {
 public:
  IcePlanner(const Problem& problem, const Layout& layout, const Walker& walker)
      : size_(problem.size), open_(open_cells(problem, layout)), ice_(size_.cells()) {
    for (const Cell cell : walker.rocks) open_[cell] = 0;
    for (const Cell cell : problem.pathery->ice) ice_[cell] = 1;
  }

  /// The shortest route, or nothing. A queue that starts with the sources in order and tries the steps in
  /// compass order meets routes in exactly Pathery's order of preference.
  std::vector<Cell> plan(const Cells& sources, const Cells& goals) const {
    struct Place {
      Cell cell;
      int heading;
      int parent;
    };
    std::vector<Place> queue;
    CellFlags seen(size_.cells() * 4);
    const auto enter = [&](Cell cell, int heading, int parent) {
      std::uint8_t& mark = seen[cell * 4 + (ice_[cell] ? heading : 0)];
      if (open_[cell] && !mark) queue.push_back({cell, heading, parent});
      mark = 1;
    };
    for (const Cell source : sources) enter(source, 0, -1);
    for (int head = 0; head < std::ssize(queue); ++head) {
      const Place place = queue[head];
      if (std::ranges::binary_search(goals, place.cell)) {
        std::vector<Cell> route;
        for (int index = head; index >= 0; index = queue[index].parent) route.push_back(queue[index].cell);
        return {route.rbegin(), route.rend()};
      }
      for (int heading = 0; heading < 4; ++heading) {
        const int row = size_.row(place.cell) + compass[heading].rows;
        const int column = size_.column(place.cell) + compass[heading].columns;
        const bool allowed = !ice_[place.cell] || heading == place.heading;
        if (allowed && size_.contains(row, column)) enter(size_.cell(row, column), heading, head);
      }
    }
    return {};
  }

 private:
  Size size_;
  CellFlags open_;
  CellFlags ice_;
};

/// Walks to one stop, through any teleports on the way, and removes those from `unspent`.
bool walk_leg(const IcePlanner& planner, Cells sources, const Cells& goals, std::vector<Teleport>& unspent,
              Leg& leg) {
  for (bool jumped = true; jumped;) {
    const std::vector<Cell> route = planner.plan(sources, goals);
    if (route.empty()) return false;
    jumped = false;
    leg.path.push_back(route.front());
    for (std::size_t step = 1; step < route.size() && !jumped; ++step) {
      leg.path.push_back(route[step]);
      ++leg.length;
      const auto teleport = std::ranges::find_if(unspent, [&](const Teleport& candidate) {
        return std::ranges::binary_search(candidate.entrances, route[step]);
      });
      if (teleport == unspent.end()) continue;
      sources = teleport->exits;
      unspent.erase(teleport);
      jumped = true;
    }
  }
  return true;
}

}  // namespace

void walk_pathery(const Problem& problem, const Layout& layout, Verdict& verdict) {
  const std::vector<Walker> walkers = walkers_of(problem);
  if (walkers.empty()) verdict.failure = "blocked: the map has no start";
  for (const Walker& walker : walkers) {
    const IcePlanner planner(problem, layout, walker);
    std::vector<Teleport> unspent = problem.pathery->teleports;
    Cells sources = walker.starts;
    std::string from = walker.name + " start";
    for (const Walker::Stop& stop : walker.stops) {
      Leg leg{.name = fmt::format("{} to {}", from, stop.name)};
      if (!walk_leg(planner, sources, stop.cells, unspent, leg)) {
        verdict.failure = fmt::format("blocked: leg {} has no way from {}{}", verdict.legs.size() + 1,
                                      leg.name, leg.path.empty() ? "" : " after a teleport");
        return;
      }
      sources = {leg.path.back()};
      from = walkers.size() > 1 ? fmt::format("{} at {}", walker.name, stop.name) : stop.name;
      verdict.legs.push_back(std::move(leg));
    }
  }
}

}  // namespace longmaze
