#include "search/sweep/stripes.hpp"

#include <algorithm>
#include <tuple>

#include "core/support/random.hpp"

namespace longmaze {
namespace {

/// The border is swept from one corner to the opposite one along both ways round, so that the two ends of
/// each stripe come up together and few stripes are pending at any time.
std::optional<SweepPlan> plan_border(const SnakeBoard& rocky, int pattern) {
  SnakeBoard board = rocky;
  std::ranges::replace(board.needs, Need::wall, Need::any);
  const Size size = board.size;
  const int depth = 3 + pattern / 6 % 2;
  const int corner = 6 + pattern / 12 % 3 * 2;
  const auto near_fixed_end = [&](Cell cell) {
    return std::ranges::any_of(board.fixed_ends, [&](Cell end) {
      return std::max(std::abs(size.row(cell) - size.row(end)),
                      std::abs(size.column(cell) - size.column(end))) <= 3;
    });
  };
  CellFlags stripes(size.cells());
  std::vector<std::tuple<int, int, int, Cell>> border;  // by time, side and depth
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    const int row = size.row(cell);
    const int column = pattern / 3 % 2 == 0 ? size.column(cell) : size.width - 1 - size.column(cell);
    stripes[cell] = (row + column + pattern) % 3 != 0;
    const std::array from_side = {row, column, size.width - 1 - column, size.height - 1 - row};
    const std::array times = {column, row, row + size.width - 1, column + size.height - 1};
    const int side = static_cast<int>(std::ranges::min_element(from_side) - from_side.begin());
    const bool in_corner =
        std::max(std::min(from_side[0], from_side[3]), std::min(from_side[1], from_side[2])) < corner;
    if (from_side[side] < depth || in_corner) {
      border.emplace_back(times[side], side, from_side[side], cell);
    } else if (near_fixed_end(cell)) {
      border.emplace_back(row + column, 4, row, cell);
    }
  }
  std::ranges::sort(border);
  std::vector<Cell> order(border.size());
  std::ranges::transform(border, order.begin(), [](const auto& entry) { return std::get<3>(entry); });
  return plan_sweep(board, stripes, order);
}

class Stripes final : public Job {
 public:
  Stripes(const SnakeBoard& board, int pattern, const BeamSettings& settings)
      : board_(board), settings_(settings), random_(settings.seed) {
    if (std::optional<SweepPlan> plan = plan_border(board, pattern))
      beam_ = make_beam(std::move(*plan), settings);
    work_ = board.size.cells();
  }

  bool step() override {
    if (!beam_) return false;
    const std::int64_t before = beam_->work();
    const bool goes_on = beam_->step();
    work_ += beam_->work() - before;
    if (goes_on) return true;
    work_ += board_.size.cells() / 4;
    if (!beam_->snake().empty()) snake_ = beam_->snake();
    beam_ = snake_.empty() ? nullptr : next_repair();
    return beam_ != nullptr;
  }

 private:
  static constexpr int most_tries = 24;

  /// A window around the first rock that the snake crosses, larger with each try. Null when there is none,
  /// or when the snake has to be given up.
  std::unique_ptr<Job> next_repair() {
    const Size size = board_.size;
    Cell rock = 0;
    while (rock < size.cells() && !(snake_[rock] && board_.needs[rock] == Need::wall)) ++rock;
    if (rock == size.cells()) return nullptr;
    tries_ = rock == last_rock_ ? tries_ + 1 : 0;
    last_rock_ = rock;
    const int side = 8 + tries_ / 3;
    const Rectangle around = {size.row(rock) - random_.between(2, side / 2),
                              size.column(rock) - random_.between(2, side - 3),
                              {side, side}};
    std::optional<SweepPlan> plan = plan_sweep(board_, snake_, sweep_order(size, around, random_.below(8)));
    if (tries_ == most_tries || !plan) {
      snake_.clear();
      return nullptr;
    }
    return make_beam(std::move(*plan), {100 * (tries_ + 1), settings_.memory, random_.next()});
  }

  const SnakeBoard& board_;
  BeamSettings settings_;
  Random random_;
  std::unique_ptr<Job> beam_;
  Cell last_rock_ = no_cell;
  int tries_ = 0;
};

}  // namespace

std::unique_ptr<Job> make_stripes(const SnakeBoard& board, int pattern, const BeamSettings& settings) {
  return std::make_unique<Stripes>(board, pattern, settings);
}

}  // namespace longmaze
