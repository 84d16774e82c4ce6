#include "core/fast/flood_scorer.hpp"

#include <algorithm>
#include <climits>

namespace longmaze {

FloodScorer::FloodScorer(const Problem& problem, LegTable table)
    : problem_(problem),
      table_(std::move(table)),
      board_(problem.size),
      is_plain_sum_(problem.combine == Combine::sum &&
                    std::ranges::all_of(table_.legs, &LegTable::Leg::ends_choice)) {
  // Distances are the same both ways, so one flood from a stop measures the legs on both sides of it.
  std::vector<LegTable::Leg*> left;
  left.reserve(table_.legs.size());
  for (LegTable::Leg& leg : table_.legs) left.push_back(&leg);
  while (!left.empty()) {
    const int origin = left.front()->goal;
    for (const int colour : {0, 1}) add_flood(origin, colour, left);
    std::erase_if(left,
                  [&](const LegTable::Leg* leg) { return leg->source == origin || leg->goal == origin; });
  }
}

void FloodScorer::add_flood(int origin, int colour, const std::vector<LegTable::Leg*>& legs) {
  Flood flood = {.colour = colour};
  bool has_origin = false;
  for (const Cell cell : table_.terminals[origin]) {
    const CheckerBoard::Spot spot = board_.spot(cell);
    has_origin |= CheckerBoard::colour_of(spot) == colour;
    flood.is_last &= CheckerBoard::colour_of(spot) <= colour;
    flood.origins[spot.word] |= spot.mask;
  }
  for (LegTable::Leg* leg : legs) {
    if (leg->source != origin && leg->goal != origin) continue;
    for (const Cell cell : table_.terminals[leg->source + leg->goal - origin]) {
      flood.targets.push_back(board_.spot(cell));
      flood.legs.push_back(leg);
    }
  }
  if (has_origin) floods_.push_back(flood);
}

Score FloodScorer::farthest() const {
  const CheckerBoard::Spot spot = board_.spot(start_);
  CheckerBoard::Words origins{};
  origins[spot.word] = spot.mask;
  return board_.flood(origins, CheckerBoard::colour_of(spot), {}, nullptr);
}

bool FloodScorer::fits() const {
  return std::ranges::all_of(floods_,
                             [](const Flood& flood) { return flood.targets.size() <= most_targets; });
}

void FloodScorer::assign(const Layout& layout) {
  layout_ = layout;
  board_.assign(open_cells(problem_, layout));
  start_ = layout.start ? *layout.start : problem_.starts().front();
  for (Flood& flood : floods_) flood.kept = 0;
}

Score FloodScorer::score_if_promising(Score least) {
  if (floods_.empty()) return farthest();
  for (LegTable::Leg& leg : table_.legs) leg.length = INT_MAX;
  for (Flood& flood : floods_) {
    std::array<int, most_targets> distances;
    std::fill_n(distances.begin(), flood.targets.size(), INT_MAX);
    board_.flood(flood.origins, flood.colour, flood.targets, distances.data());
    for (std::size_t index = 0; index < flood.targets.size(); ++index)
      flood.legs[index]->length = std::min(flood.legs[index]->length, distances[index]);
    if (!flood.is_last) continue;
    if (std::ranges::count(flood.legs, INT_MAX, &LegTable::Leg::length) > 0) return blocked;
    flood.measured = 0;
    for (const LegTable::Leg& leg : table_.legs) flood.measured += leg.length == INT_MAX ? 0 : leg.length;
    if (is_plain_sum_ && flood.measured - flood.kept < std::min<Score>(least - floods_.back().kept, 0))
      return blocked;
  }
  return table_.total(problem_.combine);
}

void FloodScorer::keep() {
  const bool is_whole = std::ranges::count(table_.legs, INT_MAX, &LegTable::Leg::length) == 0;
  for (Flood& flood : floods_) flood.kept = is_whole ? flood.measured : 0;
}

const Trail& FloodScorer::trail() {
  if (!tracer_) tracer_ = make_scorer(problem_);
  tracer_->assign(layout_);
  return tracer_->trail();
}

std::unique_ptr<FloodScorer> make_flood_scorer(const Problem& problem) {
  const bool is_box = problem.kind() == Kind::box;
  const Traits known = is_box ? LegTable::fixed_ends.with({Trait::free_start}) : LegTable::fixed_ends;
  if (std::max(problem.size.width, problem.size.height) > CheckerBoard::largest_side ||
      !traits_of(problem).within(known))
    return nullptr;
  const std::optional<LegTable> table = is_box ? LegTable() : LegTable::of(problem);
  if (!table) return nullptr;
  auto scorer = std::make_unique<FloodScorer>(problem, *table);
  return scorer->fits() ? std::move(scorer) : nullptr;
}

}  // namespace longmaze
