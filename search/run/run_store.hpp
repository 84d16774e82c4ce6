// Runs on disk: opening them, claiming their files, and going on with them.
#pragma once

#include <filesystem>
#include <memory>

#include "core/support/files.hpp"
#include "search/run/run.hpp"

namespace longmaze {

Json read_run_file(const std::string& file);

/// Throws InputError, naming the file, unless it holds a sound run.
std::unique_ptr<Run> load_run(const std::string& file, Island island = {});

/// Checks that a file can be written, is not in use and, unless `may_replace`, does not exist. Holds it from
/// then on.
std::unique_ptr<FileLock> claim_output(const std::filesystem::path& path, bool may_replace);

/// The limits under which a run goes on for `more`. A target alone leaves the stored budget as it is, unless
/// that is spent. A stored target stays until it is reached.
Limits extended_limits(const Run& run, Limits more);

}  // namespace longmaze
