#include "search/trees/runs.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace longmaze {

Runs::Runs(const NodeMap& map)
    : map_(map),
      longest_(2 * shortest_run + static_cast<int>(std::sqrt(map.size()) / 2)),
      leaps_(map.size()),
      next_(map.size(), no_cell) {
  spots_.reserve(map.size());
  for (Node node = 0; node < map.size(); ++node) spots_.push_back({node});
}

void Runs::lay(std::span<const Node> stretch, const OpenNodes& open) {
  if (std::ssize(stretch) < shortest_run) return;
  for (std::size_t left = (stretch.size() - 1) / longest_ + 1; left > 0; --left) {
    const std::span<const Node> run = stretch.first(stretch.size() / left);
    const int steps = static_cast<int>(run.size()) - 1;
    Length length = 0;
    for (int index = 0; index <= steps; ++index) {
      if (index > 0) length += map_.step(run[index - 1], run[index]);
      spots_[run[index]] = {run.front(), length};
      next_[run[index]] = run[index < steps ? index + 1 : 0];
    }
    leaps_[run.front()] = {length, run.back(), open.beyond(run.back(), run[steps - 1])};
    leaps_[run.back()] = {length, run.front(), open.beyond(run.front(), run[1])};
    stretch = stretch.subspan(run.size());
  }
}

void Runs::touch(std::span<const Node> nodes) {
  for (const Node head : touched_) set_length(head, spots_[leaps_[head].last].from_head);
  touched_.clear();
  const auto set_aside = [&](Node node) {
    const Node head = spots_[node].head;
    if (leaps_[head].length > 0) set_length(touched_.emplace_back(head), 0);
  };
  for (const Node node : nodes) {
    set_aside(node);
    std::ranges::for_each(map_.sides[node], set_aside);
  }
}

void Runs::dissolve(Node node, std::vector<Node>& nodes) {
  set_length(spots_[node].head, 0);
  for (; has(node); node = std::exchange(next_[node], no_cell)) spots_[node] = {nodes.emplace_back(node)};
}

void Runs::dissolve_touched(std::vector<Node>& nodes) {
  for (const Node head : touched_) dissolve(head, nodes);
  touched_.clear();
}

}  // namespace longmaze
