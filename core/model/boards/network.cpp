// Any undirected graph. Its vertices are the cells of one row, and a range counts edges.
#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/model/board.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

class GraphBoard final : public Board {
 public:
  explicit GraphBoard(const Problem& problem)
      : Board(problem.size, {}), names_(problem.network.names), links_(names_.size()) {
    const auto scale = static_cast<double>(CostScale(problem).straight);
    for (const auto& [from, to, cost] : problem.network.edges) {
      links_[from].push_back({to, std::llround(cost * scale)});
      links_[to].push_back({from, std::llround(cost * scale)});
    }
  }

  void add_links(Node from, std::vector<Link>& links) const override {
    links.insert(links.end(), links_[from].begin(), links_[from].end());
  }

  std::span<const Offset> ring() const override { return {}; }
  Cell offset(Cell from, Offset by) const override { return by == Offset() ? from : no_cell; }

  Cells range(Cell first, const Shape& /*shape*/, double radius) const override {
    std::set<Cell> reached = {first};
    Cells layer = {first};
    for (int edges = 1; edges <= radius && !layer.empty(); ++edges) {
      for (const Cell cell : std::exchange(layer, {})) {
        for (const Link& link : links_[cell]) {
          if (reached.insert(link.to).second) layer.push_back(link.to);
        }
      }
    }
    return {reached.begin(), reached.end()};
  }

  std::string title(std::string_view /*noun*/) const override {
    return fmt::format("graph of {} vertices", names_.size());
  }
  std::string name_of(Cell cell) const override {
    return fmt::format("vertex '{}'", printable(names_[cell]));
  }
  std::string text_of(Cell cell) const override { return names_[cell]; }

  Cell cell_named(std::string_view text) const override {
    const auto found = std::ranges::find(names_, text);
    if (found == names_.end()) throw InputError("the graph has no vertex '{}'", printable(text));
    return static_cast<Cell>(found - names_.begin());
  }

 private:
  std::vector<std::string> names_;
  std::vector<std::vector<Link>> links_;
};

}  // namespace

std::shared_ptr<const Board> make_graph_board(const Problem& problem) {
  return std::make_shared<GraphBoard>(problem);
}

}  // namespace longmaze
