#include "search/support/machine.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// A positive number among a file's words. "max" and -1 mean no limit.
std::optional<double> number_in_file(const std::filesystem::path& path, int words_before = 0) {
  std::ifstream file(path);
  std::string word;
  for (int index = 0; index <= words_before; ++index) {
    if (!(file >> word)) return std::nullopt;
  }
  const std::optional<double> number = to_number(word);
  return number > 0 ? number : std::nullopt;
}

void tighten_limit(std::optional<double>& limit, std::optional<double> other) {
  if (other && (!limit || other < limit)) limit = other;
}

void add_group_limits(const std::filesystem::path& group, GroupLimits& limits) {
  for (const char* file : {"memory.max", "memory.high", "memory.limit_in_bytes"})
    tighten_limit(limits.bytes, number_in_file(group / file));
  for (const auto& [quota, period] :
       {std::pair(number_in_file(group / "cpu.max"), number_in_file(group / "cpu.max", 1)),
        {number_in_file(group / "cpu.cfs_quota_us"), number_in_file(group / "cpu.cfs_period_us")}}) {
    if (quota && period) tighten_limit(limits.cores, *quota / *period);
  }
}

double page_bytes() { return static_cast<double>(::sysconf(_SC_PAGESIZE)); }

/// What ulimit -v and -d leave. Libraries and stacks count against them, although they take little memory.
std::optional<double> free_address_space() {
  std::optional<double> bytes;
  for (const auto& [resource, field] : {std::pair(RLIMIT_AS, 0), {RLIMIT_DATA, 5}}) {
    rlimit limit{};
    if (::getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) continue;
    const double used = number_in_file("/proc/self/statm", field).value_or(0) * page_bytes();
    tighten_limit(bytes, std::max(static_cast<double>(limit.rlim_cur) - used, 0.0));
  }
  return bytes;
}

}  // namespace

GroupLimits control_group_limits(const std::filesystem::path& root) {
  GroupLimits limits;
  std::ifstream groups(root / "proc/self/cgroup");
  // Each line is NUMBER:CONTROLLERS:PATH. A container sees only the end of that path, as its top folder.
  for (std::string line; std::getline(groups, line);) {
    const std::vector<std::string_view> parts = split(line, ':');
    if (parts.size() < 3) continue;
    std::filesystem::path group = root / "sys/fs/cgroup" / parts[1];
    add_group_limits(group, limits);
    const std::filesystem::path below =
        std::filesystem::path(line.substr(parts[2].data() - line.data())).relative_path();
    for (const std::filesystem::path& name : below) add_group_limits(group /= name, limits);
  }
  return limits;
}

std::int64_t default_proof_memory() {
  std::optional<double> granted = control_group_limits().bytes;
  tighten_limit(granted, free_address_space());
  const double machine = static_cast<double>(::sysconf(_SC_PHYS_PAGES)) * page_bytes();
  return std::llround(std::min(machine / 2, 0.75 * granted.value_or(machine)));
}

int supported_threads(int cores) {
  // Each thread reserves 64 MB for its heap, and together they should leave most of the space free.
  constexpr double space_for_thread = 256 << 20;
  std::optional<double> threads = cores;
  if (const std::optional<double> quota = control_group_limits().cores)
    tighten_limit(threads, std::ceil(*quota));
  if (const std::optional<double> space = free_address_space())
    tighten_limit(threads, *space / space_for_thread);
  return std::max(static_cast<int>(threads.value_or(1)), 1);
}

}  // namespace longmaze
