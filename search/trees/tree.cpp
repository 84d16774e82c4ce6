#include "search/trees/tree.hpp"

#include <climits>
#include <utility>

namespace longmaze {

Tree::Tree(const NodeMap& map)
    : map_(&map),
      entries_(map.size()),
      order_(map.size()),
      partings_(most_chains * most_chains, INT_MAX),
      first_members_(map.terminals.size() + 1),
      is_needed_(map.size()) {}

void Tree::begin_visit() {
  if (++visit_ != 0) return;
  std::ranges::fill(entries_, Entry());
  visit_ = 1;
}

bool Tree::enter(Node node, Node parent) {
  if (has(node)) return false;
  entries_[node] = {.parent = parent, .depth = entries_[parent].depth + 1, .visit = visit_};
  return true;
}

void Tree::begin_chain(int chain, int parting) {
  int* row = &partings_[chain * most_chains];
  for (int earlier = 0; earlier < chain; ++earlier)
    row[earlier] = std::min(row[earlier - most_chains], parting);
}

bool Tree::span(const OpenNodes& open) {
  begin_visit();
  count_ = 0;
  waiting_.clear();
  Node node = map_->root;
  enter(node, map_->solid);
  for (int chain = 0; true;) {
    entries_[node].chain = chain;
    order_[count_++] = node;
    if (open.degree(node) == 2 && count_ > 1) {
      const Node next = open.beyond(node, parent(node));
      if (!enter(next, std::exchange(node, next))) return false;
      continue;
    }
    const std::size_t waited = waiting_.size();
    for (const Node next : map_->sides[node]) {
      if (!open.has(next) || next == parent(node)) continue;
      if (!enter(next, node)) return false;
      waiting_.push_back(next);
    }
    if (waiting_.empty()) break;
    node = waiting_.back();
    if (waiting_.size() == waited) {
      if (++chain == most_chains) return false;
      begin_chain(chain, entries_[node].depth - 1);
    }
    waiting_.pop_back();
  }
  list_members();
  return true;
}

void Tree::list_members() {
  members_.clear();
  for (std::size_t terminal = 0; terminal < map_->terminals.size(); ++terminal) {
    for (const Cell cell : map_->terminals[terminal]) {
      if (has(cell)) members_.push_back(cell);
    }
    first_members_[terminal + 1] = static_cast<int>(members_.size());
  }
}

void Tree::prune(const std::vector<Node>& needed) {
  is_needed_[map_->root] = 1;
  for (Node node : needed) {
    for (; std::exchange(is_needed_[node], 1) == 0; node = parent(node)) continue;
  }
  int kept = 0;
  for (const Node node : nodes()) {
    if (std::exchange(is_needed_[node], 0) != 0 || (map_->takes_wall[node] == 0 && has(parent(node)))) {
      order_[kept++] = node;
    } else {
      entries_[node].visit = 0;
    }
  }
  if (std::exchange(count_, kept) != kept) list_members();
}

int Tree::side_towards(Node node, Node goal) const {
  const auto is_nearer = [&](Node next) { return has(next) && distance(next, goal) < distance(node, goal); };
  return static_cast<int>(std::ranges::find_if(map_->sides[node], is_nearer) - map_->sides[node].begin());
}

bool Tree::turns_first(Node source, Node one, Node other) const {
  Node fork = one;
  for (int steps = distance(one, other) / 2; steps > 0; --steps) {
    fork = map_->sides[fork][side_towards(fork, source)];
  }
  return side_towards(fork, one) < side_towards(fork, other);
}

}  // namespace longmaze
