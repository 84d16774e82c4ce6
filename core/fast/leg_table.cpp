#include "core/fast/leg_table.hpp"

#include <algorithm>
#include <utility>

#include "core/model/lanes.hpp"
#include "core/score/flow_field.hpp"

namespace longmaze {
namespace {

constexpr std::size_t most_start_groups = 8;

/// A lane's starts, in groups that floor joins whatever is built. Each group must stay connected.
std::vector<Cells> start_groups(const Problem& problem, const Lane& lane) {
  if (!problem.connects_every_start() || lane.starts.size() == 1) return {lane.starts};
  FlowField floor(problem, walls_around(problem, CellFlags(problem.size.cells())));
  std::vector<Cells> groups;
  for (Cells left = lane.starts; !left.empty() && groups.size() <= most_start_groups;) {
    floor.flood({left.front()});
    const auto is_joined = [&](Cell cell) { return floor.reaches(cell); };
    std::ranges::copy_if(left, std::back_inserter(groups.emplace_back()), is_joined);
    std::erase_if(left, is_joined);
  }
  return groups;
}

template <class ScoreOf>
Score combined_legs(const std::vector<LegTable::Leg>& legs, Combine combine, ScoreOf score_of) {
  Score score = combine == Combine::min ? INT64_MAX : 0;
  Score lane = 0;
  const LegTable::Leg* nearest = nullptr;
  for (const LegTable::Leg& leg : legs) {
    if (nearest == nullptr ||
        std::pair(leg.length, score_of(leg)) < std::pair(nearest->length, score_of(*nearest)))
      nearest = &leg;
    if (leg.ends_choice) lane += score_of(*std::exchange(nearest, nullptr));
    if (!leg.ends_lane) continue;
    score = combine == Combine::min ? std::min(score, lane) : score + lane;
    lane = 0;
  }
  return score;
}

}  // namespace

std::optional<LegTable> LegTable::of(const Problem& problem) {
  LegTable table;
  for (const Lane& lane : problem.lanes) {
    if (lane.starts.empty() || lane.stops.empty()) return std::nullopt;
    std::vector<Cells> sources = start_groups(problem, lane);
    if (sources.size() > most_start_groups) return std::nullopt;
    for (const Stop& stop : lane.stops) {
      if (stop.cells.empty()) return std::nullopt;
      for (const Cells& cells : sources)
        table.legs.push_back(
            {table.terminal_of(cells), table.terminal_of(stop.cells), &cells == &sources.back(), false});
      sources = {stop.cells};
    }
    table.legs.back().ends_lane = true;
  }
  return table.legs.size() <= most_legs ? std::optional(table) : std::nullopt;
}

int LegTable::terminal_of(const Cells& cells) {
  const auto index = static_cast<int>(std::ranges::find(terminals, cells) - terminals.begin());
  if (index == std::ssize(terminals)) terminals.push_back(cells);
  return index;
}

Score LegTable::total(Combine combine) const {
  return combined_legs(legs, combine, [](const Leg& leg) { return leg.length; });
}

Score LegTable::total_damage(Combine combine) const {
  return combined_legs(legs, combine, [](const Leg& leg) { return leg.damage; });
}

}  // namespace longmaze
