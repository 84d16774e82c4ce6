#include "core/fast/graph_flood.hpp"

#include <algorithm>

namespace longmaze {

GraphFlood::GraphFlood(const Problem& problem, std::shared_ptr<const Graph> graph,
                       const std::vector<Score>& weights, bool outwards)
    : graph_(std::move(graph)),
      weights_(weights),
      outwards_(outwards),
      cells_(problem.size.cells()),
      plain_weight_(CostScale(problem).plain_weight()),
      is_source_(graph_->size()),
      efforts_(graph_->size()) {
  std::vector<Score> costs;
  for (const Arc& arc : graph_->all()) {
    queue_for_.push_back(std::ranges::find(costs, cost_of(arc)) - costs.begin());
    if (queue_for_.back() == costs.size()) costs.push_back(cost_of(arc));
    if (costs.size() > most_queues) break;
  }
  counts_steps_ = weights.empty() && costs == std::vector<Score>{1};
  if (costs.size() <= most_queues) queues_.resize(std::max<std::size_t>(costs.size(), 1));
}

Effort GraphFlood::effort(Cell cell) const {
  const Effort effort = efforts_[cell];
  if (!effort.is_possible()) return {};
  return {effort.length * plain_weight_, weights_.empty() ? effort.length : effort.score};
}

void GraphFlood::flood(std::span<const Cell> origins, std::span<const Cell> sources, int wanted) {
  for (const Node node : reached_) efforts_[node] = {};
  reached_.assign(origins.begin(), origins.end());
  for (const Cell cell : origins) efforts_[cell] = {0, 0};
  for (const Cell cell : sources) is_source_[cell] = 1;
  counts_steps_ ? count_steps(wanted) : add_costs(wanted);
  for (const Cell cell : sources) is_source_[cell] = 0;
}

void GraphFlood::count_steps(int wanted) {
  for (std::size_t head = 0; head < reached_.size(); ++head) {
    last_ = reached_[head];
    if (is_source_[last_] && --wanted == 0) return;
    const Score length = efforts_[last_].length + 1;
    for (const Arc& arc : (*graph_)[last_]) {
      if (efforts_[arc.to].length <= length || !arc.is_free(open_)) continue;
      efforts_[arc.to] = {length, 0};
      reached_.push_back(arc.to);
    }
  }
}

inline std::optional<GraphFlood::Entry> GraphFlood::take_nearest() {
  if (!heap_.empty()) {
    std::ranges::pop_heap(heap_, std::greater());
    const Entry entry = heap_.back();
    heap_.pop_back();
    return entry;
  }
  Queue* nearest = nullptr;
  for (Queue& queue : queues_) {
    if (queue.head < queue.entries.size() &&
        (nearest == nullptr || nearest->entries[nearest->head] > queue.entries[queue.head]))
      nearest = &queue;
  }
  return nearest == nullptr ? std::nullopt : std::optional(nearest->entries[nearest->head++]);
}

// All steps cost something, so a node's score is final too by the time that its turn comes.
void GraphFlood::add_costs(int wanted) {
  heap_.clear();
  for (Queue& queue : queues_) {
    queue.entries.clear();
    queue.head = 0;
  }
  for (const Node node : reached_) (queues_.empty() ? heap_ : queues_.front().entries).push_back({0, node});
  while (const std::optional<Entry> entry = take_nearest()) {
    const Effort here = efforts_[entry->node];
    if (entry->length != here.length) continue;
    last_ = entry->node;
    if (is_source_[last_] && --wanted == 0) return;
    for (const Arc& arc : (*graph_)[last_]) {
      Effort& there = efforts_[arc.to];
      const Score cost = cost_of(arc);
      if (there.length < here.length + cost || !arc.is_free(open_)) continue;
      const Score weight = weights_.empty() ? 0 : weights_[outwards_ ? arc.cell : cell_of(last_)];
      const Effort offered = {here.length + cost, here.score + cost * weight};
      if (!there.is_possible()) reached_.push_back(arc.to);
      if (offered.length < there.length) {
        (queues_.empty() ? heap_ : queues_[queue_for_[&arc - graph_->all().data()]].entries)
            .push_back({offered.length, arc.to});
        if (queues_.empty()) std::ranges::push_heap(heap_, std::greater());
      }
      there = std::min(there, offered);
    }
  }
}

void GraphFlood::trace(Cell from, Cells& path, Cells& sides) const {
  path.push_back(from);
  for (Node here = from; efforts_[here].length > 0; path.push_back(cell_of(here))) {
    const Arc& step = *std::ranges::find_if((*graph_)[here], [&](const Arc& arc) {
      const Score cost = outwards_ ? arc.cost_back : arc.cost;
      const Score weight = weights_.empty() ? 0 : weights_[outwards_ ? cell_of(here) : arc.cell];
      return efforts_[arc.to] + Effort{cost, cost * weight} == efforts_[here] && arc.is_free(open_);
    });
    for (const Cell side : step.sides) {
      if (step.sides_needed > 0 && side != no_cell && open_[side]) sides.push_back(side);
    }
    here = step.to;
  }
}

}  // namespace longmaze
