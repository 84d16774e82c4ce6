#include "search/sweep/beam.hpp"

#include "core/support/random.hpp"
#include "search/sweep/state_set.hpp"

namespace longmaze {
namespace {

/// A state's decisions. The last few travel with it; each full word is left behind in a shared list.
struct History {
  static constexpr int length = 32;
  std::uint32_t opened = 0;
  std::uint32_t earlier = 0;
};

struct Prefix {
  int cells = 0;
  int luck = 0;  // a little noise for each open cell, which picks among equal snakes
  History history;

  bool beats(const Prefix& other) const {
    return std::pair(cells, luck) > std::pair(other.cells, other.luck);
  }
};

/// Chooses the states that go on. Ranking by cells alone would pile up strands that never join, and spend
/// both ends early. So each number of ends and strands gets an equal share, and merit decides within it.
class Selection {
 public:
  template <class States>
  void prepare(const States& states, std::int64_t width) {
    is_strict_ = std::ssize(states) > width;
    if (!is_strict_) return;
    groups_.clear();
    ranks_.clear();
    for (const auto& state : states) {
      const Rank& rank = ranks_.emplace_back(rank_of(state));
      if (rank.group >= std::ssize(groups_)) groups_.resize(rank.group + 1);
      groups_[rank.group].best = std::max(groups_[rank.group].best, rank.merit);
    }
    for (const Rank& rank : ranks_) ++groups_[rank.group].counts[grade_of(rank)];
    const auto present = std::ranges::count_if(groups_, [](const Group& group) { return group.best >= 0; });
    for (Group& group : groups_) {
      group.room = 1 + width / present;
      while (group.cutoff < grades - 1 && group.counts[group.cutoff] <= group.room)
        group.room -= group.counts[group.cutoff++];
    }
  }

  /// To be asked once for each state.
  bool keeps(std::size_t index) {
    if (!is_strict_) return true;
    Group& group = groups_[ranks_[index].group];
    const int grade = grade_of(ranks_[index]);
    return grade < group.cutoff || (grade == group.cutoff && group.room-- > 0);
  }

 private:
  static constexpr int grades = 32;

  struct Rank {
    int group;
    int merit;
  };

  struct Group {
    int best = -1;
    int cutoff = 0;
    std::int64_t room = 0;  // for states of the cutoff grade
    std::array<int, grades> counts{};
  };

  /// A wall on the frontier leaves its neighbour free. By the count in border_bound.hpp that is worth a third
  /// of a cell, so that the best merit means the fewest flaws.
  template <class State>
  static Rank rank_of(const State& state) {
    return {state.frontier.links() / 2 * 3 + state.frontier.ends(),
            3 * state.data.cells + state.frontier.vacancies()};
  }

  int grade_of(const Rank& rank) const { return std::min(groups_[rank.group].best - rank.merit, grades - 1); }

  bool is_strict_ = false;
  std::vector<Rank> ranks_;
  std::vector<Group> groups_;
};

template <int Words>
class Beam final : public Job {
 public:
  Beam(SweepPlan plan, const BeamSettings& settings) : plan_(std::move(plan)), random_(settings.seed) {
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
    const int luck = random_.below(16);
    const std::uint32_t bit = 1U << done_ % History::length;
    selection_.prepare(layer_.states(), width_);
    next_.reset(layer_.size());
    for (std::size_t index = 0; index < layer_.size(); ++index) {
      if (!selection_.keeps(index)) continue;
      auto& state = layer_[index];
      ++work_;
      if (bit == 1) state.data.history = leave_behind(state.data.history);
      const Prefix& walled = state.data;
      const Prefix opened = {
          walled.cells + 1, walled.luck + luck, {walled.history.opened | bit, walled.history.earlier}};
      for_each_choice(
          state.frontier, step,
          [&](Frontier<Words> next, bool open) {
            if (settle(next, step)) offer(next, open ? opened : walled);
          },
          [&] { offer_snake(opened); });
    }
    std::swap(layer_, next_);
    ++done_;
    return true;
  }

 private:
  using States = StateSet<Words, Prefix>;

  History leave_behind(const History& history) {
    histories_.push_back(history);
    return {0, static_cast<std::uint32_t>(histories_.size() - 1)};
  }

  void offer(const Frontier<Words>& frontier, const Prefix& prefix) {
    const auto [index, is_new] = next_.insert(frontier, prefix);
    if (!is_new && prefix.beats(next_[index].data)) next_[index].data = prefix;
  }

  void offer_snake(const Prefix& prefix) {
    if (!prefix.beats(best_)) return;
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
