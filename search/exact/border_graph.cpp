#include "search/exact/border_graph.hpp"

#include <utility>

namespace longmaze {
namespace {

using BandState = Frontier<3>;

/// The slot of the plug below a column of the corner.
constexpr Slot corner_slot(int depth, int place) { return static_cast<Slot>(row_slot(depth) + place); }

BandState forgetful(BandState state) {
  for (Slot& plug : state.bytes) plug = std::min(plug, to_end);
  return state;
}

/// Lets the strand on the plug between the rows, if there is one, leave the band.
void release_inwards(BandState& state) {
  const Slot plug = std::exchange(state[first_slot], vacant);
  if (plug > to_end) state[plug] = to_end;
}

}  // namespace

BorderGraph::BorderGraph(int depth) : depth_(depth) {
  add_column(column);
  add_column(corner);
  add_corner();
  stages_[forget].emplace_back();
  for (const Stretch stretch : {column, corner, forget}) layers_[stretch].resize(stages_[stretch].size());

  // A lap may begin with any plugs.
  cut_.insert({}, {});
  for (int row = 0; row < depth; ++row) {
    for (std::size_t index = cut_.size(); index-- > 0;) {
      for (const Slot plug : {barred, to_end}) {
        State state = cut_[index].frontier;
        state[row_slot(row)] = plug;
        cut_.insert(state, {});
      }
    }
  }
}

void BorderGraph::add_column(Stretch stretch) {
  for (int row = 0; row < depth_; ++row) {
    Stage stage = {.step = column_step(row, depth_ + 1), .at_inner_edge = row == depth_ - 1};
    if (!stage.at_inner_edge) stage.step.twins[1] = row_slot(row + 1);
    stages_[stretch].push_back(stage);
  }
}

void BorderGraph::add_corner() {
  const Size square = {depth_, depth_};

  CellFlags decided(square.cells());
  const auto is_known = [&](int row, int place) {
    return row < 0 || place < 0 || decided[square.cell(row, place)];
  };
  const auto add_cell = [&](int row, int place) {
    decided[square.cell(row, place)] = 1;
    const std::array<Slot, 4> slots = {corner_slot(depth_, place), row_slot(row)};
    const bool at_far_side = place == depth_ - 1;
    Stage stage = {.step = {.in_count = 2, .out_count = 2, .in = slots, .out = slots},
                   .outer_sides = at_far_side};
    stage.step.out_count -= at_far_side;
    if (!at_far_side && is_known(row - 1, place + 1)) stage.step.twins[1] = corner_slot(depth_, place + 1);
    if (row + 1 < depth_ && is_known(row + 1, place - 1)) stage.step.twins[0] = row_slot(row + 1);
    stages_[corner].push_back(stage);
  };
  for (int place = 0; place < depth_; ++place) {
    for (int row = 0; row < depth_ - place; ++row) add_cell(row, place);
  }
  for (int row = 1; row < depth_; ++row) {
    for (int place = depth_ - row; place < depth_; ++place) add_cell(row, place);
  }
}

/// After a corner, its columns are the next side's rows.
BorderGraph::State BorderGraph::turned(const State& state) const {
  const auto mirrored = [&](Slot slot) {
    return static_cast<Slot>(row_slot(0) + corner_slot(depth_, depth_ - 1) - slot);
  };
  State result;
  for (int row = 0; row < depth_; ++row) {
    const Slot plug = state[mirrored(row_slot(row))];
    result[row_slot(row)] = plug > to_end ? mirrored(plug) : plug;
  }
  // The cuts' states are settled by now, and to forget is always safe.
  return cut_.contains(result) ? result : forgetful(result);
}

BorderGraph::States& BorderGraph::sources(Stretch stretch, std::size_t index) {
  return index == 0 || index == stages_[stretch].size() ? cut_ : stages_[stretch][index].sources;
}

void BorderGraph::expand(Stretch stretch, std::size_t index) {
  Stage& stage = stages_[stretch][index];
  const auto from = static_cast<std::uint32_t>(stage.expanded++);
  const State state = sources(stretch, index)[from].frontier;
  const auto add = [&](const State& next, unsigned flaws, unsigned ends) {
    const std::uint32_t to = sources(stretch, index + 1).insert(next, {}).first;
    layers_[stretch][index].transitions.push_back({to, from, flaws, ends});
  };
  if (stretch == forget) return add(forgetful(state), 0, 0);
  const int flaws =
      stage.outer_sides + (state[stage.step.in[0]] == vacant) + (state[stage.step.in[1]] == vacant);
  const auto go_on = [&](State next, bool open) {
    // The ends are counted beside the states and the links not at all, so that states stay few.
    const int ends = next.ends();
    next.add_counts(-ends, -next.links());
    // A barred cell must be a wall, so each vacant plug that settling takes away is a flaw to come.
    const int vacancies = next.vacancies();
    if (!settle(next, stage.step)) return;
    const int coming = vacancies - next.vacancies();
    if (stage.at_inner_edge) release_inwards(next);
    add(&stage == &stages_[corner].back() ? turned(next) : next, (open ? 0 : flaws) + coming, ends);
  };
  for_each_choice<Pieces::many>(state, stage.step, go_on, [] {});
}

// Columns lead from cut to cut, so they are compiled until they give no new state. The rest takes one pass.
std::int64_t BorderGraph::compile() {
  constexpr std::int64_t portion = 1 << 14;
  std::int64_t expanded = 0;
  for (const Stretch stretch : {column, forget, corner}) {
    for (std::size_t index = 0; index < stages_[stretch].size(); ++index) {
      Stage& stage = stages_[stretch][index];
      if (stage.expanded >= sources(stretch, index).size()) continue;
      for (; stage.expanded < sources(stretch, index).size(); ++expanded) {
        if (expanded == portion) return expanded;
        expand(stretch, index);
      }
      layers_[stretch][index].targets = sources(stretch, index + 1).size();
      if (stretch != corner) continue;
      stage.sources = {};
      layers_[stretch][index].transitions.shrink_to_fit();
    }
    if (expanded > 0) break;
  }
  return expanded;
}

}  // namespace longmaze
