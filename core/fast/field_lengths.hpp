#pragma once

#include <bit>
#include <utility>

#include "core/fast/leg_table.hpp"
#include "core/fast/scorer.hpp"
#include "core/kernels/field_board.hpp"

namespace longmaze {

/// Keeps the distances from each terminal, and scores a change by flooding only the stretch that it can
/// alter.
template <class Steps>
class FieldScorer : public Scorer {
 public:
  FieldScorer(const Problem& problem, Steps steps, LegTable table)
      : problem_(problem),
        table_(std::move(table)),
        kept_lengths_(legs_.size()),
        board_(std::move(steps)),
        is_touched_(board_.blank().size()),
        used_by_(board_.blank().size()),
        trail_{.walks = CellFlags(problem.size.cells())} {
    for (const Cells& cells : table_.terminals) terminals_.push_back({cells});
  }

  void assign(const Layout& layout) override {
    const CellFlags open = open_cells(problem_, layout);
    for (Cell cell = 0; cell < problem_.size.cells(); ++cell)
      board_.set_open(board_.position(cell), open[cell]);
    for (Terminal& terminal : terminals_) board_.flood(terminal.field, terminal.cells);
    trace_legs();
  }

  void flip(Cell cell) override {
    const int position = board_.position(cell);
    board_.set_open(position, !is_open(position));
    if (!std::exchange(is_touched_[position], 1)) flipped_.push_back(position);
  }

  void move_start(Cell /*cell*/) override {}  // no start is free here
  Score score() override { return score_if_at_least(0); }
  Score length() override { return table_.total(Combine::sum); }

  Score score_if_at_least(Score least) override {
    const std::uint64_t cut = survey_flips();
    if (least > 0 && is_hopeless(cut, least)) return blocked;
    // A leg that is not cut cannot grow, so once the others are known the rest may be given up.
    for (std::uint64_t rest = cut; rest != 0; rest &= rest - 1) {
      for (std::size_t index = std::countr_zero(rest); index < legs_.size(); index += 64) {
        if (!measure(index, ceiling(index))) return blocked;
      }
    }
    for (std::size_t index = 0; index < legs_.size(); ++index) {
      if ((cut & leg_bit(index)) == 0) legs_[index].length = kept_lengths_[index];
    }
    Score score = table_.total(problem_.combine);
    for (std::size_t index = 0; index < legs_.size() && score >= least; ++index) {
      Leg& leg = legs_[index];
      if ((cut & leg_bit(index)) != 0 || opened_.empty()) continue;
      measure(index, leg.length);
      if (leg.length != kept_lengths_[index]) score = table_.total(problem_.combine);
    }
    return score;
  }

  const Trail& trail() override {
    survey_flips();
    if (flipped_.empty()) return trail_;
    for (Terminal& terminal : terminals_) board_.repair(terminal.field, flipped_, terminal.horizon);
    trace_legs();
    return trail_;
  }

 protected:
  using Board = FieldBoard<Steps>;
  using Leg = LegTable::Leg;

  struct Terminal {
    Cells cells;
    Field field;
    Distance horizon = 0;          // of all flips
    Distance opening_horizon = 0;  // of the opened cells alone
  };

  bool is_open(int position) const { return board_.blank()[position] != Board::solid; }

  /// Drops the flips that were taken back, and finds the horizons. Returns the legs whose route is cut.
  std::uint64_t survey_flips() {
    const Field& kept = terminals_.front().field;
    std::erase_if(flipped_, [&](int position) {
      return (is_touched_[position] = is_open(position) == (kept[position] == Board::solid)) == 0;
    });
    opened_.clear();
    closed_.clear();
    std::uint64_t cut = blocked_legs_;
    for (const int position : flipped_) {
      (is_open(position) ? opened_ : closed_).push_back(position);
      if (!is_open(position)) cut |= used_by_[position];
    }
    for (Terminal& terminal : terminals_) {
      const auto horizon_of = [&](const std::vector<int>& positions) {
        Distance nearest = Board::far;
        for (const int position : positions)
          nearest = std::min(nearest, board_.nearest_beside(terminal.field, position));
        return nearest + board_.cost(0);
      };
      terminal.opening_horizon = horizon_of(opened_);
      terminal.horizon = std::min(terminal.opening_horizon, horizon_of(closed_));
    }
    return cut;
  }

