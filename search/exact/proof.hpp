#pragma once

#include "search/exact/pruned_sweep.hpp"
#include "search/sweep/job.hpp"

namespace longmaze {

struct ProofSettings {
  std::int64_t memory = 0;
  bool counts = false;
  bool lists = false;                  // needs `counts`
  std::int64_t most_work = INT64_MAX;  // past it the proof stops with the bound that it has
  std::filesystem::path side_file;
};

/// Finds the longest snake. The relaxed optimum is the first threshold of a pruned sweep, and each pass that
/// finds no snake so long proves a smaller upper bound, and lowers the threshold.
class Proof final : public Job {
 public:
  /// Throws ResourceError, with an estimate, if the memory cannot hold the tables.
  Proof(const SnakeBoard& board, const ProofSettings& settings);

  /// The least memory that a proof needs, and about the evaluations that its tables take.
  static double least_memory(Size size);
  static double table_work(Size size);

  bool step() override;

  /// The number of optimal snakes, once done. Throws ResourceError if it does not fit in 64 bits.
  Count count() const;
  /// Each of them, if the settings asked for a list.
  void for_each_snake(const std::function<void(const CellFlags&)>& visit) const;

  /// From 0 to 1 within the stage that `stage` names.
  double progress() const;
  std::string stage() const;

  TableStore& tables() { return *tables_; }

 private:
  bool begin_pass(int threshold);
  bool end_pass();

  Columns columns_;
  ProofSettings settings_;
  double state_memory_ = 0;
  std::optional<TableStore> tables_;
  std::optional<PrunedSweep> pass_;
  int threshold_ = 0;  // in cells, as are the next two
  int stride_ = 1;
  int best_cells_ = 1;
  Count count_ = 0;
  SnakeList pass_list_;
  SnakeList list_;
  std::int64_t last_pass_work_ = 0;
  std::int64_t earlier_work_ = 0;
};

}  // namespace longmaze
