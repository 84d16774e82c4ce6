#include "search/exact/table_store.hpp"

namespace longmaze {

TableStore::TableStore(const Columns& columns, int most_tables, const std::filesystem::path& side_file)
    : columns_(columns), most_tables_(most_tables), sweep_(columns.height()), work_column_(columns.count()) {
  if (!side_file.empty()) file_.emplace(side_file, columns, sweep_.table_rows());
}

const WallTable* TableStore::fetch(int column) {
  if (target_) {
    step_towards_target();
    return nullptr;
  }
  const auto held = std::ranges::find(kept_, column, &Kept::column);
  if (held != kept_.end()) return &held->table;
  for (; !kept_.empty() && kept_.back().column < column; kept_.pop_back())
    spares_.push_back(std::move(kept_.back().table));
  // A second pass begins at the first column again, and needs room to get there.
  if (std::ssize(kept_) == most_tables_) kept_.pop_back();
  choose_next_target(column);
  return nullptr;
}

WallTable TableStore::spare_table() {
  if (spares_.empty()) return WallTable(sweep_.table_rows());
  WallTable table = std::move(spares_.back());
  spares_.pop_back();
  return table;
}

void TableStore::choose_next_target(int wanted) {
  // With s free tables, gaps of s, s - 1, ... make each column at most twice; longer ways are halved.
  work_column_ = kept_.empty() ? columns_.count() : kept_.back().column;
  const int way = work_column_ - wanted;
  const int free = most_tables_ - static_cast<int>(kept_.size());
  const int gap =
      free == 1 ? way
                : std::clamp(way - free + 1, 1, std::max(free, way > free * (free + 1) / 2 ? way / 2 : 0));
  target_ = {work_column_ - gap, spare_table()};

  const int stored = file_ ? file_->first_from(target_->column) : work_column_;
  if (stored < work_column_ && file_->read(stored, target_->table)) {
    work_column_ = stored;
  } else if (kept_.empty()) {
    sweep_.fill_last_table(target_->table);
  }
}

void TableStore::step_towards_target() {
  if (work_column_ == target_->column) {
    kept_.push_back(std::move(*target_));
    target_.reset();
    return;
  }
  if (!in_column_) {
    const bool follows_kept = !kept_.empty() && kept_.back().column == work_column_;
    sweep_.begin_column(columns_.needs(work_column_ - 1), follows_kept ? kept_.back().table : target_->table,
                        target_->table);
  }
  in_column_ = sweep_.advance_column();
  if (!in_column_) --work_column_;
}

void TableStore::save() {
  for (const Kept& kept : kept_) {
    if (file_ && !file_->has(kept.column) && std::ssize(*file_) < most_tables_)
      file_->append(kept.column, kept.table);
  }
}

}  // namespace longmaze
