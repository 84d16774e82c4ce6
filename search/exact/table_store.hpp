#pragma once

#include <optional>

#include "search/exact/table_file.hpp"

namespace longmaze {

/// Hands out wall tables from the first column to the last, although each is made from the one after it.
/// If they do not all fit, some are kept and those between them are made again.
class TableStore {
 public:
  /// `most_tables` must be at least 2. `side_file` may be empty.
  TableStore(const Columns& columns, int most_tables, const std::filesystem::path& side_file);

  /// The table before that column. Until it is there, each call does a short step of work and returns null.
  const WallTable* fetch(int column);

  const RelaxedSweep& sweep() const { return sweep_; }

  /// The column that was finished last.
  int front() const { return work_column_; }

  std::size_t tables_on_file() const { return file_ ? file_->size() : 0; }

  /// Appends the kept tables that the side file lacks, as long as it stays smaller than they may be in
  /// memory.
  void save();

 private:
  struct Kept {
    int column;
    WallTable table;
  };

  WallTable spare_table();
  void choose_next_target(int wanted);
  void step_towards_target();

  const Columns& columns_;
  int most_tables_;
  RelaxedSweep sweep_;
  std::optional<TableFile> file_;
  std::vector<Kept> kept_;  // the latest column first
  std::vector<WallTable> spares_;

  // The way from the last kept table to the next one to keep. One table is enough for it: a column has read
  // all of the table after it before it writes any of its own.
  std::optional<Kept> target_;
  int work_column_;
  bool in_column_ = false;
};

}  // namespace longmaze
