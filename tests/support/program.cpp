#include "tests/support/program.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <fstream>

#include "core/support/files.hpp"

namespace longmaze {

ProgramTest::ProgramTest() {
  std::string name = std::filesystem::temp_directory_path() / "longmaze-test-XXXXXX";
  folder_ = ::mkdtemp(name.data());
}

ProgramTest::~ProgramTest() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void ProgramTest::write(const std::string& name, std::string_view bytes) const {
  std::ofstream(path(name), std::ios::binary) << bytes;
}

std::string ProgramTest::read(const std::string& name) const { return read_file(path(name)); }

pid_t ProgramTest::start(const std::string& arguments, const std::string& prelude) const {
  std::string script = fmt::format("cd '{}'; exec </dev/null >.out$$ 2>.err$$\n{}\nexec '{}' {}",
                                   folder_.string(), prelude, LONGMAZE_PROGRAM, arguments);
  std::string shell = "/bin/sh";
  std::string flag = "-c";
  const std::array<char*, 4> words = {shell.data(), flag.data(), script.data(), nullptr};
  pid_t process = 0;
  EXPECT_EQ(::posix_spawn(&process, shell.c_str(), nullptr, nullptr, words.data(), environ), 0);
  return process;
}

Outcome ProgramTest::finish(pid_t process) const {
  int status = 0;
  ::waitpid(process, &status, 0);
  const auto captured = [&](std::string_view stream) {
    const std::string name = fmt::format(".{}{}", stream, process);
    return std::filesystem::exists(path(name)) ? read(name) : "";
  };
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), captured("out"), captured("err")};
}

Json ProgramTest::run_json(const std::string& arguments) const {
  const Outcome outcome = run(arguments + " --json");
  EXPECT_EQ(outcome.code, 0) << arguments << '\n' << outcome.err;
  return outcome.json();
}

void ProgramTest::expect_refusal(const std::string& arguments, const std::string& cause) const {
  const Outcome outcome = run(arguments);
  EXPECT_EQ(outcome.code, 2) << arguments;
  EXPECT_THAT(outcome.err, testing::HasSubstr(cause)) << arguments;
}

}  // namespace longmaze
