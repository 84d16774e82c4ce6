#pragma once

#include "search/exact/snake_list.hpp"
#include "search/exact/table_store.hpp"
#include "search/sweep/state_set.hpp"

namespace longmaze {

/// A number of snakes. Sums stop at the largest value, which stands for "too many".
using Count = std::uint64_t;

/// One pass of the real sweep, which keeps only the states that the relaxed tables allow to reach a
/// threshold. So few survive that it goes a whole column at a time.
class PrunedSweep {
 public:
  struct Best {
    int cells = 0;
    Count count = 0;
    CellFlags snake;
  };

  /// Finds the longest snake if that has at least `threshold` cells, and then with `counts` all that tie.
  /// It may come across shorter ones. `memory` is for its states. A `list` is filled with the ties.
  PrunedSweep(const Columns& columns, TableStore& tables, int threshold, bool counts, double memory,
              SnakeList* list);

  /// Returns false when the pass is over. Throws ResourceError if the states outgrow the memory.
  bool step();

  int column() const { return column_; }
  const Best& best() const { return best_; }
  std::int64_t work() const { return work_; }

 private:
  /// A column's cells, and the state before it.
  struct Origin {
    std::uint32_t opened = 0;
    std::uint32_t parent = 0;
  };

  struct Path {
    int cells = 0;
    Origin origin;
    Count count = 1;
  };

  using States = StateSet<4, Path>;

  /// What grows from some states in one column.
  struct Harvest {
    std::vector<States::State> states;
    Path snake;
    std::vector<Path> endings;  // only for a list
    std::int64_t work = 0;
  };

  static void merge(Path& path, const Path& other);

  void begin_column();
  void extend(const ColumnFrontier& frontier, Path path, int row, const WallTable* table,
              Harvest& harvest) const;
  void gather(const Harvest& harvest);
  void end_column();

  const Columns& columns_;
  TableStore& tables_;
  int threshold_;
  bool counts_;
  double memory_;
  SnakeList* list_;
  int last_fixed_end_ = -1;  // in sweep order

  int column_ = 0;
  std::vector<Step> steps_;
  std::size_t next_state_ = 0;
  States layer_;
  States next_;
  std::vector<std::vector<Origin>> origins_;  // by column and state
  double origin_bytes_ = 0;
  Best best_;
  std::int64_t work_ = 0;
};

}  // namespace longmaze
