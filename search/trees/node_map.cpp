#include "search/trees/node_map.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "core/model/fire.hpp"

namespace longmaze {

bool lengths_fit(const Problem& problem) {
  const CostScale scale(problem);
  return scale.most_score * static_cast<double>(scale.unit()) < INT64_MAX >> (step_bits + 3);
}

NodeMap::NodeMap(const Problem& problem) : sides(corridor_graph(problem)), solid(sides.size()) {
  sides.end_list();
  takes_wall.resize(size());
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) takes_wall[cell] = problem.takes_wall(cell);
  terminal_of.assign(size(), -1);
  for (const Lane& lane : problem.lanes) {
    Itinerary itinerary = {.starts = add_terminal(lane.starts), .rocks = add_terminal(lane.rocks)};
    if (lane.starts.size() == 1) root = lane.starts.front();
    for (const Stop& stop : lane.stops) {
      itinerary.stops.push_back(add_terminal(stop.cells));
      if (stop.cells.size() == 1) root = stop.cells.front();
    }
    itineraries.push_back(itinerary);
  }
  for (const Teleport& teleport : problem.tiles.teleports)
    jumps.push_back({add_terminal(teleport.entrances), add_terminal(teleport.exits)});
  if (problem.connects_every_start()) {
    for (const Lane& lane : problem.lanes)
      anchors.insert(anchors.end(), lane.starts.begin(), lane.starts.end());
    root = anchors.front();
  }
  anchor_joined_terminals();
  weigh_nodes(problem);
  if (!problem.pathery) thin_yards();
}

void NodeMap::weigh_nodes(const Problem& problem) {
  weights_.assign(size(), 1);
  const Fire fire(problem, no_walls(problem));
  for (const std::vector<Score>& factors : {ground_factors(problem), fire.weights()}) {
    for (std::size_t cell = 0; cell < factors.size(); ++cell) weights_[cell] *= factors[cell];
  }
  mean_weight = std::accumulate(weights_.begin(), weights_.end(), 0.0) /
                static_cast<double>(size() - std::ranges::count(weights_, 0));
}

int NodeMap::add_terminal(const Cells& cells) {
  const int index = static_cast<int>(std::ranges::find(terminals, cells) - terminals.begin());
  if (index == std::ssize(terminals)) terminals.push_back(cells);
  for (const Cell cell : cells) terminal_of[cell] = index;
  return index;
}

// Where floor alone joins two terminals, a walker may take that way whatever the tree does, so it must be in
// it.
void NodeMap::anchor_joined_terminals() {
  CellFlags seen = takes_wall;
  seen[solid] = 1;
  for (Node first = 0; first < solid; ++first) {
    if (terminal_of[first] < 0 || std::exchange(seen[first], 1) != 0) continue;
    std::vector<Node> joined = {first};
    for (std::size_t index = 0; index < joined.size(); ++index) {
      for (const Node next : sides[joined[index]]) {
        if (std::exchange(seen[next], 1) == 0) joined.push_back(next);
      }
    }
    const auto is_elsewhere = [&](Node node) {
      return terminal_of[node] >= 0 && terminal_of[node] != terminal_of[first];
    };
    if (std::ranges::any_of(joined, is_elsewhere)) anchors.push_back(first);
  }
}

void NodeMap::thin_yards() {
  std::set<std::pair<Node, Node>> spare_links;
  for (const Cells& cells : terminals) {
    for (const Cell cell : cells) thin_yard(cell, spare_links);
  }
  NodeLists<Node> thinned;
  for (Node node = 0; node < size(); ++node, thinned.end_list()) {
    for (const Node next : sides[node]) {
      if (!spare_links.contains({node, next})) thinned.add(next);
    }
  }
  sides = std::move(thinned);
}

// Of the shortest ways, a walker takes the one with the least damage.
void NodeMap::thin_yard(Node terminal, std::set<std::pair<Node, Node>>& spare_links) {
  struct Way {
    Node parent;
    Length length;
  };
  std::vector<Node> yard = {terminal};
  std::unordered_map<Node, Way> ways = {{terminal, {terminal, 0}}};
  for (std::size_t index = 0; index < yard.size(); ++index) {
    const Node node = yard[index];
    if (index > 0 && terminal_of[node] >= 0) return;  // the way between the two would be one of many
    for (const Node next : sides[node]) {
      if (takes_wall[next] != 0) continue;
      const Way way = {node, ways[node].length + step(node, next)};
      const auto [known, is_new] = ways.emplace(next, way);
      if (is_new) yard.push_back(next);
      if (steps_of(way.length) == steps_of(known->second.length) && way.length < known->second.length)
        known->second = way;
    }
  }
  bool has_ring = false;
  Cells doors;
  for (const Node node : yard) {
    for (const Node next : sides[node]) {
      if (takes_wall[next] != 0) {
        doors.push_back(next);
      } else if (next != ways[node].parent && node != ways[next].parent) {
        spare_links.emplace(node, next);
        has_ring = true;
      }
    }
  }
  if (has_ring) yard_doors.push_back(doors);
}

OpenNodes::OpenNodes(const Problem& problem, const NodeMap& map)
    : map_(map), open_(map.size()), neighbours_(map.size()) {
  for (Node node = 0; node < map.solid; ++node) {
    if (node >= problem.size.cells() || problem.terrain[node] == Terrain::floor) flip(node);
  }
}

bool OpenNodes::leaves_yards_as_dead_ends() const {
  return std::ranges::all_of(map_.yard_doors, [&](const Cells& doors) {
    return std::ranges::count_if(doors, [&](Node door) { return has(door); }) <= 1;
  });
}

}  // namespace longmaze
