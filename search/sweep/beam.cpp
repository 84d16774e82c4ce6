#include "search/sweep/beam.hpp"

#include "core/support/random.hpp"
#include "search/sweep/state_set.hpp"
#include "search/tune.hpp"

namespace longmaze {
namespace {

/// An open cell's worth. A few units of noise on each cell pick among equal snakes.
constexpr int cell_worth = 4096;

/// A state's decisions. The last few travel with it; each full word is left behind in a shared list.
struct History {
  static constexpr int length = 32;
  std::uint32_t opened = 0;
  std::uint32_t earlier = 0;
};

struct Prefix {
  int worth = 0;
  int tangle = 0;  // what joining its strands is expected to cost
  History history;
};

/// Chooses the states that go on.
///
/// Cells alone mislead: a barred plug owes the next cell a wall, and a vacant one owes nothing. Counting the
/// edges between walls and open cells prices these at a third of a cell apart. What an end is worth, and what
/// it will cost to join the strands, no such price foresees. So each number of ends and strands gets a share.
class Selection {
 public:
  template <class States>
  void prepare(const States& states, std::int64_t width) {
    is_strict_ = std::ssize(states) > width;
    if (!is_strict_) return;
    groups_.clear();
    marks_.resize(states.size());
    for (const auto& state : states) {
      const std::size_t index = group_of(state.frontier);
      if (index >= groups_.size()) groups_.resize(index + 1);
      groups_[index].best = std::max(groups_[index].best, promise(state));
    }
    for (std::size_t index = 0; index < states.size(); ++index) {
      const int place = group_of(states[index].frontier);
      const int grade = std::min((groups_[place].best - promise(states[index])) / grade_worth, grades - 1);
      ++groups_[place].counts[grade];
      marks_[index] = place * grades + grade;
    }
    share_out(width);
  }

  bool keeps(std::size_t index) {
    if (!is_strict_) return true;
    Group& group = groups_[marks_[index] / grades];
    const int grade = marks_[index] % grades;
    return grade < group.cutoff || (grade == group.cutoff && group.room-- > 0);
  }

 private:
  static constexpr int grades = 64;
  static constexpr int grade_worth = cell_worth / 12;

  struct Group {
    int best = INT32_MIN;
    int cutoff = 0;
    std::int64_t room = 0;  // for states of the cutoff grade
    std::array<int, grades> counts{};
  };

  template <int Words>
  static int group_of(const Frontier<Words>& frontier) {
    return frontier.links() / 2 * 3 + frontier.ends();
  }

  template <class State>
  static int promise(const State& state) {
    static const int l = TUNE(LW, 0.05) * cell_worth, b = TUNE(BW, 0.15) * cell_worth;
    return state.data.worth - state.data.tangle - state.frontier.links() * l - state.frontier.bars() * b;
  }

  /// A group's share falls with the distance of its best state from the best with as many ends.
  void share_out(std::int64_t width) {
    std::array<int, 3> best = {INT32_MIN, INT32_MIN, INT32_MIN};
    for (std::size_t index = 0; index < groups_.size(); ++index)
      best[index % 3] = std::max(best[index % 3], groups_[index].best);
    std::int64_t total = 0;
    for (std::size_t index = 0; index < groups_.size(); ++index) {
      Group& group = groups_[index];
      if (group.best == INT32_MIN) continue;
      group.room = 1 + (1 << 16) / (1 + (best[index % 3] - group.best) * TUNE(FALL, 1) / cell_worth);
      total += group.room;
    }
    for (Group& group : groups_) {
      group.room = 1 + group.room * width / total;
      while (group.cutoff < grades - 1 && group.counts[group.cutoff] <= group.room)
        group.room -= group.counts[group.cutoff++];
    }
  }

  bool is_strict_ = false;
  std::vector<Group> groups_;
  std::vector<int> marks_;  // by state: its group and grade
};

template <int Words>
class Beam final : public Job {
 public:
  Beam(SweepPlan plan, const BeamSettings& settings)
      : plan_(std::move(plan)), random_(settings.seed), line_(settings.line) {
    const std::int64_t history_bytes = 2 * sizeof(History) * (plan_.steps.size() / History::length + 1);
    const std::int64_t bytes_per_state = 4 * States::bytes_per_state + history_bytes;
    width_ = std::clamp<std::int64_t>(settings.memory / bytes_per_state, 1, settings.width);
    layer_.insert({}, {});
    work_ = 1 + static_cast<std::int64_t>(plan_.outside.size()) / 4;  // for the planning
  }

