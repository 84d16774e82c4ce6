// A short, seeded stand-in for the fuzzers, which run only under Clang.
#include <gtest/gtest.h>

#include "core/support/files.hpp"
#include "core/support/random.hpp"
#include "tests/support/reading.hpp"

namespace longmaze {
namespace {

/// With a stretch dropped, doubled, or put in the place of another.
std::string damaged(std::string bytes, Random& random) {
  for (int changes = random.between(1, 3); changes > 0 && !bytes.empty(); --changes) {
    const int size = static_cast<int>(bytes.size());
    const std::string stretch = bytes.substr(random.below(size), random.between(0, 4));
    bytes.replace(random.below(size), random.percent(50) ? stretch.size() : random.between(0, 8), stretch);
  }
  return bytes;
}

TEST(DamagedFile, IsRefusedOrGivesAWholeBoard) {
  int read = 0;
  for (const auto& entry : std::filesystem::directory_iterator(LONGMAZE_SOURCE_DIR "/tests/fuzz/seeds")) {
    const std::string seed = read_file(entry.path());
    Random random(seed.size());
    for (int trial = 0; trial < 150; ++trial) {
      const std::string bytes = damaged(seed, random);
      const Rules rules = trial % 3 == 0 ? Rules() : Rules{{"grid", trial % 3 == 1 ? "graph" : "hex"}};
      SCOPED_TRACE(printable(bytes));
      message_of_refusal([&] {
        const Maze maze = parse_document(bytes, {.rules = rules}).maze;
        EXPECT_EQ(std::ssize(maze.layout.walls), maze.problem.size.cells());
        ++read;
      });
    }
  }
  EXPECT_GT(read, 100);
}

}  // namespace
}  // namespace longmaze
