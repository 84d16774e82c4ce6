// Fire over distance fields. Guns steer nobody, so the fields stay those of plain lengths, and a leg's damage
// is the least over the cells that lie on its shortest ways. Those are few, and a change of guns needs no
// flood.
#pragma once

#include "core/fast/field_lengths.hpp"
#include "core/model/fire.hpp"

namespace longmaze {

template <class Steps>
class FieldFireScorer final : public FieldScorer<Steps> {
  using Base = FieldScorer<Steps>;
  using Board = typename Base::Board;
  using Base::board_, Base::legs_, Base::terminals_, Base::table_, Base::problem_, Base::kept_lengths_;

 public:
  FieldFireScorer(const Problem& problem, Steps steps, LegTable table)
      : Base(problem, std::move(steps), std::move(table)),
        fire_(problem, no_walls(problem)),
        plain_weight_(CostScale(problem).plain_weight()),
        step_(CostScale(problem).straight),
        memos_(2 * terminals_.size() + 1, std::vector<Memo>(board_.blank().size())),
        kept_damages_(legs_.size()) {}

  void assign(const Layout& layout) override {
    fire_.assign(layout);
    ++era_;
    Base::assign(layout);
    keep();
  }

  void arm(const Tower& tower, int change) override {
    if (!fire_.add(tower, change)) return;
    ++era_;
    const auto undone = std::ranges::find(rearmed_, std::pair(tower, -change));
    undone != rearmed_.end() ? void(rearmed_.erase(undone)) : void(rearmed_.emplace_back(tower, change));
  }

  Score length() override { return Base::length() * plain_weight_; }

  Score score_if_at_least(Score /*least*/) override {
    const std::uint64_t cut = this->survey_flips();
    for (std::size_t index = 0; index < legs_.size(); ++index) {
      if (!weigh(index, (cut & leg_bit(index)) != 0)) return blocked;
    }
    return table_.total_damage(problem_.combine);
  }

  /// A route that loses a much larger share of its length than the damage may is not worth weighing.
  Score score_if_promising(Score least) override {
    if (least > 0 && kept_score_ > 0 && rearmed_.empty()) {
      const double allowed = std::max(0.0, 1 - static_cast<double>(least) / static_cast<double>(kept_score_));
      const auto shortest = static_cast<Score>(static_cast<double>(kept_length_) * (1 - 3 * allowed)) -
                            2 * step_ * std::ssize(legs_);
      if (Base::score_if_at_least(std::max<Score>(shortest, 0)) < std::max<Score>(shortest, 0))
        return blocked;
    }
    return score_if_at_least(least);
  }

  const Trail& trail() override {
    this->survey_flips();
    if (this->flipped_.empty() && rearmed_.empty()) return this->trail_;
    ++era_;
    this->flipped_.empty() ? this->trace_legs() : void(Base::trail());
    keep();
    return this->trail_;
  }

 private:
  /// The least damage between a position and a field's origins, and the step that begins that way.
  struct Memo {
    Score damage = 0;
    std::uint64_t era : 60 = 0;
    std::uint64_t direction : 4 = 0;
  };

  void keep() {
    rearmed_.clear();
    for (std::size_t index = 0; index < legs_.size(); ++index) {
      legs_[index].length = kept_lengths_[index];
      legs_[index].damage = kept_damages_[index];
    }
    kept_length_ = table_.total(problem_.combine);
    kept_score_ = this->blocked_legs_ == 0 ? table_.total_damage(problem_.combine) : blocked;
  }

  Score weight_at(Position position) const {
    return fire_.weights()[board_.cell(static_cast<int>(position))];
  }

  /// Goes down the field by every shortest way, until one does no damage. `Outwards`: the walker comes up it.
  /// `known` may settle a position.
  template <bool Outwards, class Known>
  Score descend(const Field& field, std::vector<Memo>& memos, std::uint64_t era, Position from,
                std::vector<Position>& stack, Known known) {
    // Each step comes nearer to the origins, so no position is on the stack twice.
    stack.resize(memos.size());
    Position* top = stack.data();
    for (*top++ = from; top != stack.data();) {
      const Position here = top[-1];
      Memo memo = {INT64_MAX, era};
      if (memos[here].era == era || (field[here] > 0 && known(here, memo.damage))) {
        if (memos[here].era != era) memos[here] = memo;
        --top;
        continue;
      }

      if (field[here] == 0) memo.damage = 0;
#pragma GCC unroll 8
      for (int direction = 0; direction < Steps::ways; ++direction) {
        const Position next = board_.next_to(here, direction);
        if (field[next] != field[here] - board_.cost(direction) || field[next] == Board::solid ||
            !board_.may_pass(field.data(), here, direction))
          continue;
        if (memos[next].era != era) {
          *top++ = next;
          break;
        }
        const Score damage = memos[next].damage + board_.cost(direction) * weight_at(Outwards ? here : next);
        if (damage < memo.damage) memo = {damage, era, static_cast<std::uint64_t>(direction)};
        if (damage == 0) break;
      }
      if (top[-1] != here) continue;
      memos[here] = memo;
      --top;
    }
    return memos[from].damage;
  }

