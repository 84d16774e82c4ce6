#include "core/kernels/checker_board.hpp"

#include <algorithm>

#include "core/kernels/checker_kernel.hpp"

namespace longmaze {

CheckerBoard::CheckerBoard(Size size, Moves moves) : moves_(moves) {
  const int vectors = (size.height + 15) / 16 * 2;
  const bool is_narrow = size.width <= 30 && vectors <= 4;
  mark_size_ = moves == Moves::four ? vectors : 2 * vectors;
  kernel_ = checker_kernel(vectors, is_narrow);
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    const int row = size.row(cell);
    const int column = size.column(cell);
    const int bit = row / vectors * (is_narrow ? 16 : 32) + column / 2;
    spots_.push_back({(row + column) % 2 * 64 + row % vectors * 8 + bit / 32, 1U << bit % 32});
  }
}

CheckerBoard::Flood CheckerBoard::flood_to(std::span<const Cells> goals) const {
  Flood flood;
  for (const Cells& goal : goals) {
    flood.goals.push_back(0);
    for (const Cell cell : goal) {
      flood.goals.back() |= 1U << flood.targets.size();
      flood.targets.push_back(spots_[cell]);
    }
  }
  flood.kept.marks.resize((spots_.size() / leap_steps + 3) * mark_size_);
  flood.kept.distances.resize(goals.size());
  flood.trial = flood.kept;
  return flood;
}

void CheckerBoard::set_origins(Flood& flood, std::span<const Cell> cells) const {
  forget(flood);
  flood.colour = colour_of(cells.front());
  std::fill_n(flood.kept.marks.begin(), mark_size_, Vector());
  for (const Cell cell : cells) {
    const auto [word, mask] = spots_[cell];
    const int first = moves_ == Moves::four ? 0 : colour_of(cell) * mark_size_ / 2;
    flood.kept.marks[first + word % 64 / 8][word % 8] |= mask;
  }
}

std::vector<Cells> CheckerBoard::origin_groups(const Cells& cells) const {
  std::vector<Cells> groups(2);
  for (const Cell cell : cells) groups[moves_ == Moves::four ? colour_of(cell) : 0].push_back(cell);
  std::erase(groups, Cells());
  return groups;
}

void CheckerBoard::keep(std::span<Flood> floods) {
  kept_open_ = open_;
  for (auto& [colour, targets, goals, kept, trial] : floods) {
    const int first = (trial.first_leap + 1) * mark_size_;
    std::copy_n(&trial.marks[first], (trial.last_leap - trial.first_leap) * mark_size_, &kept.marks[first]);
    kept.last_leap = trial.last_leap;
    std::ranges::copy(trial.distances, kept.distances.begin());
  }
}

void CheckerBoard::forget(Flood& flood) {
  flood.kept.last_leap = 0;
  std::ranges::fill(flood.kept.distances, unreached);
}

void CheckerBoard::assign(const CellFlags& open) {
  open_ = {};
  for (Cell cell = 0; cell < std::ssize(open); ++cell) {
    if (open[cell]) flip(cell);
  }
}

}  // namespace longmaze
