#include "search/local/shortcut_test.hpp"

#include <algorithm>
#include <utility>

#include "core/fast/graph_flood.hpp"
#include "core/score/reference.hpp"

namespace longmaze {

ShortcutTest::ShortcutTest(const Problem& problem, const Layout& layout)
    : graph_(graph_of(problem)), users_(problem.size.cells()), open_(open_cells(problem, layout)) {
  for (Node node = 0; node < graph_.size(); ++node) {
    for (const Arc& arc : graph_[node]) {
      for (const Cell cell : {arc.cell, arc.sides[0], arc.sides[1]}) {
        if (cell != no_cell && layout.walls[cell]) users_[cell].push_back(node);
      }
    }
  }
  const std::vector<Score> no_weights;
  const std::shared_ptr<const Graph> shared(std::shared_ptr<void>(), &graph_);
  const Verdict verdict = judge(problem, layout);
  spans_.resize(verdict.legs.size());
  for (const int end : {0, 1}) {
    GraphFlood flood(problem, shared, no_weights, end == 0);
    flood.assign(open_);
    for (std::size_t index = 0; index < spans_.size(); ++index) {
      const Leg& leg = verdict.legs[index];
      flood.flood({end == 0 ? &leg.path.front() : &leg.path.back(), 1});
      spans_[index].length = leg.length;
      for (Cell cell = 0; cell < problem.size.cells(); ++cell)
        spans_[index].distances[end].push_back(std::min(flood.effort(cell).length, far));
    }
  }
}

bool ShortcutTest::lower(Span& span, int end, std::size_t most_nodes) {
  std::vector<Score>& distances = span.distances[end];
  for (std::size_t head = 0; head < std::min(queue_.size(), most_nodes); ++head) {
    const Node node = queue_[head];
    for (const Arc& arc : graph_[node]) {
      const Score offered = distances[node] + (end == 0 ? arc.cost : arc.cost_back);
      if (offered >= distances[arc.to] || !arc.is_free(open_)) continue;
      if (offered + span.distances[1 - end][arc.to] < span.length) return false;
      lowered_.emplace_back(&distances[arc.to], std::exchange(distances[arc.to], offered));
      queue_.push_back(arc.to);
    }
  }
  return true;
}

bool ShortcutTest::drop(const Tower& tower) {
  for (const Cell cell : tower.cells) open_[cell] = 1;
  Cells beside;
  for (const Cell cell : tower.cells) beside.insert(beside.end(), users_[cell].begin(), users_[cell].end());
  const auto all_hold = [&](std::size_t most_nodes) {
    const auto holds = [&](Span& span, int end) {
      queue_ = beside;
      return lower(span, end, most_nodes);
    };
    return std::ranges::all_of(spans_, [&](Span& span) { return holds(span, 0) && holds(span, 1); });
  };
  const auto take_back = [&] {
    for (; !lowered_.empty(); lowered_.pop_back()) *lowered_.back().first = lowered_.back().second;
  };
  // A glance at every leg comes first, since lowering a field for one may reach far.
  lowered_.clear();
  const bool may_go = all_hold(3 * beside.size());
  take_back();
  if (may_go && all_hold(SIZE_MAX)) return true;
  take_back();
  for (const Cell cell : tower.cells) open_[cell] = 0;
  return false;
}

}  // namespace longmaze
