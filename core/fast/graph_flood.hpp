#pragma once

#include "core/model/graph.hpp"
#include "core/model/shortest_order.hpp"

namespace longmaze {

/// Shortest ways on any graph, under any costs and fire. Most maps have only a few different costs of a step,
/// so one plain queue for each takes the place of Dijkstra's heap.
class GraphFlood {
 public:
  /// `weights` are those of a `Fire` that outlives it. With `outwards` walkers leave the origins, as on a
  /// box. Otherwise they head for them.
  GraphFlood(const Problem& problem, std::shared_ptr<const Graph> graph, const std::vector<Score>& weights,
             bool outwards);

  void assign(const CellFlags& open) { open_ = open; }
  void flip(Cell cell) { open_[cell] ^= 1; }

  /// Floods from `origins` until it has settled `wanted` of the `sources` and all that is as near, or
  /// everything.
  void flood(std::span<const Cell> origins, std::span<const Cell> sources = {}, int wanted = 1);
  /// In the last flood.
  Effort effort(Cell cell) const;
  Cell last_reached() const { return last_; }
  /// Appends the way from a settled cell to the origins, and the cells beside it that its steps rest on.
  void trace(Cell from, Cells& path, Cells& sides) const;

 private:
  static constexpr std::size_t most_queues = 8;

  struct Entry {
    Score length;
    Node node;
    bool operator>(const Entry& other) const { return length > other.length; }
  };
  struct Queue {
    std::vector<Entry> entries;
    std::size_t head = 0;
  };

  Score cost_of(const Arc& away) const { return outwards_ ? away.cost : away.cost_back; }
  Cell cell_of(Node node) const { return node < cells_ ? node : node - cells_; }
  void count_steps(int wanted);
  void add_costs(int wanted);
  std::optional<Entry> take_nearest();

  std::shared_ptr<const Graph> graph_;
  const std::vector<Score>& weights_;
  bool outwards_;
  int cells_;
  Score plain_weight_;
  bool counts_steps_;
  CellFlags open_;
  CellFlags is_source_;
  std::vector<Effort> efforts_;
  std::vector<Node> reached_;
  std::vector<Queue> queues_;            // none if there are too many costs
  std::vector<std::uint8_t> queue_for_;  // by arc
  std::vector<Entry> heap_;
  Node last_ = 0;
};

}  // namespace longmaze
