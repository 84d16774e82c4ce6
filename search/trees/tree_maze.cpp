#include "search/trees/tree_maze.hpp"

#include <utility>

namespace longmaze {
namespace {

/// The ways in a tree that has been cut in two and joined again by a tunnel.
struct RejoinedWays {
  const Tree& tree;
  const std::vector<Length>& to_tunnel;  // the way to its mouth, or less than 0 by the way on from there

  Length distance(Node one, Node other) const {
    const bool are_apart = (to_tunnel[one] ^ to_tunnel[other]) < 0;
    return are_apart ? std::abs(to_tunnel[one] - to_tunnel[other]) : tree.distance(one, other);
  }
  static bool turns_first(Node /*source*/, Node /*one*/, Node /*other*/) { return false; }
};

}  // namespace

TreeMaze::TreeMaze(const Problem& problem, const NodeMap& map)
    : problem_(problem),
      map_(map),
      open_(problem, map),
      runs_(map),
      kept_{Tree(map, runs_)},
      trial_{Tree(map, runs_)},
      to_tunnel_(map.size()) {}

int TreeMaze::walks(Node node) const {
  return static_cast<int>(std::ranges::count_if(kept_.passages, [&](const Passage& passage) {
    return tree().is_below(passage.source, node) != tree().is_below(passage.end, node);
  }));
}

bool TreeMaze::spans_trial() {
  const auto is_connected = [&](Node anchor) { return trial_.tree.has(anchor); };
  return open_.leaves_yards_as_dead_ends() && trial_.tree.span(open_) &&
         std::ranges::all_of(map_.anchors, is_connected);
}

Score TreeMaze::try_out(std::span<const Node> flips) {
  runs_.touch(flips);
  flip(flips);
  const bool is_tree = spans_trial();
  flip(flips);
  if (!is_tree) return blocked;
  trial_.passages.clear();
  return TreeWalk(problem_, map_, trial_.tree, trial_.tree,
                  [&](const Passage& passage) { trial_.passages.push_back(passage); })
      .score();
}

bool TreeMaze::trial_keeps_teleports() const {
  const auto is_lost = [&](int terminal) {
    return trial_.tree.members(terminal).empty() && !tree().members(terminal).empty();
  };
  return std::ranges::none_of(
      map_.jumps, [&](const NodeMap::Jump& jump) { return is_lost(jump.entrances) || is_lost(jump.exits); });
}

int TreeMaze::prune_trial() {
  needed_ = map_.anchors;
  for (const Passage& passage : trial_.passages) {
    needed_.insert(needed_.end(), {passage.source, passage.goal, passage.end});
  }
  for (const NodeMap::Jump& jump : map_.jumps) {
    for (const int terminal : {jump.entrances, jump.exits}) {
      const std::span<const Node> members = trial_.tree.members(terminal);
      const bool is_used = std::ranges::find_first_of(members, needed_) != members.end();
      if (!is_used && !members.empty()) needed_.push_back(members.front());
    }
  }
  trial_.tree.prune(needed_);
  return steps_of(trial_.tree.length());
}

void TreeMaze::keep_trial(std::vector<Node>& flipped) {
  flip(flipped);
  doubtful_ = flipped;
  runs_.dissolve_touched(doubtful_);
  for (const Node node : tree().noted()) {
    if (trial_.tree.has(node)) continue;
    runs_.has(node) ? runs_.dissolve(node, doubtful_) : doubtful_.push_back(node);
  }
  for (const Node node : doubtful_) {
    if (trial_.tree.has(node) || map_.takes_wall[node] == 0 || !open_.has(node)) continue;
    open_.flip(node);
    flipped.push_back(node);
  }
  std::swap(kept_, trial_);
  lay_runs();
}

void TreeMaze::lay_runs() {
  const auto is_plain = [&](Node node) {
    return !runs_.has(node) && open_.degree(node) == 2 && map_.takes_wall[node] != 0;
  };
  const std::span<const Node> nodes = tree().noted();
  for (auto first = nodes.begin(); (first = std::find_if(first, nodes.end(), is_plain)) != nodes.end();) {
    auto end = first + 1;
    while (end != nodes.end() && is_plain(*end) && tree().parent(*end) == end[-1]) ++end;
    runs_.lay({std::exchange(first, end), end}, open_);
  }
}

Score TreeMaze::estimate(Node cut, Node mouth, Node met, Length tunnel) {
  const auto [top, near, far] = std::array{tree().place(cut), tree().place(mouth), tree().place(met)};
  const bool mouth_is_below = tree().is_below(near, top);
  for (const Node member : tree().all_members()) {
    const Tree::Place place = tree().place_of_noted(member);
    const bool is_near = tree().is_below(place, top) == mouth_is_below;
    to_tunnel_[member] = is_near ? tree().distance(place, near) : -tunnel - tree().distance(place, far);
  }
  const RejoinedWays ways = {tree(), to_tunnel_};
  return TreeWalk(problem_, map_, tree(), ways, [](const Passage& /*passage*/) {}).score();
}

}  // namespace longmaze
