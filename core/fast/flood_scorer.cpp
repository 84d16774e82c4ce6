#include "core/fast/flood_scorer.hpp"

#include <algorithm>
#include <numeric>

#include "core/fast/leg_table.hpp"
#include "core/kernels/checker_board.hpp"
#include "core/model/prices.hpp"

namespace longmaze {
namespace {

/// Distances are the same both ways, so one flood from a terminal measures the legs on all sides of it.
struct Hub {
  int terminal;
  std::vector<int> legs;
  std::vector<Cells> far_ends;  // by leg
};

std::vector<Hub> hubs_of(const LegTable& table) {
  std::vector<Hub> hubs;
  std::vector<int> left(table.legs.size());
  std::iota(left.begin(), left.end(), 0);
  while (!left.empty()) {
    const LegTable::Leg& first = table.legs[left.front()];
    const bool has_wider_goal = table.terminals[first.goal].size() > table.terminals[first.source].size();
    Hub& hub = hubs.emplace_back(Hub{has_wider_goal ? first.source : first.goal});
    std::erase_if(left, [&](int index) {
      const LegTable::Leg& leg = table.legs[index];
      if (leg.source != hub.terminal && leg.goal != hub.terminal) return false;
      hub.legs.push_back(index);
      hub.far_ends.push_back(table.terminals[leg.source + leg.goal - hub.terminal]);
      return true;
    });
  }
  return hubs;
}

class FloodScorer final : public Scorer {
 public:
  /// It counts steps with those moves. A box has no legs, and one flood without goals.
  FloodScorer(const Problem& problem, Moves moves)
      : problem_(problem),
        table_(is_box_ ? LegTable() : *LegTable::of(problem)),
        board_(problem.size, moves),
        is_plain_sum_(problem.combine == Combine::sum &&
                      std::ranges::all_of(table_.legs, &LegTable::Leg::ends_choice)) {
    if (is_box_) floods_.push_back(board_.flood_to({}));
    for (const Hub& hub : hubs_of(table_)) {
      for (const Cells& origins : board_.origin_groups(table_.terminals[hub.terminal]))
        board_.set_origins(floods_.emplace_back(board_.flood_to(hub.far_ends)), origins);
      stages_.push_back({hub.legs, floods_.size()});
    }
  }

  void assign(const Layout& layout) override {
    layout_ = layout;
    board_.assign(open_cells(problem_, layout));
    start_ = layout.start ? *layout.start : problem_.starts().front();
    forget();
  }
  void flip(Cell cell) override {
    layout_.walls[cell] ^= 1;
    board_.flip(cell);
  }
  void move_start(Cell cell) override { layout_.start = start_ = cell; }
  Score score() override { return score_if_promising(0); }
  Score length() override { return is_box_ ? score() : table_.total(Combine::sum); }

  Score score_if_promising(Score least) override {
    if (is_box_) {
      board_.set_origins(floods_.front(), {&start_, 1});
      return board_.run(floods_.front());
    }
    has_whole_trial_ = false;
    // The later legs are trusted to gain no more than one detour each.
    const Score most_loss =
        is_plain_sum_ ? std::max<Score>(stages_.back().kept - least, 0) + 2 * std::ssize(table_.legs)
                      : INT64_MAX;
    Score measured = 0;
    std::size_t next = 0;
    for (Stage& stage : stages_) {
      for (const int leg : stage.legs) table_.legs[leg].length = CheckerBoard::unreached;
      for (; next < stage.end; ++next) run(floods_[next], stage);
      for (const int leg : stage.legs) {
        if (table_.legs[leg].length == CheckerBoard::unreached) return blocked;
        measured += table_.legs[leg].length;
      }
      if (stage.kept - measured > most_loss) return blocked;
      stage.measured = measured;
    }
    has_whole_trial_ = true;
    trial_open_ = board_.open();
    return is_plain_sum_ ? measured : table_.total(problem_.combine);
  }

  void settle() override {
    if (is_box_) return;
    if (!(has_whole_trial_ && trial_open_ == board_.open()) && score() == blocked) return forget();
    board_.keep(floods_);
    for (Stage& stage : stages_) stage.kept = stage.measured;
  }

  const Trail& trail() override { return usual_scorer().trail(); }

  /// The score at the last `settle`, or more.
  Score kept() const { return stages_.back().kept; }
  /// One that knows all the problem's rules, set to the layout.
  Scorer& usual_scorer() {
    if (!usual_) usual_ = make_scorer(problem_);
    usual_->assign(layout_);
    return *usual_;
  }

 private:
  /// The floods from one hub, of which there is one for each colour.
  struct Stage {
    std::vector<int> legs;
    std::size_t end;     // of its floods
    Score measured = 0;  // the length of all legs up to here
    Score kept = 0;
  };

