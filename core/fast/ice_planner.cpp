#include "core/fast/ice_planner.hpp"

#include <algorithm>

#include "core/fast/scorer.hpp"

namespace longmaze {
namespace {

/// A queue BFS over nodes: one for a plain cell, and one for each axis of an ice cell. A shortest route never
/// turns back, so an axis says all that a direction would.
class IceGraphPlanner final : public Planner {
 public:
  explicit IceGraphPlanner(const Problem& problem)
      : links_(2 * problem.size.cells(), {none, none, none, none}), distances_(links_.size()) {
    const Size size = problem.size;
    const auto node = [&](Cell cell, int direction) {
      return 2 * cell + (std::ranges::binary_search(problem.pathery->ice, cell) ? direction % 2 : 0);
    };
    for (Cell cell = 0; cell < size.cells(); ++cell) {
      for (int direction = 0; direction < 4; ++direction) {
        const int row = size.row(cell) + compass[direction].rows;
        const int column = size.column(cell) + compass[direction].columns;
        if (!size.contains(row, column)) continue;
        links_[node(cell, direction)][direction] = node(size.cell(row, column), direction);
      }
    }
  }

  void assign(const CellFlags& open) override { open_ = open; }
  void flip(Cell cell) override { open_[cell] ^= 1; }

  int flood(const Place& sources, const Place& goals, bool /*to_every_source*/, Planes& /*unseen*/) override {
    std::ranges::fill(distances_, none);
    queue_.clear();
    for (const Cell goal : goals.cells) reach(2 * goal, 0);
    for (std::size_t head = 0; head != queue_.size();) {
      const int node = queue_[head++];
      if (std::ranges::binary_search(sources.cells, node / 2)) return distances_[node];
      for (const int next : links_[node]) {
        if (next != none && open_[next / 2] && distances_[next] == none) reach(next, distances_[node] + 1);
      }
    }
    return blocked;
  }

  bool lies_at(Cell source, int distance) const override { return distances_[2 * source] == distance; }

  void trace(Cell source, int distance, std::vector<Cell>& path) const override {
    path.push_back(source);
    for (int node = 2 * source; distance-- > 0; path.push_back(node / 2)) {
      node = *std::ranges::find_if(links_[node],
                                   [&](int next) { return next != none && distances_[next] == distance; });
    }
  }

 private:
  static constexpr int none = -1;

  void reach(int node, int distance) {
    distances_[node] = distance;
    queue_.push_back(node);
  }

  std::vector<std::array<int, 4>> links_;
  std::vector<int> distances_;
  std::vector<int> queue_;
  CellFlags open_;
};

}  // namespace

std::unique_ptr<Planner> make_ice_planner(const Problem& problem) {
  return std::make_unique<IceGraphPlanner>(problem);
}

}  // namespace longmaze
