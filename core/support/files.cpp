#include "core/support/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <tuple>
#include <utility>

#include "core/support/error.hpp"

namespace longmaze {
namespace {

namespace fs = std::filesystem;

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const fs::path& path, int flags) : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (valid()) ::close(number_);
  }
  bool valid() const { return number_ >= 0; }
  int number() const { return number_; }
  int release() { return std::exchange(number_, -1); }

 private:
  int number_;
};

std::string system_reason() { return std::generic_category().message(errno); }

/// Where a symbolic link leads, so that replacing the file keeps the link.
fs::path final_target(const fs::path& path) {
  std::error_code error;
  fs::path target = fs::weakly_canonical(fs::absolute(path, error), error);
  // That stops at a link to a file that does not exist yet.
  constexpr int most_links = 40;
  std::error_code missing;
  for (int links = 0; links < most_links && !error && fs::is_symlink(target, missing); ++links)
    target = fs::weakly_canonical(target.parent_path() / fs::read_symlink(target, error), error);
  return error ? path : target;
}

/// The name is fixed, so that the next write clears away what a killed process left.
fs::path hidden_sibling(const fs::path& path, std::string_view ending) {
  const fs::path target = final_target(path);
  return target.parent_path() / fmt::format(".{}.{}", target.filename().string(), ending);
}

/// Gives a new file the mode and, as far as this user may, the owner of the one that it will replace.
void copy_access(const fs::path& old_file, const Descriptor& file) {
  struct stat old{};
  if (::stat(old_file.c_str(), &old) != 0) return;
  if (::fchown(file.number(), old.st_uid, old.st_gid) != 0)
    std::ignore = ::fchown(file.number(), -1, old.st_gid);
  ::fchmod(file.number(), old.st_mode & ACCESSPERMS);
}

bool write_and_sync(const fs::path& path, std::string_view bytes, const fs::path& replaced) {
  ::unlink(path.c_str());
  const Descriptor file(path, O_WRONLY | O_CREAT | O_EXCL);
  if (!file.valid()) return false;
  copy_access(replaced, file);
  while (!bytes.empty()) {
    const ssize_t written = ::write(file.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return ::fsync(file.number()) == 0;
}

bool is_special_file(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored) && !fs::is_regular_file(path, ignored);
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t most_bytes) {
  const Descriptor file = path == "-" ? Descriptor(::dup(STDIN_FILENO)) : Descriptor(path, O_RDONLY);
  const auto unreadable = [&] {
    return InputError("{}: cannot be read: {}", path.string(), system_reason());
  };
  const auto check_size = [&](std::size_t size) {
    if (size > most_bytes)
      throw InputError("{}: larger than the limit of {} MB", path.string(), most_bytes >> 20);
  };
  struct stat status{};
  if (!file.valid() || ::fstat(file.number(), &status) != 0) throw unreadable();
  check_size(status.st_size);

  std::string bytes;
  bytes.reserve(status.st_size);
  std::array<char, 1 << 16> block{};
  while (const ssize_t count = ::read(file.number(), block.data(), block.size())) {
    if (count < 0) throw unreadable();
    check_size(bytes.size() + count);
    bytes.append(block.data(), count);
  }
  return bytes;
}

void require_writable(const fs::path& path) {
  if (!path.has_filename() || is_special_file(path)) {
    throw InputError("'{}' cannot be written: it is a folder or a device; name a file", path.string());
  }
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  const fs::path probe = hidden_sibling(path, fmt::format("{}", ::getpid()));
  const bool read_only = ::access(path.c_str(), W_OK) != 0 && errno != ENOENT;
  if (error || read_only || !Descriptor(probe, O_WRONLY | O_CREAT | O_NOFOLLOW).valid()) {
    throw InputError("{}: cannot be written: {}; choose another place", path.string(),
                     error ? error.message() : system_reason());
  }
  ::unlink(probe.c_str());
}

void write_file(const fs::path& path, std::string_view bytes) {
  if (is_special_file(path)) throw ResourceError("{}: cannot be written: it is no plain file", path.string());
  const fs::path target = final_target(path);
  const fs::path temporary = hidden_sibling(path, "tmp");
  if (!write_and_sync(temporary, bytes, target) || ::rename(temporary.c_str(), target.c_str()) != 0) {
    const std::string reason = system_reason();
    ::unlink(temporary.c_str());
    throw ResourceError("{}: cannot be written: {}", path.string(), reason);
  }
  // The new name survives a power cut only once its folder is synced. Some file systems cannot do that.
  if (const Descriptor folder(target.parent_path(), O_RDONLY); folder.valid()) ::fsync(folder.number());
}

// The lock sits on a file of its own, because every write replaces the guarded file.
FileLock::FileLock(const fs::path& path) : lock_path_(hidden_sibling(path, "lock")) {
  while (descriptor_ < 0) {
    Descriptor file(lock_path_, O_RDWR | O_CREAT | O_NOFOLLOW);
    if (!file.valid()) throw InputError("{}: cannot be locked: {}", path.string(), system_reason());
    // Other failures mean a file system without locks, as on some clusters. Work goes on unguarded there.
    if (::flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      throw InputError("{}: in use by another longmaze process; stop that one or choose another file",
                       path.string());
    }
    // The last holder may have removed the lock file after we opened it.
    struct stat status{};
    if (::fstat(file.number(), &status) != 0 || status.st_nlink > 0) descriptor_ = file.release();
  }
}

FileLock::~FileLock() {
  ::unlink(lock_path_.c_str());
  ::close(descriptor_);
}

bool is_locked(const fs::path& path) {
  const Descriptor file(hidden_sibling(path, "lock"), O_RDONLY | O_NOFOLLOW);
  return file.valid() && ::flock(file.number(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace longmaze
