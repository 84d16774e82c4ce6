#include "core/score/flow_field.hpp"

#include <algorithm>
#include <queue>
#include <utility>

#include "core/model/fire.hpp"

namespace longmaze {

FlowField::FlowField(Size size, CellFlags open)
    : board_(make_square_board(size, {}, Moves::four)),
      open_(std::move(open)),
      distances_(size.cells(), unreached) {}

FlowField::FlowField(const Problem& problem, const Layout& layout, const Lane* lane)
    : board_(make_board(problem, lane != nullptr)),
      open_(open_cells(problem, layout)),
      ground_(ground_factors(problem)),
      weights_(Fire(problem, layout).weights()),
      plain_weight_(CostScale(problem).plain_weight()),
      distances_(board_->nodes(), unreached),
      scores_(weights_.empty() ? 0 : board_->nodes()) {
  counts_steps_ =
      ground_.empty() && weights_.empty() && problem.diagonal_cost == 1 &&
      std::ranges::all_of(problem.network.edges, [](const GraphEdge& edge) { return edge.cost == 1; });
  for (const Cell cell : lane != nullptr ? lane->rocks : Cells()) open_[cell] = 0;
}

const std::vector<Link>& FlowField::links_of(Node from) const {
  links_.clear();
  board_->add_links(from, links_);
  return links_;
}

bool FlowField::is_free(const Link& link) const {
  return open_[board_->cell_of(link.to)] && link.has_room([&](Cell cell) { return open_[cell] != 0; });
}

Effort FlowField::effort(Node node) const {
  if (!reaches(node)) return {};
  return {distances_[node], scores_.empty() ? distances_[node] : scores_[node]};
}

Effort FlowField::effort_through(Node nearer, Node farther, const Link& link) const {
  const Cell entered = board_->cell_of(outwards_ ? farther : nearer);
  const Score cost = link.cost * (ground_.empty() ? 1 : ground_[entered]);
  return effort(nearer) + Effort{cost * plain_weight_, cost * (weights_.empty() ? 1 : weights_[entered])};
}

void FlowField::flood(const Cells& sources, bool outwards, const Cells& enough) {
  for (const Node node : queue_) distances_[node] = unreached;
  queue_.clear();
  outwards_ = outwards;
  for (const Cell source : sources) {
    if (!is_open(source) || reaches(source)) continue;
    distances_[source] = 0;
    if (!scores_.empty()) scores_[source] = 0;
    queue_.push_back(source);
  }
  if (!counts_steps_) return flood_with_costs(enough);
  std::size_t missing = enough.size();
  for (std::size_t head = 0; head != queue_.size();) {
    const Node node = queue_[head++];
    if (std::ranges::binary_search(enough, node) && --missing == 0) return;
    for (const Link& link : links_of(node)) {
      if (reaches(link.to) || !is_free(link)) continue;
      distances_[link.to] = distances_[node] + 1;
      queue_.push_back(link.to);
    }
  }
}

void FlowField::flood_with_costs(const Cells& enough) {
  using Entry = std::pair<Effort, Node>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
  for (const Node source : std::exchange(queue_, {})) waiting.emplace(effort(source), source);
  for (std::size_t missing = enough.size(); !waiting.empty();) {
    const auto [known, node] = waiting.top();
    waiting.pop();
    if (known != effort(node)) continue;
    queue_.push_back(node);
    missing -= std::ranges::binary_search(enough, node) ? 1 : 0;
    if (missing == 0 && !enough.empty()) continue;
    for (const Link& link : links_of(node)) {
      const Effort offered = effort_through(node, link.to, link);
      if (offered >= effort(link.to) || !is_free(link)) continue;
      distances_[link.to] = offered.length;
      if (!scores_.empty()) scores_[link.to] = offered.score;
      waiting.emplace(offered, link.to);
    }
  }
}

Cell FlowField::farthest() const {
  Cell first = queue_.back();
  for (const Cell cell : queue_) {
    if (distances_[cell] == distances_[first] && cell < first) first = cell;
  }
  return first;
}

std::optional<Cell> FlowField::nearest(const Cells& cells) const {
  std::optional<Cell> best;
  for (const Cell cell : cells) {
    if (reaches(cell) && (!best || effort(cell) < effort(*best))) best = cell;
  }
  return best;
}

std::optional<Link> FlowField::flow(Node node) const {
  if (distances_[node] <= 0) return std::nullopt;
  for (const Link& link : links_of(node)) {
    if (reaches(link.to) && is_free(link) && effort_through(link.to, node, link) == effort(node)) return link;
  }
  return std::nullopt;
}

std::vector<Node> FlowField::nodes_back(Cell cell) const {
  std::vector<Node> way = {cell};
  while (const std::optional<Link> link = flow(way.back())) way.push_back(link->to);
  return way;
}

std::vector<Cell> FlowField::way_back(Cell cell) const {
  std::vector<Cell> way = nodes_back(cell);
  for (Cell& node : way) node = board_->cell_of(node);
  return way;
}

}  // namespace longmaze
