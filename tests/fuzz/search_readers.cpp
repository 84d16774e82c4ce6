#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "core/formats/json.hpp"
#include "search/compare/suite.hpp"
#include "search/run/driver.hpp"
#include "tests/fuzz/readers.hpp"

namespace longmaze {
namespace {

/// The bytes as a file, alone in a folder of this process.
std::string as_file(std::string_view bytes) {
  const auto folder = std::filesystem::temp_directory_path() / fmt::format("longmaze-fuzz-{}", ::getpid());
  std::filesystem::create_directories(folder);
  std::ofstream(folder / "input.json", std::ios::binary) << bytes;
  return folder / "input.json";
}

}  // namespace

void fuzz_config(std::string_view bytes) {
  const Config config = Config::load(as_file(bytes));
  if (Config::from_json(config.to_json()) != config) std::abort();
}

void fuzz_suite(std::string_view bytes) {
  if (bytes.find_first_of("/\\") != std::string_view::npos) return;  // a map must not lead out of the folder
  if (read_suite(as_file(bytes)).empty()) std::abort();
}

void fuzz_run(std::string_view bytes) {
  Run run(parse_json(bytes));
  run.limits = {.seconds = run.seconds + 0.005};
  Driver().drive(run);
  try {
    if (Run(run.to_json()).best_score() != run.best_score()) std::abort();
  } catch (const InputError&) {
    std::abort();
  }
}

}  // namespace longmaze