  /// Whether any way through or past a new wall can go round it on the ring of its neighbours.
  bool is_easy_to_pass(int position) const {
    if (!Steps::is_square) return false;
    unsigned ring = 0;  // clockwise from north
    for (int side = 0; side < 4; ++side)
      ring |= (is_open(board_.next_to(position, side)) + 2U * is_open(board_.next_to(position, side + 4)))
              << 2 * side;
    if (Steps::ways == 4 || Steps::needs_sides)
      ring &= 0x55 | ring << 1 | ring >> 1 | ring << 7;  // a corner needs a side to be reached
    return std::popcount(ring & ~(ring << 1 | ring >> 7)) <= 1;
  }

  /// Tells without a flood that an opening costs more than the new walls can make up for.
  bool is_hopeless(std::uint64_t cut, Score least) {
    if (opened_.empty() || blocked_legs_ != 0) return false;
    // The walls go up one by one, each on the board as it then is.
    for (const int position : closed_) board_.set_open(position, true);
    bool are_easy = true;
    for (const int position : closed_) {
      are_easy &= is_easy_to_pass(position);
      board_.set_open(position, false);
    }
    if (!are_easy) return false;
    const Score detours = std::ssize(closed_) * (Steps::ways == 4 ? 4 : 7) * board_.cost(0);
    for (std::size_t index = 0; index < legs_.size(); ++index) {
      Leg& leg = legs_[index];
      Score most = kept_lengths_[index] + ((cut & leg_bit(index)) != 0 ? detours : 0);
      for (const int position : opened_) {
        const auto through = [&](int end) {
          return board_.template nearest_beside<Steps::is_square ? 4 : Steps::ways>(terminals_[end].field,
                                                                                    position) +
                 board_.cost(0);
        };
        most = std::min(most, through(leg.source) + through(leg.goal) + detours);
      }
      leg.length = static_cast<Distance>(std::min<Score>(most, Board::far - 1));
    }
    return table_.total(problem_.combine) < least;
  }

  /// Whether a way through the opened cells may be shorter than `length`.
  bool may_be_shortened(const Leg& leg, Distance length) const {
    // An opened side cell can let a diagonal pass that enters no opened cell.
    const Distance slack =
        Board::needs_sides ? 2 * board_.cost(0) - std::min(board_.cost(4), 2 * board_.cost(0)) : 0;
    return terminals_[leg.source].opening_horizon + terminals_[leg.goal].opening_horizon - slack < length;
  }

  typename Board::Stretch stretch_of(const Leg& leg, Distance at_most) const {
    const Terminal& goal = terminals_[leg.goal];
    return {terminals_[leg.source].horizon, goal.horizon, goal.opening_horizon, at_most};
  }

  /// The most that the leg can measure. One that only shares its bit with a cut one still has its route.
  Distance ceiling(std::size_t index) const {
    const Leg& leg = legs_[index];
    const bool is_out_of_reach = legs_.size() > 64 && std::ranges::none_of(closed_, [&](int position) {
                                   const Score through =
                                       Score{board_.nearest_beside(terminals_[leg.source].field, position)} +
                                       board_.nearest_beside(terminals_[leg.goal].field, position);
                                   return through <= kept_lengths_[index];
                                 });
    return is_out_of_reach ? kept_lengths_[index] : Board::far;
  }

