#include "search/trees/tree.hpp"

#include <utility>

namespace longmaze {

Tree::Tree(const NodeMap& map, const Runs& runs)
    : map_(&map),
      runs_(&runs),
      entries_(map.size()),
      order_(map.size()),
      partings_(most_chains * most_chains, INT64_MAX),
      first_members_(map.terminals.size() + 1) {}

void Tree::begin_visit() {
  if (++visit_ != 0) return;
  std::ranges::fill(entries_, Entry());
  visit_ = 1;
}

bool Tree::enter(Node node, Node parent) {
  if (is_noted(node)) return false;
  entries_[node] = {entries_[parent].depth + map_->step(parent, node), parent, visit_};
  return true;
}

/// Notes the run's other end, and returns that.
Node Tree::leap_from(Node node) {
  const Runs::Leap& leap = runs_->leap(node);
  Entry& near = entries_[node];
  near.slope = runs_->spot(node).head == node ? 1 : -1;
  entries_[leap.last] = {near.depth + leap.length, node, visit_, near.chain, near.slope};
  return order_[count_++] = leap.last;
}

void Tree::begin_chain(int chain, Length parting) {
  chains_.push_back({count_});
  Length* row = &partings_[chain * most_chains];
  for (int earlier = 0; earlier < chain; ++earlier)
    row[earlier] = std::min(row[earlier - most_chains], parting);
}

bool Tree::span(const OpenNodes& open) {
  begin_visit();
  count_ = 0;
  waiting_.clear();
  chains_.assign(1, {});
  Node node = map_->root;
  enter(node, map_->solid);
  for (std::uint8_t chain = 0; true;) {
    entries_[node].chain = chain;
    order_[count_++] = node;
    if (open.degree(node) == 2 && count_ > 1) {
      const Runs::Leap& leap = runs_->leap(node);
      const Node from = leap.length > 0 ? leap_from(node) : node;
      node = leap.length > 0 ? leap.beyond : open.beyond(node, parent(node));
      if (!enter(node, from)) return false;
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
      begin_chain(chain, entries_[parent(node)].depth);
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
  const auto need = [&](Node node) {
    Length& needed_depth = chains_[entries_[node].chain].needed_depth;
    needed_depth = std::max(needed_depth, depth(node));
  };
  need(map_->root);
  std::ranges::for_each(needed, need);
  for (auto chain = chains_.rbegin(); chain + 1 != chains_.rend(); ++chain) {
    if (chain->needed_depth > 0) need(parent(order_[chain->first]));
  }
  length_ = 0;
  auto kept = order_.begin();
  for (auto chain = chains_.begin(); chain != chains_.end(); ++chain) {
    const auto first = order_.begin() + chain->first;
    const auto end = order_.begin() + (chain + 1 == chains_.end() ? count_ : chain[1].first);
    auto cut =
        std::partition_point(first, end, [&](Node node) { return depth(node) <= chain->needed_depth; });
    while (cut != end && map_->takes_wall[*cut] == 0 && has(parent(*cut))) ++cut;
    if (cut != first) length_ += depth(cut[-1]) - entries_[parent(*first)].depth;
    for (const Node node : std::span(cut, end)) entries_[node].visit = 0;
    kept = kept == first ? cut : std::copy(first, cut, kept);
  }
  if (kept == order_.begin() + count_) return;
  count_ = static_cast<int>(kept - order_.begin());
  list_members();
}

std::array<int, 2> Tree::corridor_depths(Node node) const {
  std::array<Length, 2> depths = {0, INT64_MAX};
  Node below = no_cell;
  for (const Node member : members_) {
    if (is_below(member, node)) {
      below = below == no_cell ? member : below;
      depths[1] = std::min(depths[1], parting_depth(place(member), place(below)));
    } else {
      depths[0] = std::max(depths[0], parting_depth(place(member), place(node)));
    }
  }
  return {steps_of(depths[0]), below == no_cell ? steps_of(depth(node)) + 1 : steps_of(depths[1])};
}

int Tree::side_towards(Node node, Node goal) const {
  const auto is_nearer = [&](Node next) {
    return has(next) && distance(place(next), place(goal)) < distance(place(node), place(goal));
  };
  return static_cast<int>(std::ranges::find_if(map_->sides[node], is_nearer) - map_->sides[node].begin());
}

bool Tree::turns_first(Node source, Node one, Node other) const {
  Node fork = one;
  for (int steps = steps_of(distance(one, other)) / 2; steps > 0; --steps) {
    fork = map_->sides[fork][side_towards(fork, source)];
  }
  return side_towards(fork, one) < side_towards(fork, other);
}

}  // namespace longmaze