  void run(CheckerBoard::Flood& flood, const Stage& stage) {
    board_.run(flood);
    for (std::size_t goal = 0; goal < stage.legs.size(); ++goal) {
      int& length = table_.legs[stage.legs[goal]].length;
      length = std::min(length, flood.trial.distances[goal]);
    }
  }

  void forget() {
    has_whole_trial_ = false;
    std::ranges::for_each(floods_, CheckerBoard::forget);
    for (Stage& stage : stages_) stage.kept = 0;
  }

  const Problem& problem_;
  bool is_box_ = problem_.kind() == Kind::box;
  LegTable table_;
  CheckerBoard board_;
  CheckerBoard::Words trial_open_{};
  bool has_whole_trial_ = false;
  bool is_plain_sum_;  // every leg adds to the score
  std::vector<CheckerBoard::Flood> floods_;
  std::vector<Stage> stages_;
  Layout layout_;
  std::unique_ptr<Scorer> usual_;
};

/// Where a diagonal needs a side, two straight steps can stand in for it. A route's cost is then a blend of
/// its steps with 4 moves and with 8. The least counts of both nearly always belong to one route, the
/// cheapest, and otherwise their blend is a little low.
class BlendScorer final : public Scorer {
 public:
  explicit BlendScorer(const Problem& problem)
      : four_(problem, Moves::four), eight_(problem, problem.moves), most_shift_(2 * problem.legs()) {
    const CostScale scale(problem);
    per_four_ = scale.diagonal - scale.straight;
    per_eight_ = scale.straight - per_four_;
  }

  void assign(const Layout& layout) override {
    four_.assign(layout);
    eight_.assign(layout);
  }
  void flip(Cell cell) override {
    four_.flip(cell);
    eight_.flip(cell);
  }
  void move_start(Cell /*cell*/) override {}  // no start is free here
  Score score() override { return four_.usual_scorer().score(); }
  const Trail& trail() override { return four_.trail(); }
  bool estimates() const override { return true; }
  void settle() override {
    four_.settle();
    eight_.settle();
  }

  /// The flood with 4 moves is the quicker, and what it loses the other loses by half or more, but for a
  /// shift.
  Score score_if_promising(Score least) override {
    const Score most_loss = per_four_ * four_.kept() + per_eight_ * (eight_.kept() + most_shift_) - least;
    const Score fewest = four_.kept() - std::max<Score>(most_loss, 0) / (per_four_ + per_eight_ / 2);
    const Score four = four_.score_if_promising(least > 0 ? fewest : 0);
    if (four == blocked || (least > 0 && four < fewest)) return blocked;
    const Score eight = eight_.score_if_promising((least - per_four_ * four) / per_eight_);
    return eight == blocked ? blocked : per_four_ * four + per_eight_ * eight;
  }

 private:
  FloodScorer four_;
  FloodScorer eight_;
  Score most_shift_;  // in steps
  Score per_four_;
  Score per_eight_;
};

bool has_blended_costs(const Problem& problem) {
  return problem.kind() != Kind::box && sides_needed(problem.moves) > 0 && problem.diagonal_cost > 1 &&
         problem.diagonal_cost < 2 && !traits_of(problem).has(Trait::shortest_lane);
}

}  // namespace

bool takes_floods(const Problem& problem) {
  // Diagonals take twice the vectors, and beyond 48 rows those no longer fit the registers.
  const int most_rows = problem.moves == Moves::four ? CheckerBoard::largest_side : 48;
  if (problem.size.width > CheckerBoard::largest_side || problem.size.height > most_rows) return false;
  constexpr Traits counted = LegTable::fixed_ends.with({Trait::diagonals, Trait::corner_cutting});
  const Traits traits = traits_of(problem);
  if (problem.kind() == Kind::box) return traits.within(LegTable::fixed_ends.with({Trait::free_start}));
  const bool is_known =
      traits.within(has_blended_costs(problem) ? counted.with({Trait::diagonal_cost}) : counted);
  const std::optional<LegTable> table = is_known ? LegTable::of(problem) : std::nullopt;
  return table && std::ranges::all_of(hubs_of(*table), [](const Hub& hub) {
           std::size_t targets = 0;
           for (const Cells& cells : hub.far_ends) targets += cells.size();
           return targets <= CheckerBoard::most_targets;
         });
}

std::unique_ptr<Scorer> make_flood_scorer(const Problem& problem) {
  if (!takes_floods(problem)) return nullptr;
  if (has_blended_costs(problem)) return std::make_unique<BlendScorer>(problem);
  return std::make_unique<FloodScorer>(problem, problem.moves);
}

}  // namespace longmaze
