#include "search/compare/outside.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "core/formats/encoding.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/score/reference.hpp"
#include "core/support/files.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"
#include "search/support/stopwatch.hpp"

namespace longmaze {
namespace {

constexpr off_t most_printed = off_t{16} << 20;

/// A file in memory that takes one of a process's streams, so that the process never waits for a reader.
class Capture {
 public:
  Capture() : descriptor_(::memfd_create("longmaze", MFD_CLOEXEC)) {
    if (descriptor_ < 0) throw ResourceError("an outside command's output cannot be kept");
  }
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;
  ~Capture() { ::close(descriptor_); }

  int descriptor() const { return descriptor_; }
  off_t size() const {
    struct stat status{};
    return ::fstat(descriptor_, &status) == 0 ? status.st_size : 0;
  }
  std::string text() const {
    std::string bytes(std::min(size(), most_printed), '\0');
    bytes.resize(std::max<ssize_t>(::pread(descriptor_, bytes.data(), bytes.size(), 0), 0));
    return bytes;
  }

 private:
  int descriptor_;
};

/// Starts a process in a group of its own. Throws InputError if it cannot be started.
pid_t spawn(std::vector<std::string> words, const std::filesystem::path& folder, const Capture& out,
            const Capture& errors) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, out.descriptor(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors.descriptor(), STDERR_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  pid_t process = 0;
  const int error =
      ::posix_spawnp(&process, pointers.front(), &actions, &attributes, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (error != 0)
    throw InputError("'{}' cannot be started in {}: {}", printable(words.front()), folder.string(),
                     std::generic_category().message(error));
  return process;
}

/// It stays a zombie, so that its group's number cannot go to another process.
bool has_ended(pid_t process) {
  siginfo_t news{};
  return ::waitid(P_PID, process, &news, WEXITED | WNOHANG | WNOWAIT) != 0 || news.si_pid != 0;
}

/// Rows like the problem file's `grid`, or a JSON object with a layout's keys.
Scored printed_layout(const Problem& problem, std::string_view text) {
  if (text.empty()) throw InputError("there is none");
  Json object = text.starts_with('{') ? parse_json(text) : Json();
  if (object.is_null()) {
    for (const std::string_view row : split(text, '\n')) object["grid"].push_back(trim(row));
  }
  Layout layout = with_start(problem, layout_from_json(problem, object));
  const Verdict verdict = judge(problem, layout);
  if (!verdict.score) throw InputError("it is {}", verdict.failure);
  return {*verdict.score, std::move(layout)};
}

}  // namespace

OutsideResult run_outside(const OutsideCommand& command, const Problem& problem,
                          const std::filesystem::path& problem_file, std::int64_t seed, double seconds,
                          const StopToken& stop) {
  std::vector<std::string> words = command.words;
  words.insert(words.end(),
               {std::filesystem::absolute(problem_file), std::to_string(seed), fmt::format("{}", seconds)});
  const double deadline = 1.1 * seconds + 1;  // an interpreter needs time to start
  const Capture out;
  const Capture errors;
  const Stopwatch watch;
  const pid_t process = spawn(words, command.folder, out, errors);
  const auto is_flooding = [&] { return std::max(out.size(), errors.size()) > most_printed; };
  while (!has_ended(process) && watch.seconds() < deadline && !is_flooding() && !stop.is_requested())
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  OutsideResult result = {.seconds = watch.seconds()};
  const bool overran = !has_ended(process);
  ::kill(-process, SIGKILL);
  int status = 0;
  ::waitpid(process, &status, 0);

  if (is_flooding()) {
    result.failure = fmt::format("it printed more than {}", format_bytes(most_printed));
  } else if (overran) {
    result.failure = fmt::format("it overran, and was stopped after {}", format_seconds(deadline));
  } else if (status != 0) {
    const std::string said = errors.text();
    result.failure = WIFSIGNALED(status) ? fmt::format("it crashed with signal {}", WTERMSIG(status))
                                         : fmt::format("it ended with exit code {}", WEXITSTATUS(status));
    if (!trim(said).empty())
      result.failure += ": " + printable(split(trim(said), '\n').back().substr(0, 200));
  } else {
    try {
      result.best = printed_layout(problem, trim(out.text()));
    } catch (const InputError& error) {
      result.failure = fmt::format("its layout is refused: {}", error.what());
    }
  }
  return result;
}

}  // namespace longmaze
