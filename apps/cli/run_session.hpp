#pragma once

#include <filesystem>
#include <memory>

#include "apps/cli/command.hpp"
#include "core/support/files.hpp"
#include "search/run/driver.hpp"
#include "search/run/run_store.hpp"

namespace longmaze {

/// The cluster that this process belongs to; null except in longmaze-mpi.
Cluster*& current_cluster();

/// This process's share of the workers.
Island current_island();

Option checkpoint_option();

/// One call of `search` or `resume`: progress, checkpoints, signals and the report.
/// In a cluster only the first process writes and prints.
class RunSession {
 public:
  explicit RunSession(const Arguments& arguments);

  /// With "-" for a path, the run is not saved but printed at its end.
  void claim(const std::filesystem::path& path, bool may_replace);

  /// Returns the exit code.
  int conduct(Run& run) const;

 private:
  const Arguments& arguments_;
  int threads_;
  double checkpoint_interval_;
  std::filesystem::path path_;
  std::unique_ptr<FileLock> lock_;
};

}  // namespace longmaze
