// What this process may use: less than the machine has, in a container or a cluster's job.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace longmaze {

struct GroupLimits {
  std::optional<double> bytes;
  std::optional<double> cores;
};

/// The tightest limits of this process's control groups and of those above them, in version 1 or 2.
/// `root` holds proc/ and sys/.
GroupLimits control_group_limits(const std::filesystem::path& root = "/");

/// Half of this machine's memory, but at most three quarters of what control groups and ulimit leave.
std::int64_t default_proof_memory();

/// As many of the cores that it may run on as its CPU quota and its address space support.
int supported_threads(int cores);

}  // namespace longmaze
