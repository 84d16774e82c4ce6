#pragma once

#include <string_view>
#include <unordered_map>

#include "core/model/problem.hpp"

namespace longmaze {

inline constexpr int most_vertices = 512 * 512;
inline constexpr int most_edges = 4'000'000;
inline constexpr double most_edge_cost = 1e9;

/// Collects a graph from any source. Its members throw InputError on what a graph may not have.
class NetworkBuilder {
 public:
  /// Adds the vertex if it is new.
  Cell vertex(std::string_view name);
  bool has(std::string_view name) const { return cells_.contains(std::string(name)); }
  /// The cost is rounded to 6 decimals. Of two edges between the same vertices, a walker takes the cheaper.
  void join(std::string_view from, std::string_view to, double cost = 1);

  Network finish();

 private:
  Network network_;
  std::unordered_map<std::string, Cell> cells_;
};

/// The graph as a problem without rules.
Problem problem_on(Network network);

}  // namespace longmaze
