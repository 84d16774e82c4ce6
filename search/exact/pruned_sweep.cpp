#include "search/exact/pruned_sweep.hpp"

#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "search/support/threads.hpp"

namespace longmaze {
namespace {

Count capped_sum(Count one, Count other) { return one + std::min(other, UINT64_MAX - one); }

}  // namespace

PrunedSweep::PrunedSweep(const Columns& columns, TableStore& tables, int threshold, bool counts,
                         double memory, SnakeList* list)
    : columns_(columns),
      tables_(tables),
      threshold_(threshold),
      counts_(counts),
      memory_(memory),
      list_(list) {
  for (int place = 0; place < columns.count() * columns.height(); ++place) {
    const Cell cell = columns.cell(place % columns.height(), place / columns.height());
    if (columns.board().needs[cell] == Need::end) last_fixed_end_ = place;
  }
  layer_.insert({}, {});
  begin_column();
}

void PrunedSweep::merge(Path& path, const Path& other) {
  if (other.cells == path.cells) path.count = capped_sum(path.count, other.count);
  if (other.cells > path.cells) path = other;
}

void PrunedSweep::begin_column() {
  steps_.clear();
  for (const Need need : columns_.needs(column_)) {
    const int row = static_cast<int>(steps_.size());
    Step& step = steps_.emplace_back(column_step(row, columns_.height()));
    step.need = need;
    step.may_finish = column_ * columns_.height() + row >= last_fixed_end_;
  }
  next_.reset(layer_.size());
  next_state_ = 0;
}

bool PrunedSweep::step() {
  const bool is_last = column_ + 1 == columns_.count();
  const WallTable* table = is_last ? nullptr : tables_.fetch(column_ + 1);
  if (table == nullptr && !is_last) return true;

  // A state's work grows with the height, and a step should stay short.
  const std::size_t share = std::max(1, 256 >> columns_.height() / 3);
  std::vector<Harvest> harvests(std::min<std::size_t>(16, (layer_.size() - next_state_ + share - 1) / share));
  parallel_for(static_cast<int>(harvests.size()), [&](int part) {
    const std::size_t first = next_state_ + part * share;
    for (std::size_t index = first; index < std::min(first + share, layer_.size()); ++index) {
      const auto& [frontier, path] = layer_[index];
      extend(frontier, {path.cells, {0, static_cast<std::uint32_t>(index)}, path.count}, 0, table,
             harvests[part]);
    }
  });
  for (const Harvest& harvest : harvests) gather(harvest);
  next_state_ += harvests.size() * share;
  if (next_state_ < layer_.size()) return true;
  if (next_.size() == 0) return false;
  end_column();
  return true;
}

void PrunedSweep::extend(const ColumnFrontier& frontier, Path path, int row, const WallTable* table,
                         Harvest& harvest) const {
  ++harvest.work;
  if (row == columns_.height()) {
    if (table == nullptr) return;
    const int to_come =
        (columns_.count() - column_ - 1) * columns_.height() - tables_.sweep().fewest_walls(*table, frontier);
    if (path.cells + to_come >= threshold_) harvest.states.push_back({frontier, path});
    return;
  }
  const Path opened = {path.cells + 1, {path.origin.opened | 1U << row, path.origin.parent}, path.count};
  for_each_choice(
      frontier, steps_[row],
      [&](const ColumnFrontier& next, bool open) {
        extend(next, open ? opened : path, row + 1, table, harvest);
      },
      [&] {
        merge(harvest.snake, opened);
        if (list_ != nullptr && opened.cells == harvest.snake.cells) harvest.endings.push_back(opened);
      });
}

void PrunedSweep::gather(const Harvest& harvest) {
  work_ += harvest.work;
  for (const auto& [frontier, path] : harvest.states) {
    const auto [index, is_new] = next_.insert(frontier, path);
    if (!is_new) merge(next_[index].data, path);
    if (list_ != nullptr && path.cells == next_[index].data.cells)
      list_->add({index, path.origin.parent, path.origin.opened, path.cells});
  }
  for (const Path& path : harvest.endings)
    list_->add_ending({0, path.origin.parent, path.origin.opened, path.cells});
  const std::size_t states = layer_.size() + next_.size();
  if (origin_bytes_ + (list_ != nullptr ? list_->bytes() : 0) +
          static_cast<double>(states * States::bytes_per_state) >
      memory_) {
    throw ResourceError("the sweep's {} states outgrow the {} that the tables leave; raise --memory", states,
                        format_bytes(memory_));
  }
  const Path& snake = harvest.snake;
  if (snake.cells == best_.cells) best_.count = capped_sum(best_.count, snake.count);
  if (snake.cells <= best_.cells) return;

  best_ = {snake.cells, snake.count, CellFlags(columns_.board().size.cells())};
  threshold_ = std::max(threshold_, snake.cells + (counts_ ? 0 : 1));
  Origin origin = snake.origin;
  for (int column = column_; column >= 0; --column) {
    for (int row = 0; row < columns_.height(); ++row)
      best_.snake[columns_.cell(row, column)] = origin.opened >> row & 1;
    if (column > 0) origin = origins_[column - 1][origin.parent];
  }
}

void PrunedSweep::end_column() {
  std::swap(layer_, next_);
  std::vector<Origin>& origins = origins_.emplace_back(layer_.size());
  for (std::size_t index = 0; index < layer_.size(); ++index) origins[index] = layer_[index].data.origin;
  origin_bytes_ += static_cast<double>(origins.size() * sizeof(Origin));
  if (list_ != nullptr) list_->end_column();
  ++column_;
  begin_column();
}

}  // namespace longmaze