  /// In a terminal's kept field.
  template <bool Outwards>
  Score kept_damage(int terminal, Position position) {
    return descend<Outwards>(terminals_[terminal].field, memos_[2 * terminal + Outwards], era_, position,
                             stack_, [](Position, Score&) { return false; });
  }

  /// Of the leg's nearest sources in the kept fields, the one with the least damage.
  std::pair<Score, Cell> safest_source(std::size_t index) {
    const LegTable::Leg& leg = legs_[index];
    std::pair<Score, Cell> safest = {INT64_MAX, no_cell};
    for (const Cell cell : terminals_[leg.source].cells) {
      if (this->distance_of(leg, cell) == kept_lengths_[index])
        safest = std::min(safest, {kept_damage<false>(leg.goal, board_.position(cell)), cell});
    }
    return safest;
  }

  void trace(std::size_t index, bool is_walked) override {
    const auto [damage, source] = safest_source(index);
    kept_damages_[index] = damage;
    const std::vector<Memo>& memos = memos_[2 * legs_[index].goal];
    this->follow(index, source, is_walked,
                 [&](Position at) { return static_cast<int>(memos[at].direction); });
  }

  /// Whether a new wall may stand on or beside one of the leg's shortest ways.
  bool is_narrowed(std::size_t index) const {
    const LegTable::Leg& leg = legs_[index];
    return std::ranges::any_of(this->closed_, [&](int position) {
      return Score{board_.nearest_beside(terminals_[leg.source].field, position)} +
                 board_.nearest_beside(terminals_[leg.goal].field, position) <=
             kept_lengths_[index];
    });
  }

  /// Finds the leg's length and damage on the board as it is now. False if it is blocked.
  bool weigh(std::size_t index, bool is_cut) {
    LegTable::Leg& leg = legs_[index];
    const bool was_blocked = kept_lengths_[index] == Board::far;
    // Under other guns another of the shortest ways may be the safest.
    const bool is_lost = was_blocked || ((is_cut || !rearmed_.empty()) && is_narrowed(index));
    leg.length = is_lost ? Board::far : kept_lengths_[index];
    leg.damage = is_lost ? INT64_MAX : rearmed_.empty() ? kept_damages_[index] : safest_source(index).first;
    if ((!is_lost || was_blocked) && !this->may_be_shortened(leg, leg.length + !is_lost)) return !is_lost;

    const Field& from_source = terminals_[leg.source].field;
    const Field& to_goal = terminals_[leg.goal].field;
    const auto is_kept = [&](Position position, Score& damage) {
      const bool is_below = static_cast<std::uint32_t>(from_source[position]) <
                            static_cast<std::uint32_t>(terminals_[leg.source].horizon);
      if (is_below) damage = kept_damage<true>(leg.source, position);
      return is_below;
    };
    board_.template cross<true>(
        from_source, to_goal, this->stretch_of(leg, leg.length), [&](Distance length) {
          if (length < std::exchange(leg.length, length)) leg.damage = INT64_MAX;
          ++crossings_;
          for (const Position meeting : board_.meetings()) {
            if (board_.blank()[meeting] + to_goal[meeting] != length) continue;
            const Score before =
                descend<true>(board_.blank(), memos_.back(), crossings_, meeting, crossing_stack_, is_kept);
            leg.damage = std::min(leg.damage, before + kept_damage<false>(leg.goal, meeting));
          }
        });
    return leg.length != Board::far;
  }

  Fire fire_;
  Score plain_weight_;
  Score step_;
  std::vector<std::pair<Tower, int>> rearmed_;  // since the last trail
  std::vector<std::vector<Memo>> memos_;        // two for each terminal, and one for a crossing
  std::uint64_t era_ = 0;                       // of the fields and guns
  std::uint64_t crossings_ = 0;
  std::vector<Position> stack_;
  std::vector<Position> crossing_stack_;
  std::vector<Score> kept_damages_;
  Score kept_length_ = 0;
  Score kept_score_ = blocked;
};

}  // namespace longmaze
