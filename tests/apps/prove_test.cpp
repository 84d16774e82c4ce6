#include "core/support/files.hpp"
#include "tests/support/program.hpp"

namespace longmaze {
namespace {

using testing::HasSubstr;
using ProveCommand = ProgramTest;
using RecordsCommand = ProgramTest;

TEST_F(ProveCommand, WhatIsNoSnakeIsRefusedByName) {
  write("waypoint.txt", "S.1.G\n");
  write("floor.txt", "S._.G\n");
  expect_refusal("prove waypoint.txt", "waypoints");
  expect_refusal("prove floor.txt", "unbuildable floor");
  expect_refusal("prove --size 5x5 --walls 3", "a wall budget");
  expect_refusal("prove --size 5x5 --moves 8", "8 moves");
}

TEST_F(ProveCommand, TooLittleMemoryIsRefusedWithAnEstimate) {
  for (const char* problem : {"--size 20x20", "--size 300x300", "--height 14"}) {
    const Outcome outcome = run(fmt::format("prove {} --memory 100M", problem));
    EXPECT_EQ(outcome.code, 3);
    EXPECT_THAT(outcome.err, HasSubstr("needs about"));
  }
}

TEST_F(ProveCommand, AHeightGetsItsFormula) {
  EXPECT_THAT(run("prove --height 4").out,
              HasSubstr("floor((8w + 1) / 3), for every width w >= 5.\nProven."));
}

TEST_F(RecordsCommand, OnlyABetterLayoutIsAddedAndAFalseOneFailsTheCheck) {
  write("short.txt", "S..\n...\n...\n");
  EXPECT_EQ(run("records add short.txt --dir book").code, 0);
  run_json("prove --size 3x3 --out best.json");
  EXPECT_EQ(run("records add best.json --dir book").code, 0);
  EXPECT_EQ(run("records add short.txt --dir book").code, 1);
  Json record = run_json("records show 3x3 --dir book");
  EXPECT_EQ(record["proven"], true);
  EXPECT_EQ(run("records check --dir book").code, 0);
  record["score"] = record["upper_bound"] = 7;
  write("book/3x3.json", json_line(record));
  EXPECT_EQ(run("records check --dir book").code, 1);
}

TEST_F(RecordsCommand, TheDocsShowTheTableAsItIs) {
  EXPECT_THAT(read_file(LONGMAZE_SOURCE_DIR "/docs/records.md"), testing::EndsWith(run("records list").out));
}

}  // namespace
}  // namespace longmaze
