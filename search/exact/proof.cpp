#include "search/exact/proof.hpp"

#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "search/support/machine.hpp"

namespace longmaze {
namespace {

/// So many rows of a tile take about as long as a beam takes to expand one state, and count as one
/// evaluation.
constexpr int rows_per_evaluation = 16;

/// With fewer tables, making them again would take too long.
int fewest_tables(int columns) {
  return std::min<int>(columns, std::bit_width(static_cast<unsigned>(columns))) + 1;
}

constexpr double least_state_memory = 1 << 20;

}  // namespace

double Proof::least_memory(Size size) {
  const auto [table, scratch] = RelaxedSweep::estimate_bytes(std::min(size.width, size.height));
  return scratch + table * fewest_tables(std::max(size.width, size.height)) + least_state_memory;
}

double Proof::table_work(Size size) {
  const double table = RelaxedSweep::estimate_bytes(std::min(size.width, size.height)).first;
  return 2.5 * table * size.cells() / (tile_lanes * rows_per_evaluation);
}

Proof::Proof(const SnakeBoard& board, const ProofSettings& settings) : columns_(board), settings_(settings) {
  const auto memory = static_cast<double>(settings.memory);
  const double needed = least_memory(board.size);
  if (needed > memory || columns_.height() > tallest_proof) {
    const bool could_fit =
        columns_.height() <= tallest_proof && needed <= 4.0 * static_cast<double>(default_proof_memory());
    throw ResourceError("a full sweep of {} needs about {} of memory, but the limit is {}; {}use 'search'",
                        format_size(board.size), format_bytes(needed), format_bytes(memory),
                        could_fit ? "raise --memory, or " : "");
  }
  // A fifth of what is to spare goes to the real sweep's states.
  const auto [table, scratch] = RelaxedSweep::estimate_bytes(columns_.height());
  const double tables = std::min<double>(columns_.count() + 1,
                                         fewest_tables(columns_.count()) + 0.8 * (memory - needed) / table);
  state_memory_ = memory - scratch - static_cast<int>(tables) * table;
  tables_.emplace(columns_, static_cast<int>(tables), settings.side_file);

  // The sweep knows no snake of a single cell.
  const Cell lone = board.fixed_ends.empty()
                        ? static_cast<Cell>(std::ranges::find(board.needs, Need::any) - board.needs.begin())
                        : board.fixed_ends.front();
  if (board.fixed_ends.size() < 2) {
    snake_.resize(board.size.cells());
    snake_[lone] = 1;
  }
  count_ = board.fixed_ends.empty() ? std::ranges::count(board.needs, Need::any) : 1;
}

bool Proof::step() {
  bool goes_on = true;
  if (pass_) {
    goes_on = pass_->step() || end_pass();
  } else if (const WallTable* table = tables_->fetch(0)) {
    const int relaxed = columns_.board().size.cells() - tables_->sweep().fewest_walls(*table, {});
    bound_ = std::max(relaxed, 1) - 1;
    goes_on = begin_pass(relaxed);
  }
  work_ = tables_->sweep().work() / rows_per_evaluation + earlier_work_ + (pass_ ? pass_->work() : 0);
  return goes_on && work_ < settings_.most_work;
}

bool Proof::begin_pass(int threshold) {
  threshold_ = std::max(threshold, 2);
  pass_list_ = {};
  pass_.emplace(columns_, *tables_, threshold_, settings_.counts, state_memory_,
                settings_.lists ? &pass_list_ : nullptr);
  return true;
}

bool Proof::end_pass() {
  const PrunedSweep::Best best = pass_->best();
  // Lowering the threshold by one is best while each pass dwarfs the last.
  stride_ = pass_->work() < 2 * last_pass_work_ ? 2 * stride_ : std::max(1, stride_ / 2);
  last_pass_work_ = pass_->work();
  earlier_work_ += last_pass_work_;
  pass_.reset();
  if (best.cells >= best_cells_) {
    best_cells_ = best.cells;
    snake_ = best.snake;
    count_ = best.count;
    list_ = std::move(pass_list_);
  }
  bound_ = std::max(best_cells_, threshold_ - 1) - 1;
  const int lowest_useful = std::max(best_cells_ + (settings_.counts ? 0 : 1), 2);
  return threshold_ > lowest_useful && begin_pass(std::max(threshold_ - stride_, lowest_useful));
}

Count Proof::count() const {
  if (count_ == UINT64_MAX)
    throw ResourceError("the number of optimal snakes overflows 64 bits; prove without --count");
  return count_;
}

void Proof::for_each_snake(const std::function<void(const CellFlags&)>& visit) const {
  if (best_cells_ > 1) return list_.for_each(columns_, visit);
  const SnakeBoard& board = columns_.board();
  for (Cell cell = 0; cell < board.size.cells(); ++cell) {
    if (board.needs[cell] != (board.fixed_ends.empty() ? Need::any : Need::end)) continue;
    CellFlags lone(board.size.cells());
    lone[cell] = 1;
    visit(lone);
  }
}

double Proof::progress() const {
  return static_cast<double>(pass_ ? pass_->column() : columns_.count() - tables_->front()) /
         columns_.count();
}

std::string Proof::stage() const {
  if (pass_)
    return fmt::format("looking for a score of {}, column {} of {}", threshold_ - 1, pass_->column() + 1,
                       columns_.count());
  return fmt::format("bounding, {} of {} columns done", columns_.count() - tables_->front(),
                     columns_.count());
}

}  // namespace longmaze
