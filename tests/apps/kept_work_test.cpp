// What runs, curves and orders must never lose.
#include <csignal>
#include <set>
#include <thread>

#include "core/support/files.hpp"
#include "tests/support/program.hpp"

namespace longmaze {
namespace {

using testing::HasSubstr;

class KeptWork : public ProgramTest {
 protected:
  KeptWork() { write("field.txt", "S......\n.......\n.......\n......G\n"); }

  bool has_file(const std::string& name) const { return std::filesystem::exists(path(name)); }
  Json stored(const std::string& name) const { return parse_json(read(name)); }

  void await_file(const std::string& name) const {
    for (int tries = 0; tries < 12'000 && !has_file(name); ++tries)
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    ASSERT_TRUE(has_file(name));
  }
};

TEST_F(KeptWork, AResultNeverFalls) {
  for (int seed = 1; seed <= 3; ++seed) {
    Json last =
        run_json(fmt::format("search two-lanes --walls 25 --strategy anneal --evals 20 --workers 1 --seed {} "
                             "--out run.json --force",
                             seed));
    for (int resumes = 0; resumes < 4; ++resumes) {
      const Json next = run_json("resume run.json --evals 30");
      EXPECT_GE(next["score"], last["score"]);
      EXPECT_EQ(run_json("score run.json")["score"], next["score"]);
      last = next;
    }
  }
}

TEST_F(KeptWork, AnEarlierResultInAStoredRunBecomesItsResult) {
  run_json("search --size 6x6 --out best.json");
  run_json("search --size 6x6 --strategy climb --evals 1 --workers 1 --seed 1 --out run.json");
  Json file = stored("run.json");
  ASSERT_LT(file["score"], 23);
  file["earlier_result"] = {{"score", 23}, {"grid", stored("best.json")["grid"]}};
  write("run.json", json_line(file));
  for (const char* command : {"score run.json", "status run.json", "resume run.json --evals 1"})
    EXPECT_EQ(run_json(command)["score"], 23) << command;
}

TEST_F(KeptWork, ANewTargetLeavesTheStoredBudget) {
  run_json("search --size 9x9 --strategy anneal --time 8h --target 20 --out run.json");
  EXPECT_GE(run_json("resume run.json --target 40")["score"], 40);
  EXPECT_EQ(stored("run.json")["limits"]["seconds"], 8 * 3600);
}

TEST_F(KeptWork, AResumedMergeRemembersItsParts) {
  run_json("search --size 7x7 --strategy anneal --workers 1 --seed 1 --evals 100 --out a.json");
  run_json("search --size 7x7 --strategy anneal --workers 1 --seed 2 --evals 50 --out b.json");
  run_json("merge a.json b.json --out all.json");
  run_json("resume all.json --evals 7");
  EXPECT_EQ(run_json("merge all.json a.json b.json --out again.json")["evaluations"], 157);
  run_json("resume all.json --evals 3");
  EXPECT_EQ(run_json("merge again.json all.json b.json --out last.json")["evaluations"], 160);
}

TEST_F(KeptWork, AnotherProgramVersionKeepsTheStateAndAnotherStateKeepsTheBound) {
  const Json proven =
      run_json("search field.txt --walls 3 --strategy branch --evals 1e6 --workers 1 --out run.json");
  ASSERT_EQ(proven["proven"], true);
  const Json file = stored("run.json");
  for (const std::vector<std::string>& changed :
       {std::vector<std::string>{"program_version"}, {"state_version"}, {"state_version", "bound_seal"}}) {
    Json other = file;
    for (const std::string& key : changed) other.erase(key);
    if (changed.front() == "state_version") other["config"]["a_parameter_that_is_gone"] = 1;
    write("other.json", json_line(other));
    EXPECT_EQ(run_json("resume other.json")["upper_bound"], proven["score"]) << changed.back();
    EXPECT_EQ(stored("other.json")["chains"] == file["chains"], changed.front() == "program_version");
  }
}

TEST_F(KeptWork, StatusTellsALiveRunFromAnEndedOne) {
  const pid_t process = start("search --size 12x12 --strategy anneal --time 100s --out run.json --json");
  await_file("run.json");
  EXPECT_EQ(run_json("status run.json")["live"], true);
  ::kill(process, SIGTERM);
  const Json result = finish(process).json();
  const Json status = run_json("status run.json");
  EXPECT_EQ(status["live"], false);
  for (const char* key : {"score", "upper_bound", "evaluations"}) EXPECT_EQ(status[key], result[key]);
  EXPECT_EQ(status["last_improvement"]["score"], result["score"]);
  expect_refusal("status field.txt", "not a run file");
}

TEST_F(KeptWork, ACurveOverwritesNothingOfAnothers) {
  const std::string curve = "curve field.txt --evals 3000 --out c --walls ";
  std::filesystem::create_directory(path("c"));
  write("c/walls-2.json", "mine");
  expect_refusal(curve + "1-3", "walls-2.json: exists already");
  EXPECT_EQ(read("c/walls-2.json"), "mine");
  run_json(curve + "1-3 --force");
  expect_refusal("curve c/walls-2.json --evals 3000 --out c --walls 1-3", "the input");
  {
    const FileLock search(path("c/walls-3.json"));
    expect_refusal(curve + "1-3 --force", "in use");
  }
  run_json("search field.txt --evals 10 --out c/walls-9.json");
  run_json(curve + "4,5 --force");
  EXPECT_FALSE(has_file("c/walls-1.json"));
  EXPECT_TRUE(has_file("c/walls-4.json") && has_file("c/walls-9.json"));
}

TEST_F(KeptWork, AStoppedOrKilledCurveEndsLikeAnUnbrokenOne) {
  const std::string curve = "curve two-lanes --walls 20-40:10 --evals 6e4 --seed 3 --workers 2 --json --out ";
  run_json(curve + "whole");
  for (const auto& [signal, file] : {std::pair(SIGTERM, "cut/curve.json"), {SIGKILL, "cut/walls-20.json"}}) {
    const pid_t process = start(curve + "cut");
    await_file(file);
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    ::kill(process, signal);
    finish(process);
  }
  run_json(curve + "cut");
  for (const std::string file : {"curve.csv", "walls-20.json", "walls-40.json"})
    EXPECT_EQ(read("cut/" + file), read("whole/" + file));
  const Json before = run_json(curve + "cut")["budgets"];
  const Json after = run_json("curve two-lanes --walls 20-40:10 --evals 50 --out cut")["budgets"];
  for (std::size_t index = 0; index < before.size(); ++index)
    EXPECT_GE(after[index]["score"], before[index]["score"]);
}

TEST_F(KeptWork, AStoppedOrderIsShownAndGoesOn) {
  const Json maze = run_json("search two-lanes --walls 20 --evals 2000 --seed 1 --out maze.json");
  const pid_t process = start("order maze.json --per-round 2 --time 100s --out plan.json --json");
  await_file("plan.json.unfinished");
  ::kill(process, SIGTERM);
  const Outcome stopped = finish(process);
  EXPECT_EQ(stopped.code, 128 + SIGTERM);
  EXPECT_EQ(stored("plan.json")["rounds"].back()["score"], maze["score"]);
  const Outcome again = run("order maze.json --per-round 2 --evals 1 --out plan.json --json");
  EXPECT_THAT(again.err, HasSubstr("Going on"));
  EXPECT_EQ(again.json()["sum"], stopped.json()["sum"]);
  EXPECT_FALSE(has_file("plan.json.unfinished"));
}

TEST_F(KeptWork, EachCountedSnakeIsListedOnce) {
  write("rocky.txt", "S..#.\n.....\n.#...\n");
  write("apart.txt", ".#.\n");
  for (const std::string problem : {"--size 5x4", "--size 3x6", "--size 1x1", "rocky.txt", "apart.txt"}) {
    const Json proof = run_json("prove " + problem + " --list all --force");
    std::set<std::string> snakes;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(path("all")))
      snakes.insert(read_file(file));
    EXPECT_EQ(snakes.size(), run_json("prove " + problem + " --count")["count"]) << problem;
    write("first.txt", *snakes.begin());
    EXPECT_EQ(run_json("score first.txt")["score"], proof["score"]) << problem;
  }
  expect_refusal("prove --size 3x3 --list all", "--force");
}

TEST_F(KeptWork, ARecordIsExportedInOneStep) {
  run_json("records show 5x5 --out five.txt");
  EXPECT_EQ(run_json("score five.txt")["score"], 16);
}

}  // namespace
}  // namespace longmaze
