#include "core/formats/graphs/network_builder.hpp"

#include <algorithm>
#include <cmath>

#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {

Cell NetworkBuilder::vertex(std::string_view name) {
  const auto [entry, is_new] = cells_.try_emplace(std::string(name), static_cast<Cell>(cells_.size()));
  if (cells_.size() > most_vertices) throw InputError("the limit is {} vertices", most_vertices);
  if (is_new) network_.names.emplace_back(name);
  return entry->second;
}

void NetworkBuilder::join(std::string_view from, std::string_view to, double cost) {
  if (from == to) throw InputError("the edge from '{}' to itself is a loop; remove it", printable(from));
  if (!(cost >= 1e-6 && cost <= most_edge_cost))
    throw InputError("the cost {} is {}; it must lie from 0.000001 to 1e9", cost,
                     cost < 0 ? "negative" : "out of range");
  if (network_.edges.size() == most_edges) throw InputError("the limit is {} edges", most_edges);
  const Cell one = vertex(from);
  const Cell other = vertex(to);
  network_.edges.push_back({std::min(one, other), std::max(one, other), std::round(cost * 1e6) / 1e6});
}

Network NetworkBuilder::finish() {
  if (network_.names.empty()) throw InputError("the graph has no vertices");
  std::vector<GraphEdge>& edges = network_.edges;
  std::ranges::sort(edges);
  const auto repeats =
      std::ranges::unique(edges, {}, [](const GraphEdge& edge) { return std::pair(edge.from, edge.to); });
  edges.erase(repeats.begin(), repeats.end());
  return std::move(network_);
}

Problem problem_on(Network network) {
  const auto vertices = static_cast<int>(network.names.size());
  return {.size = {vertices, 1},
          .terrain = std::vector(vertices, Terrain::open),
          .grid = Grid::graph,
          .network = std::move(network)};
}

}  // namespace longmaze
