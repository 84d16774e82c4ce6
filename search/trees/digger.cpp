#include "search/trees/digger.hpp"

namespace longmaze {

std::vector<Digger::Tunnel>& Digger::explore(const Tree& tree, Node mouth, int longest, Random& random) {
  for (const DugNode& dug : std::span(dug_).first(dug_count_)) is_dug_[dug.node] = 0;
  is_dug_[mouth] = 1;
  dug_[0] = {mouth, 0, 0};
  int count = 1;
  tunnels_.clear();
  // Open floor may lie apart from the tree, but corridors never do.
  const auto is_taken = [&](Node node) {
    return (node != mouth) & open_.has(node) & (map_.takes_wall[node] != 0 || tree.has(node));
  };
  for (int index = 0; index < count; ++index) {
    const auto [node, length, source] = dug_[index];
    const std::span<const Node> sides = map_.sides[node];
    if (length > 0 && open_.degree(node) > 0) {
      int contacts = 0;
      Node met = no_cell;
      for (const Node side : sides) {
        const bool taken = is_taken(side);
        contacts += taken;
        met = taken ? side : met;
      }
      if (contacts == 1) tunnels_.push_back({node, met, length, index});
      if (contacts > 0) continue;
    }
    if (length > 0 && map_.terminal_of[node] >= 0) tunnels_.push_back({node, no_cell, length, index});
    if (length == longest) continue;
    const auto ways = static_cast<int>(sides.size());
    for (int side = random.below(ways), left = ways; left-- > 0; side = side + 1 == ways ? 0 : side + 1) {
      const Node next = sides[side];
      const bool is_new = (is_dug_[next] == 0) & (length > 0 || !is_taken(next));
      is_dug_[next] |= is_new;
      dug_[count] = {next, length + 1, index};
      count += is_new;
    }
  }
  dug_count_ = count;
  return tunnels_;
}

void Digger::list_walls(const Tunnel& tunnel, std::vector<Node>& walls) const {
  for (int index = tunnel.index; index > 0; index = dug_[index].source) {
    if (map_.takes_wall[dug_[index].node] != 0) walls.push_back(dug_[index].node);
  }
}

Length Digger::way_through(const Tunnel& tunnel) const {
  Length length = map_.step(tunnel.last, tunnel.meets);
  for (int index = tunnel.index; index > 0; index = dug_[index].source)
    length += map_.step(dug_[index].node, dug_[dug_[index].source].node);
  return length;
}

}  // namespace longmaze
