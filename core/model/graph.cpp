#include "core/model/graph.hpp"

#include <algorithm>

namespace longmaze {

Graph graph_of(const Problem& problem) {
  const std::shared_ptr<const Board> board = make_board(problem, true);
  const std::vector<Score> ground = ground_factors(problem);
  const auto is_ground = [&](Cell cell) {
    return !problem.is_rock(cell) || (problem.sales > 0 && std::ranges::binary_search(problem.kept, cell));
  };
  const auto cost_onto = [&](Cell cell, const Link& link) {
    return link.cost * (ground.empty() ? 1 : ground[cell]);
  };
  Graph graph;
  std::vector<Link> links;
  for (Node node = 0; node < board->nodes(); ++node, links.clear(), graph.end_list()) {
    const Cell from = board->cell_of(node);
    if (is_ground(from)) board->add_links(node, links);
    for (const Link& link : links) {
      const Cell cell = board->cell_of(link.to);
      if (is_ground(cell) && link.has_room(is_ground))
        graph.add(
            {link.to, cell, link.sides, link.sides_needed, cost_onto(cell, link), cost_onto(from, link)});
    }
  }
  return graph;
}

NodeLists<Node> corridor_graph(const Problem& problem) {
  const Graph graph = graph_of(problem);
  std::vector<std::vector<Node>> lists(graph.size());
  const auto join = [&](Node one, Node other) {
    if (std::ranges::count(lists[one], other) == 0) lists[one].push_back(other);
  };
  for (Node node = 0; node < graph.size(); ++node) {
    for (const Arc& arc : graph[node]) {
      if (arc.sides_needed == 0) {
        problem.wrap.any() ? join(node, arc.to) : lists[node].push_back(arc.to);
      } else if (arc.sides[1] == no_cell) {
        join(node, arc.sides[0]);
        join(arc.sides[0], node);
      }
    }
  }
  NodeLists<Node> corridors;
  for (const std::vector<Node>& list : lists) {
    for (const Node next : list) corridors.add(next);
    corridors.end_list();
  }
  return corridors;
}

}  // namespace longmaze
