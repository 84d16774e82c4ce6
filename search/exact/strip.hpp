#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "search/support/threads.hpp"

namespace longmaze {

/// The real sweep through one empty column, as a stored graph on all the states that a strip can reach.
class Strip {
 public:
  /// Two states keep their numbers in every layer: nothing placed yet, and the snake complete.
  static constexpr std::uint32_t empty = 0;
  static constexpr std::uint32_t complete = 1;

  /// Building stops early, and leaves the strip unusable, once `go_on` returns false.
  Strip(int height, const std::function<bool()>& go_on);

  static double estimate_bytes(int height);

  std::size_t states() const { return layers_.back().first_edge.size() - 1; }
  std::int64_t work_per_column() const;

  /// Carries values through a column: each state gets the best, by `std::max`, of its sources' values, plus
  /// `gain` where the cell is open.
  template <class Value>
  void cross_column(std::vector<Value>& values, Value gain, Value nothing) const {
    std::vector<Value> next;
    for (const Layer& layer : layers_) {
      const std::size_t count = layer.first_edge.size() - 1;
      constexpr std::size_t share = 1 << 14;
      next.resize(count);
      parallel_for(static_cast<int>(count / share) + 1, [&](int part) {
        for (std::size_t state = part * share; state < std::min(count, (part + 1) * share); ++state) {
          Value best = nothing;
          for (std::uint32_t edge = layer.first_edge[state]; edge < layer.first_edge[state + 1]; ++edge) {
            best = std::max<Value>(best, values[layer.edges[edge] / 2] + layer.edges[edge] % 2 * gain);
          }
          next[state] = best;
        }
      });
      values.swap(next);
    }
  }

 private:
  struct Layer {
    std::vector<std::uint32_t> first_edge;  // by state after the cell
    std::vector<std::uint32_t> edges;       // 2 * source + whether the cell is open
  };

  std::vector<Layer> layers_;
};

}  // namespace longmaze
