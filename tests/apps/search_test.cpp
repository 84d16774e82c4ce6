#include "core/support/files.hpp"
#include "tests/support/program.hpp"

namespace longmaze {
namespace {

using testing::HasSubstr;
using SearchCommand = ProgramTest;

TEST_F(SearchCommand, WithNoArgumentsItProvesTheOriginalBoxAndSavesTheRun) {
  const Outcome outcome = run("search --evals 1e9");
  EXPECT_THAT(outcome.out, HasSubstr("125 is the maximum (proven)"));
  EXPECT_THAT(outcome.out + outcome.err, testing::Not(HasSubstr("\x1b")));
  EXPECT_EQ(run_json("score runs/*.json")["score"], 125);
}

TEST_F(SearchCommand, BadInputIsRefusedWithItsCause) {
  write("typo.json", R"({"strategy": "anneal", "hott": 2})");
  write("type.json", R"({"strategy": "anneal", "reheat": "yes"})");
  write("odd.txt", "S..\n.?.\n...\n");
  write("shut.txt", "S#G\n");
  expect_refusal("search --size 20by10", "--size: '20by10'");
  expect_refusal("search --size 513x2", "at most 512x512");
  expect_refusal("search --time soon", "not a duration");
  expect_refusal("search --evals 1.5", "--evals");
  expect_refusal("search --sead 1", "did you mean '--seed'");
  expect_refusal("search --config typo.json", "did you mean 'hot'");
  expect_refusal("search --config type.json", "'reheat' must be true or false");
  expect_refusal("search --strategy anneal --set hot=-1", "a number from");
  expect_refusal("search --strategy aneal", "did you mean 'anneal'");
  expect_refusal("search --strategy beam --walls 3", "a wall budget");
  expect_refusal("search odd.txt", "line 2");
  expect_refusal("search missing.txt", "missing.txt");
  expect_refusal("search shut.txt", "even without walls");
  EXPECT_TRUE(run("search --size 0x0 --json").json().contains("error"));
  EXPECT_FALSE(std::filesystem::exists(path("runs")));
}

TEST_F(SearchCommand, FlagsOverrideSetWhichOverridesTheConfig) {
  write("mine.json", R"({"strategy": "anneal", "hot": 2, "cold": 0.2, "moves": "flips"})");
  run_json("search --config mine.json --set hot=3 --evals 9 --out a.json");
  EXPECT_EQ(parse_json(read("a.json"))["config"]["hot"], 3);
  EXPECT_EQ(parse_json(read("a.json"))["config"]["cold"], 0.2);
  EXPECT_EQ(
      run_json("search --config mine.json --set strategy=restart --strategy climb --evals 9")["strategy"],
      "climb");
}

TEST_F(SearchCommand, EveryReadyConfigAndScheduleRuns) {
  for (const char* name :
       {"auto", "anneal", "anneal-plain", "climb", "restart", "beam", "sweep", "evolve", "race",
        "anneal --set schedule=linear", "anneal --set schedule=table --set table=1,0.2"}) {
    EXPECT_GE(run_json(fmt::format("search --size 5x5 --seed 1 --workers 1 --evals 5e4 --config {}",
                                   name))["score"],
              15)
        << name;
  }
}

TEST_F(SearchCommand, AMapsRocksStayButFromMovesThem) {
  write("maze.txt", "S#.\n.#.\n##.\n");
  EXPECT_THAT(run("search maze.txt").out, HasSubstr("Score 1, with these 4 rocks fixed; --from moves them"));
  EXPECT_EQ(run_json("search --from maze.txt")["score"], 6);
}

TEST_F(SearchCommand, ABlockedFirstLayoutIsDroppedWithAWarning) {
  write("map.txt", "SW.\n.W.\n.WG\n");
  const Outcome outcome = run("search map.txt --walls 9 --evals 2e4 --json");
  EXPECT_THAT(outcome.err, HasSubstr("starting without its walls"));
  EXPECT_EQ(outcome.json()["score"], 4);
}

TEST_F(SearchCommand, APatherySolutionScoresWhatTheSearchSays) {
  const std::string map = LONGMAZE_SOURCE_DIR "/configs/suites/maps/frozen-shortcut.txt";
  const Json found = run_json(fmt::format("search '{}' --evals 2e4", map));
  EXPECT_EQ(run_json(fmt::format("score '{}' --solution {}", map, json_line(found["solution"])))["score"],
            found["score"]);
}

TEST_F(SearchCommand, TheStoredCommandReplaysTheRun) {
  const Json first =
      run_json("search --size 12x9 --strategy anneal --set hot=0.7 --workers 3 --evals 50000 --out a.json");
  const std::string command = parse_json(read("a.json"))["command"];
  EXPECT_EQ(run_json(command.substr(command.find(' ')) + " --threads 1")["grid"], first["grid"]);
}

TEST_F(SearchCommand, MergeKeepsTheBestAndAddsTheCounts) {
  const Json weak = run_json("search --size 9x9 --strategy climb --evals 10 --out a.json");
  const Json strong = run_json("search --size 9x9 --strategy anneal --evals 90000 --out b.json");
  const Json merged = run_json("merge a.json b.json --out c.json");
  EXPECT_EQ(merged["score"], std::max(weak["score"], strong["score"]));
  EXPECT_EQ(merged["evaluations"], 90010);
  EXPECT_EQ(run_json("resume c.json --evals 990")["evaluations"], 91000);
  run_json("search --size 9x8 --out d.json");
  expect_refusal("merge a.json d.json --out e.json", "another problem");
  run_json("search --size 9x9 --moves 8 --corners one --evals 10 --out f.json");
  expect_refusal("merge a.json f.json --out e.json", "--corners one");
}

TEST_F(SearchCommand, ADrawingBesideAMapNeedsNoneOfItsMarks) {
  write("map.txt", "S.~G\nA..B\n....\n");
  write("walls.txt", "..W.\n..W.\n....\n");
  const Json found =
      run_json("search map.txt --cost '~=2' --lane SG --lane AB --from walls.txt --evals 1 --out run.json");
  EXPECT_GE(found["score"], 7 + 5);
  EXPECT_EQ(found["lanes"].size(), 2);
}

TEST_F(SearchCommand, LanesAndCostsSurviveEveryFormatOfCells) {
  write("map.txt", "S~~G\nAW.B\n....\n");
  const std::string rules = " --cost '~=2.5' --lane SG --lane AB";
  for (const std::string file : {"out.txt", "out.csv", "out.tmj"}) {
    run_json(fmt::format("export map.txt {} --out {}", rules, file));
    EXPECT_EQ(run_json(fmt::format("score {} {}", file, rules))["score"], 6 + 5) << file;
  }
}

TEST_F(SearchCommand, ReadyProblemsOpenByNameAndKeepTheirRules) {
  for (const std::string name : {"gem-td", "gem-solo", "gem-guns", "gold-field", "two-lanes", "tetromino"}) {
    const Json found = run_json("search " + name + " --walls 12 --evals 2000 --out run.json --force");
    EXPECT_EQ(found["towers"].size(), found["walls"]);
    EXPECT_EQ(parse_json(read("run.json"))["version"], 3);
    EXPECT_EQ(run_json("score run.json")["score"], found["score"]);
    EXPECT_GE(run_json("resume run.json --evals 100")["evaluations"], 2100);
  }
}

TEST_F(SearchCommand, TheSamplesOfEachVersionOpenAndGoOn) {
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(LONGMAZE_SOURCE_DIR "/tests/samples")) {
    if (entry.is_directory()) continue;
    write("run.json", read_file(entry.path()));
    const Json stored = parse_json(read("run.json"));
    EXPECT_EQ(run_json("score run.json")["score"], stored["score"]) << entry.path();
    if (stored["format"] != "longmaze-run") continue;
    const Json resumed = run_json("resume run.json --evals 1000");
    EXPECT_GE(resumed["score"], stored["score"]) << entry.path();
    EXPECT_GE(resumed["proven"], stored["proven"]) << entry.path();
    const int more = resumed["evaluations"].get<int>() - stored["evaluations"].get<int>();
    EXPECT_TRUE(more == 1000 || (resumed["proven"] == true && more >= 0)) << entry.path();
  }
}

}  // namespace
}  // namespace longmaze