  bool step() override {
    if (done_ == std::ssize(plan_.steps) || layer_.size() == 0) {
      if (best_steps_ > 0) recall_best();
      return false;
    }
    const Step& step = plan_.steps[done_];
    const int gain = cell_worth + random_.below(16);
    const std::uint32_t bit = 1U << done_ % History::length;
    if (line_ > 0 && done_ % int(TUNE(EVERY, 4)) == 0) estimate_tangles();
    for (int out = 0; line_ > 0 && out < step.out_count; ++out) rows_[step.out[out]] = done_ % line_;
    selection_.prepare(layer_.states(), width_);
    next_.reset(layer_.size());
    for (std::size_t index = 0; index < layer_.size(); ++index) {
      if (!selection_.keeps(index)) continue;
      auto& state = layer_[index];
      ++work_;
      if (bit == 1) state.data.history = leave_behind(state.data.history);
      const Prefix& walled = state.data;
      const Prefix opened = {
          walled.worth + gain, walled.tangle, {walled.history.opened | bit, walled.history.earlier}};
      for_each_choice(
          state.frontier, step,
          [&](const Frontier<Words>& next, bool open) { offer(next, open ? opened : walled); },
          [&] { offer_snake(opened); });
    }
    std::swap(layer_, next_);
    ++done_;
    return true;
  }

 private:
  using States = StateSet<Words, Prefix>;

  /// A strand whose two links lie far apart encloses others, and some strand must later run back as far.
  /// Such a straight run wastes cells in each row.
  void estimate_tangles() {
    const int w = TUNE(TW, 0.15) * cell_worth, free = TUNE(TF, 3);
    for (auto& [frontier, prefix] : layer_.states()) {
      int rows = 0;
      for (int slot = first_slot; slot < plan_.frontier_bytes; ++slot) {
        const int mate = frontier[slot] >= first_slot ? frontier[slot] : slot;
        rows += std::max(rows_[mate] - rows_[slot] - free, 0);
      }
      prefix.tangle = rows * w;
    }
  }

  History leave_behind(const History& history) {
    histories_.push_back(history);
    return {0, static_cast<std::uint32_t>(histories_.size() - 1)};
  }

  void offer(const Frontier<Words>& frontier, const Prefix& prefix) {
    const auto [index, is_new] = next_.insert(frontier, prefix);
    if (!is_new && prefix.worth > next_[index].data.worth) next_[index].data = prefix;
  }

  void offer_snake(const Prefix& prefix) {
    if (prefix.worth <= best_.worth) return;
    best_ = prefix;
    best_steps_ = done_ + 1;
  }

  void recall_best() {
    snake_ = plan_.outside;
    History history = best_.history;
    for (int index = best_steps_ - 1; index >= 0; --index) {
      snake_[plan_.steps[index].cell] = history.opened >> index % History::length & 1;
      if (index % History::length == 0) history = histories_[history.earlier];
    }
  }

  SweepPlan plan_;
  Random random_;
  int line_;
  std::array<int, 8 * Words> rows_{};  // by slot
  std::int64_t width_;
  int done_ = 0;
  Selection selection_;
  States layer_;
  States next_;
  std::vector<History> histories_;
  Prefix best_;
  int best_steps_ = 0;
};

template <int Words, int... Larger>
std::unique_ptr<Job> smallest_beam(SweepPlan plan, const BeamSettings& settings) {
  if constexpr (sizeof...(Larger) > 0) {
    if (plan.frontier_bytes > 8 * Words) return smallest_beam<Larger...>(std::move(plan), settings);
  }
  return std::make_unique<Beam<Words>>(std::move(plan), settings);
}

}  // namespace

std::unique_ptr<Job> make_beam(SweepPlan plan, const BeamSettings& settings) {
  return smallest_beam<2, 3, 4, 6, 10, 16, 32>(std::move(plan), settings);
}

}  // namespace longmaze
