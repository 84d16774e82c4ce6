#include "search/trees/random_tree.hpp"

#include "search/trees/digger.hpp"
#include "search/trees/tree_maze.hpp"

namespace longmaze {
namespace {

class TreeGrower {
 public:
  /// `digs_left` is shared with later growers.
  TreeGrower(const Problem& problem, const NodeMap& map, int& digs_left)
      : map_(map),
        open_(problem, map),
        runs_(map),
        tree_(map, runs_),
        digger_(map, open_),
        digs_left_(digs_left) {}

  /// Joins all terminals that it can, in a random order. Returns false if the floor around the root is no
  /// tree.
  bool grow(Random& random) {
    if (!tree_.span(open_)) return false;
    std::vector<Cells> wanted = map_.terminals;
    for (const NodeMap::Itinerary& itinerary : map_.itineraries) wanted[itinerary.rocks].clear();
    for (const Cell anchor : map_.anchors) wanted.push_back({anchor});
    for (; !wanted.empty(); wanted.pop_back()) {
      std::swap(wanted[random.below(static_cast<int>(wanted.size()))], wanted.back());
      if (!wanted.back().empty()) join(wanted.back(), random);
    }
    return true;
  }

  const Tree& tree() const { return tree_; }

 private:
  void join(const Cells& cells, Random& random) {
    const auto is_reached = [&](Cell cell) { return tree_.has(cell); };
    for (int tries = 0; tries < 8 && digs_left_ > 0 && std::ranges::none_of(cells, is_reached); ++tries) {
      --digs_left_;
      dig_from(random.pick(cells), random);
    }
  }

  void dig_from(Cell cell, Random& random) {
    const std::vector<Digger::Tunnel>& tunnels = digger_.explore(tree_, cell, map_.size(), random);
    // They are sorted by length, and a long one is apt to shut other terminals in.
    std::vector<Cells> shortest;
    for (auto tunnel = tunnels.begin(); tunnel != tunnels.end() && shortest.size() < 8; ++tunnel) {
      if (tunnel->meets == no_cell) continue;
      Cells walls;
      digger_.list_walls(*tunnel, walls);
      open_.flip(walls);
      if (open_.leaves_yards_as_dead_ends()) shortest.push_back(walls);
      open_.flip(walls);
    }
    if (shortest.empty()) return;
    const Cells& walls = random.pick(shortest);
    const auto flip_and_span = [&] {
      open_.flip(walls);
      return tree_.span(open_);
    };
    const bool has_closed_a_ring = !flip_and_span();
    if (has_closed_a_ring) flip_and_span();
  }

  const NodeMap& map_;
  OpenNodes open_;
  Runs runs_;  // none, so that the tree notes every node
  Tree tree_;
  Digger digger_;
  int& digs_left_;
};

}  // namespace

std::optional<Layout> random_tree_layout(const Problem& problem, const NodeMap& map, Random& random) {
  if (map.root == no_cell || std::ssize(map.anchors) > Tree::most_chains / 2) return std::nullopt;
  // A dig may flood the whole map, and a search must start at once.
  int digs_left = 10'000'000 / map.size();
  for (int tries = 0; tries < 16 && digs_left > 0; ++tries) {
    TreeGrower grower(problem, map, digs_left);
    if (!grower.grow(random)) break;
    Cells corridors;
    CellFlags dug(problem.size.cells());
    for (const Node node : grower.tree().noted()) {
      if (map.takes_wall[node] != 0) dug[corridors.emplace_back(node)] = 1;
    }
    if (TreeMaze(problem, map).try_out(corridors) != blocked) return walls_around(problem, dug);
  }
  return std::nullopt;
}

}  // namespace longmaze
