#include "core/support/files.hpp"
#include "tests/support/program.hpp"

namespace longmaze {
namespace {

using testing::HasSubstr;
using ProveCommand = ProgramTest;
using RecordsCommand = ProgramTest;

TEST_F(ProveCommand, WhatNoMethodTakesIsRefusedByName) {
  expect_refusal("prove --size 5x5 --entrance border", "--entrance");
  expect_refusal("prove --size 200x200 --walls 3", "more than 16384 cells");
  expect_refusal("prove --size 30x30 --moves 8 --corners one", "more than 256 walls");
  expect_refusal("prove --size 5x5 --walls 3 --count", "a wall budget");
  expect_refusal("prove --theorem --size 5x5", "takes no --size");
}

TEST_F(ProveCommand, TooLittleMemoryIsRefusedWithAnEstimate) {
  for (const char* problem : {"--size 20x20 --count", "--size 300x300 --count", "--height 14"}) {
    const Outcome outcome = run(fmt::format("prove {} --memory 100M", problem));
    EXPECT_EQ(outcome.code, 3);
    EXPECT_THAT(outcome.err, HasSubstr("needs about"));
  }
  EXPECT_THAT(run("prove --size 26x26 --count").err, testing::Not(HasSubstr("raise --memory")));
}

TEST_F(ProveCommand, ALargeBoxGetsAGrownSeedAndItsBound) {
  const Json proof = run_json("prove --size 20x20");
  EXPECT_EQ(proof["score"], 250);  // as the full sweep finds
  EXPECT_EQ(proof["method"], "border");
  EXPECT_EQ(proof["proven"], true);
}

TEST_F(ProveCommand, AnUnfinishedProofClaimsNothingAndGoesOnForItsOwnProblemOnly) {
  write("map.txt", "S...........\n............\n......1.....\n............\n............\n...........G\n");
  const Json unfinished = run_json("prove map.txt --walls 20 --time 0.2s --out best.json");
  EXPECT_EQ(unfinished["proven"], false);
  EXPECT_TRUE(unfinished["upper_bound"].is_null());
  EXPECT_THAT(run("prove map.txt --walls 20 --time 0.1s --out best.json").err, HasSubstr("Resuming after"));
  expect_refusal("prove map.txt --walls 2 --out best.json", "--force");
  EXPECT_THAT(run("prove map.txt --walls 2 --out best.json --force").err, HasSubstr("for another problem"));
  EXPECT_EQ(parse_json(read("best.json"))["proven"], true);
  EXPECT_FALSE(std::filesystem::exists(path("best.json.branches")));
}

TEST_F(ProveCommand, ASweepThatRunsOutOfTimeGivesAnHonestBound) {
  const Json proof = run_json("prove --size 60x17 --time 0.2s");
  EXPECT_EQ(proof["proven"], false);
  EXPECT_GT(proof["upper_bound"], proof["score"]);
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

TEST_F(RecordsCommand, AFalseBoundIsNeitherAddedNorPassed) {
  write("short.txt", "S....\n.....\n.....\n.....\n.....\n");
  run_json("records add short.txt --dir book");
  Json record = run_json("records show 5x5 --dir book");
  record.update({{"upper_bound", 8}, {"proven", true}});
  write("book/5x5.json", json_line(record));
  EXPECT_THAT(run("records check --dir book").out,
              HasSubstr("'upper_bound' of 8 is false: a layout scores 16"));
  expect_refusal("records add book/5x5.json --dir other", "is false");
  run_json("prove --size 5x5 --out best.json");
  expect_refusal("records add best.json --dir book", "is false");
  record["upper_bound"] = 7;
  write("below.json", json_line(record));
  expect_refusal("records add below.json --dir other", "above its 'upper_bound'");
}

TEST_F(RecordsCommand, AReadyProblemHasARecordUnderItsName) {
  const Json found = run_json("search gem-td --evals 300 --seed 1 --out run.json");
  run_json("records add run.json --dir book");
  Json record = run_json("records show gem-td --dir book");
  EXPECT_EQ(record["score"], found["score"]);
  EXPECT_THAT(run("records list --dir book").out, HasSubstr("best known to us"));
  EXPECT_EQ(run("records check --dir book").code, 0);
  record.update({{"upper_bound", record["score"]}, {"proven", true}});
  write("book/gem-td.json", json_line(record));
  EXPECT_EQ(run("records check --dir book --time 0.1s").code, 1);
  run_json("search gem-td --walls 5 --evals 300 --out other.json");
  expect_refusal("records add other.json --dir book", "ready problems as they are");
}

TEST_F(RecordsCommand, AGraphHasARecordUnderItsFilesName) {
  write("ring.edges", "a b\nb c\nc d\nd e\ne a\n");
  run_json("prove ring.edges --grid graph --out ring.json");
  run_json("records add ring.json --dir book");
  EXPECT_EQ(run_json("records show ring --dir book")["score"], 3);
  EXPECT_EQ(run("records check --dir book").code, 0);
  write("line.edges", "a b\nb c\nc d\nd e\n");
  run_json("prove line.edges --grid graph --out ring.json --force");
  expect_refusal("records add ring.json --dir book", "another graph");
}

TEST_F(RecordsCommand, TheDocsShowTheTableAsItIs) {
  EXPECT_THAT(read_file(LONGMAZE_SOURCE_DIR "/docs/records.md"), testing::EndsWith(run("records list").out));
}

}  // namespace
}  // namespace longmaze
