#include "core/score/flow_field.hpp"

#include <algorithm>
#include <queue>
#include <utility>

namespace longmaze {

FlowField::FlowField(Size size, Moves moves, CellFlags open, Prices prices)
    : size_(size),
      moves_(moves),
      open_(std::move(open)),
      prices_(std::move(prices)),
      distances_(size.cells(), unreached),
      exposures_(prices_.has_guns() ? size.cells() : 0) {}

FlowField::FlowField(const Problem& problem, const Layout& layout, const Lane& lane)
    : FlowField(problem, layout) {
  for (const Cell cell : lane.rocks) open_[cell] = 0;
  if (problem.tiles.ice.empty()) return;
  ice_.resize(size_.cells());
  for (const Cell cell : problem.tiles.ice) ice_[cell] = 1;
  distances_.resize(2 * distances_.size(), unreached);
  exposures_.resize(2 * exposures_.size());
}

inline std::optional<FlowField::Node> FlowField::step(Node from, const Direction& direction) const {
  const Cell cell = cell_of(from);
  const Cell next = size_.offset(cell, direction.rows, direction.columns);
  if (next == no_cell || !open_[next]) return std::nullopt;
  if (direction.is_diagonal() &&
      open_[cell + direction.columns] + open_[next - direction.columns] < sides_needed(moves_))
    return std::nullopt;
  if (ice_.empty()) return next;
  const bool is_upright = direction.rows != 0;
  if (ice_[cell] && is_upright != (from != cell)) return std::nullopt;
  return ice_[next] && is_upright ? next + size_.cells() : next;
}

FlowField::Effort FlowField::effort_through(Node nearer, Node farther, const Direction& direction) const {
  const Cell entered = cell_of(outwards_ ? farther : nearer);
  const Score cost = prices_.cost(entered, direction.is_diagonal());
  return {distances_[nearer] + cost,
          prices_.has_guns() ? exposures_[nearer] + cost * prices_.guns(entered) : 0};
}

void FlowField::flood(const Cells& sources, bool outwards, const Cells& enough) {
  for (const Node node : queue_) distances_[node] = unreached;
  queue_.clear();
  outwards_ = outwards;
  for (const Cell source : sources) {
    if (!open_[source] || reaches(source)) continue;
    distances_[source] = 0;
    if (prices_.has_guns()) exposures_[source] = 0;
    queue_.push_back(source);
  }
  if (!prices_.are_plain() || prices_.has_guns()) return flood_with_costs(enough);
  std::size_t missing = enough.size();
  for (std::size_t head = 0; head != queue_.size();) {
    const Node node = queue_[head++];
    if (std::ranges::binary_search(enough, node) && --missing == 0) return;
    for (const Direction& direction : directions(moves_)) {
      const std::optional<Node> next = step(node, direction);
      if (!next || reaches(*next)) continue;
      distances_[*next] = distances_[node] + 1;
      queue_.push_back(*next);
    }
  }
}

void FlowField::flood_with_costs(const Cells& enough) {
  using Entry = std::pair<Effort, Node>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
  for (const Node source : std::exchange(queue_, {})) waiting.emplace(effort(source), source);
  for (std::size_t missing = enough.size(); !waiting.empty();) {
    const auto [known, node] = waiting.top();
    waiting.pop();
    if (known != effort(node)) continue;
    queue_.push_back(node);
    missing -= std::ranges::binary_search(enough, node) ? 1 : 0;
    if (missing == 0 && !enough.empty()) continue;
    for (const Direction& direction : directions(moves_)) {
      const std::optional<Node> next = step(node, direction);
      if (!next) continue;
      const Effort offered = effort_through(node, *next, direction);
      if (reaches(*next) && offered >= effort(*next)) continue;
      distances_[*next] = offered.first;
      if (prices_.has_guns()) exposures_[*next] = offered.second;
      waiting.emplace(offered, *next);
    }
  }
}

Cell FlowField::farthest() const {
  Cell first = queue_.back();
  for (const Cell cell : queue_) {
    if (distances_[cell] == distances_[first] && cell < first) first = cell;
  }
  return first;
}

std::optional<Cell> FlowField::nearest(const Cells& cells) const {
  std::optional<Cell> best;
  for (const Cell cell : cells) {
    if (reaches(cell) && (!best || effort(cell) < effort(*best))) best = cell;
  }
  return best;
}

std::optional<Direction> FlowField::flow(Cell cell) const {
  if (distances_[cell] <= 0) return std::nullopt;
  for (const Direction& direction : directions(moves_)) {
    const std::optional<Node> next = step(cell, direction);
    if (next && reaches(*next) && effort_through(*next, cell, direction) == effort(cell)) return direction;
  }
  return std::nullopt;
}

std::vector<Cell> FlowField::way_back(Cell cell) const {
  std::vector<Cell> way = {cell};
  for (Node node = cell; const std::optional<Direction> direction = flow(node); way.push_back(cell_of(node)))
    node = *step(node, *direction);
  return way;
}

}  // namespace longmaze
