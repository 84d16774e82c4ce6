// Runs the built program as a user would, in a folder of its own.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/types.h>

#include <filesystem>
#include <string>

#include "core/formats/json.hpp"

namespace longmaze {

struct Outcome {
  int code = 0;  // 128 + the signal, if one ended the process
  std::string out;
  std::string err;

  Json json() const { return parse_json(out); }
};

class ProgramTest : public testing::Test {
 protected:
  ProgramTest();
  ~ProgramTest() override;

  std::filesystem::path path(const std::string& name) const { return folder_ / name; }
  void write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const;

  /// Starts `longmaze ARGUMENTS` through the shell, after the shell commands in `prelude`.
  pid_t start(const std::string& arguments, const std::string& prelude = "") const;
  Outcome finish(pid_t process) const;
  Outcome run(const std::string& arguments, const std::string& prelude = "") const {
    return finish(start(arguments, prelude));
  }

  /// The JSON output of a command that must succeed.
  Json run_json(const std::string& arguments) const;

  /// Expects exit code 2 and a message that contains `cause`.
  void expect_refusal(const std::string& arguments, const std::string& cause) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace longmaze
