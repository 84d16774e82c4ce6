#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace longmaze {

inline constexpr std::size_t largest_file = std::size_t{256} << 20;

/// The bytes of a file; "-" is standard input. Throws InputError if it is unreadable or too large.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes = largest_file);

/// Throws InputError unless `write_file` can be expected to work. Creates the missing folders.
void require_writable(const std::filesystem::path& path);

/// Replaces a file so that it is whole at every instant: writes beside it, syncs, then renames.
/// Its mode and any link to it stay. Throws ResourceError, and leaves the old file, on failure.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Keeps other processes from working on one file. The system lets go when the holder dies.
class FileLock {
 public:
  /// Throws InputError if another process holds `path`.
  explicit FileLock(const std::filesystem::path& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  std::filesystem::path lock_path_;
  int descriptor_ = -1;
};

/// Whether a FileLock on the file is held, by this process or another.
bool is_locked(const std::filesystem::path& path);

}  // namespace longmaze
