#include "search/trees/digger.hpp"

namespace longmaze {

std::vector<Digger::Tunnel>& Digger::explore(const Tree& tree, Node mouth, int longest, Random& random) {
  for (const DugNode& dug : dug_) sources_[dug.node] = no_cell;
  sources_[mouth] = mouth;
  dug_.assign(1, {mouth, 0});
  tunnels_.clear();
  const auto is_taken = [&](Node node) { return node != mouth && open_.has(node) && tree.has(node); };
  for (std::size_t index = 0; index < dug_.size(); ++index) {
    const auto [node, length] = dug_[index];
    if (length > 0 && open_.degree(node) > 0) {
      int contacts = 0;
      Node met = no_cell;
      for (const Node side : map_.sides[node]) {
        const bool taken = is_taken(side);
        contacts += taken;
        met = taken ? side : met;
      }
      if (contacts == 1) tunnels_.push_back({node, met, length});
      if (contacts > 0) continue;
    }
    if (length > 0 && map_.terminal_of[node] >= 0) tunnels_.push_back({node, no_cell, length});
    if (length == longest) continue;
    const std::span<const Node> sides = map_.sides[node];
    const auto count = static_cast<int>(sides.size());
    for (int side = random.below(count), left = count; left-- > 0; side = side + 1 == count ? 0 : side + 1) {
      const Node next = sides[side];
      if (sources_[next] != no_cell || (length == 0 && is_taken(next))) continue;
      sources_[next] = node;
      dug_.push_back({next, length + 1});
    }
  }
  return tunnels_;
}

void Digger::list_walls(const Tunnel& tunnel, std::vector<Node>& walls) const {
  for (Node node = tunnel.last; sources_[node] != node; node = sources_[node]) {
    if (map_.takes_wall[node] != 0) walls.push_back(node);
  }
}

}  // namespace longmaze
