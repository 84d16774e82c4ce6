#include "search/trees/sapling.hpp"

#include "search/trees/digger.hpp"
#include "search/trees/tree_maze.hpp"

namespace longmaze {
namespace {

constexpr int most_tries = 16;

class Sapling {
 public:
  Sapling(const Problem& problem, const NodeMap& map)
      : map_(map), open_(problem, map), tree_(map), digger_(map, open_) {}

  /// Returns false if the floor around the root is no tree.
  bool grow(Random& random) {
    if (!tree_.span(open_)) return false;
    std::vector<Cells> wanted = map_.places;
    for (const NodeMap::Itinerary& itinerary : map_.itineraries) wanted[itinerary.rocks].clear();
    for (const Cell anchor : map_.anchors) wanted.push_back({anchor});
    for (; !wanted.empty(); wanted.pop_back()) {
      std::swap(wanted[random.below(static_cast<int>(wanted.size()))], wanted.back());
      const Cells& cells = wanted.back();
      const auto is_reached = [&](Cell cell) { return tree_.has(cell); };
      for (int tries = 0; tries < most_tries && !cells.empty() && std::ranges::none_of(cells, is_reached);
           ++tries) {
        dig_from(random.pick(cells), random);
      }
    }
    return true;
  }

  const Tree& tree() const { return tree_; }

 private:
  void dig_from(Cell cell, Random& random) {
    std::vector<Digger::Tunnel>& tunnels = digger_.explore(tree_, cell, map_.size(), random);
    std::erase_if(tunnels, [](const Digger::Tunnel& tunnel) { return tunnel.meets == no_cell; });
    if (tunnels.empty()) return;
    // They are sorted by length, and a long one is apt to shut other places in.
    tunnels.resize(std::min<std::size_t>(tunnels.size(), 8));
    std::vector<Node> walls;
    digger_.list_walls(random.pick(tunnels), walls);
    do {
      for (const Node wall : walls) open_.flip(wall);
    } while (!tree_.span(open_));  // a second round takes back a tunnel that has closed a ring
  }

  const NodeMap& map_;
  OpenNodes open_;
  Tree tree_;
  Digger digger_;
};

}  // namespace

std::optional<Layout> random_sapling(const Problem& problem, const NodeMap& map, Random& random) {
  for (int tries = 0; tries < most_tries && map.root != no_cell; ++tries) {
    Sapling sapling(problem, map);
    if (!sapling.grow(random)) break;
    TreeMaze maze(problem, map);
    CellFlags dug(problem.size.cells());
    for (const Node node : sapling.tree().nodes()) {
      if (map.takes_wall[node] == 0) continue;
      maze.flip({&node, 1});
      dug[node] = 1;
    }
    if (maze.try_out() != blocked) return walls_around(problem, dug);
  }
  return std::nullopt;
}

}  // namespace longmaze
