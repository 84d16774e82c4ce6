#include "core/fast/router.hpp"

#include <algorithm>

namespace longmaze {
namespace {

/// A queue BFS over nodes: one for a plain cell, and one for each axis of an ice cell. A shortest route never
/// turns back, so an axis says all that a direction would.
class IceGraphRouter final : public Router {
 public:
  explicit IceGraphRouter(const Problem& problem)
      : links_(2 * problem.size.cells(), {none, none, none, none}), distances_(links_.size()) {
    const Size size = problem.size;
    const auto node = [&](Cell cell, int direction) {
      return 2 * cell + (std::ranges::binary_search(problem.tiles.ice, cell) ? direction % 2 : 0);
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

  Way flood(const Terminal& sources, const Terminal& goals, bool /*to_every_source*/,
            Planes& /*unseen*/) override {
    std::ranges::fill(distances_, none);
    queue_.clear();
    for (const Cell goal : goals.cells) reach(2 * goal, 0);
    for (std::size_t head = 0; head != queue_.size();) {
      const int node = queue_[head++];
      nearest_ = distances_[node];
      if (std::ranges::binary_search(sources.cells, node / 2)) return {nearest_, nearest_};
      for (const int next : links_[node]) {
        if (next != none && open_[next / 2] && distances_[next] == none) reach(next, distances_[node] + 1);
      }
    }
    return {};
  }

  bool is_nearest(Cell source) const override { return distances_[2 * source] == nearest_; }

  void trace(Cell source, std::vector<Cell>& path) const override {
    path.push_back(source);
    for (int node = 2 * source, distance = nearest_; distance-- > 0; path.push_back(node / 2)) {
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
  int nearest_ = 0;
};

}  // namespace

std::unique_ptr<Router> make_ice_router(const Problem& problem) {
  return std::make_unique<IceGraphRouter>(problem);
}

}  // namespace longmaze