  bool measure(std::size_t index, Distance at_most) {
    Leg& leg = legs_[index];
    leg.length = at_most;
    const bool is_cut = at_most == Board::far && kept_lengths_[index] != Board::far;
    if (is_cut || may_be_shortened(leg, at_most))
      leg.length =
          board_.length(terminals_[leg.source].field, terminals_[leg.goal].field, stretch_of(leg, at_most));
    return leg.length != Board::far;
  }

  void trace_legs() {
    for (const int position : flipped_) is_touched_[position] = 0;
    flipped_.clear();
    for (const Cell cell : trail_.cells) trail_.walks[cell] = 0;
    for (const Position position : std::span(used_).first(used_count_)) used_by_[position] = 0;
    used_count_ = 0;
    blocked_legs_ = 0;
    for (std::size_t index = 0, first = 0; index < legs_.size(); ++index) {
      kept_lengths_[index] = distance_of(legs_[index], nearest_source(legs_[index]));
      if (!legs_[index].ends_choice) continue;
      const Distance* walked = std::min_element(&kept_lengths_[first], &kept_lengths_[index] + 1);
      for (; first <= index; ++first) {
        if (kept_lengths_[first] == Board::far) blocked_legs_ |= leg_bit(first);
        if (kept_lengths_[first] != Board::far) trace(first, &kept_lengths_[first] == walked);
      }
    }
    trail_.cells.resize(used_count_);
    for (std::size_t index = 0; index < used_count_; ++index) {
      trail_.cells[index] = board_.cell(used_[index]);
      trail_.walks[trail_.cells[index]] = std::exchange(walks_[used_[index]], 0);
    }
  }

  Distance distance_of(const Leg& leg, Cell cell) const {
    return terminals_[leg.goal].field[board_.position(cell)];
  }
  Cell nearest_source(const Leg& leg) const {
    return std::ranges::min(terminals_[leg.source].cells, {},
                            [&](Cell cell) { return distance_of(leg, cell); });
  }

  virtual void trace(std::size_t index, bool is_walked) {
    const Field& field = terminals_[legs_[index].goal].field;
    follow(index, nearest_source(legs_[index]), is_walked,
           [&](Position at) { return board_.way_down(field, at); });
  }

  /// Adds to the trail the leg's route, which leaves each position in the direction that `way_on` gives.
  template <class WayOn>
  void follow(std::size_t index, Cell source, bool is_walked, WayOn way_on) {
    const std::uint64_t bit = leg_bit(index);
    const Field& field = terminals_[legs_[index].goal].field;
    Position* last = used_.data() + used_count_;
    const auto use = [&](Position position) {
      *last = position;
      last += used_by_[position] == 0;
      used_by_[position] |= bit;
    };
    for (Position position = board_.position(source); field[position] > 0;) {
      const int direction = way_on(position);
      if (Board::needs_sides && direction >= 4) {
        use(board_.next_to(position, direction - 4));
        use(board_.next_to(position, (direction + 1) % 4));
      }
      position = board_.next_to(position, direction);
      use(position);
      walks_[position] += is_walked;
    }
    used_count_ = last - used_.data();
  }

  const Problem& problem_;
  LegTable table_;
  std::vector<Leg>& legs_ = table_.legs;
  std::vector<Distance> kept_lengths_;
  Board board_;
  std::vector<Terminal> terminals_;
  std::uint64_t blocked_legs_ = 0;
  // Positions that differ from the kept fields.
  std::vector<int> flipped_;
  std::vector<int> opened_;
  std::vector<int> closed_;
  CellFlags is_touched_;
  std::vector<std::uint64_t> used_by_;  // by position: `leg_bit` of each leg whose route needs it
  std::vector<Position> used_ = std::vector<Position>(used_by_.size());
  std::size_t used_count_ = 0;
  std::vector<std::uint16_t> walks_ =
      std::vector<std::uint16_t>(used_by_.size());  // by position, while tracing
  Trail trail_;
};

}  // namespace longmaze
