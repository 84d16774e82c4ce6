#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "core/support/random.hpp"
#include "tests/support/program.hpp"

namespace longmaze {
namespace {

using testing::HasSubstr;

class LongRun : public ProgramTest {
 protected:
  static void pause(int milliseconds) {
    std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
  }

  template <class Condition>
  static void await(Condition condition) {
    for (int tries = 0; tries < 6000 && !condition(); ++tries) pause(10);
    ASSERT_TRUE(condition());
  }

  bool has_file(const std::string& name) const { return std::filesystem::exists(path(name)); }

  /// A search that goes on until it is stopped, and has saved once.
  pid_t start_endless(const std::string& more = "") const {
    const pid_t process = start("search --size 14x14 --strategy anneal --time 100s --out run.json " + more);
    await([&] { return has_file("run.json"); });
    return process;
  }
};

TEST_F(LongRun, KilledAndResumedItEndsLikeAnUnbrokenRun) {
  const std::string search = "search --size 24x24 --strategy anneal --seed 9 --workers 3 --evals 1e6";
  const Json unbroken = run_json(search);
  Random random(1);
  pid_t process = start(search + " --out run.json --checkpoint-every 5ms");
  await([&] { return has_file("run.json"); });
  for (int kills = 0; kills < 8; ++kills) {
    pause(random.between(5, 60));
    ::kill(process, SIGKILL);
    finish(process);
    process = start(fmt::format("resume run.json --json --checkpoint-every 5ms --threads {}", 1 + kills % 2));
  }
  const Json resumed = finish(process).json();
  for (const char* key : {"score", "grid", "evaluations"}) EXPECT_EQ(resumed[key], unbroken[key]);
}

TEST_F(LongRun, ASignalSavesAndPrintsTheBest) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    std::filesystem::remove(path("run.json"));
    const pid_t process = start_endless("--json");
    ::kill(process, signal);
    const Outcome outcome = finish(process);
    EXPECT_EQ(outcome.code, 128 + signal);
    EXPECT_EQ(outcome.json()["evaluations"], parse_json(read("run.json"))["evaluations"]);
  }
}

TEST_F(LongRun, ASecondInterruptLeavesAtOnce) {
  // Nobody reads this pipe and the maze overfills it, so the first interrupt never gets to its end.
  const pid_t process =
      start("search --size 400x400 --strategy anneal --time 100s --out run.json 1<>full", "mkfifo full");
  await([&] { return has_file("run.json"); });
  ::kill(process, SIGINT);
  await(
      [&] { return read(fmt::format(".err{}", process)).find("Stopped by a signal") != std::string::npos; });
  ::kill(process, SIGINT);
  EXPECT_EQ(finish(process).code, 128 + SIGINT);
  EXPECT_EQ(run("score run.json").code, 0);
}

TEST_F(LongRun, AClosedPipeLosesNothing) {
  run("search --strategy anneal --evals 3e5 --out run.json 2>&1 | true");
  EXPECT_EQ(parse_json(read("run.json"))["evaluations"], 300'000);
}

TEST_F(LongRun, AnOutputThatIsTakenOrUnwritableIsRefused) {
  write("mine.json", "precious");
  expect_refusal("search --out mine.json", "--force");
  expect_refusal("search --out mine.json/run.json", "cannot be written");
  EXPECT_EQ(read("mine.json"), "precious");
}

TEST_F(LongRun, ASaveKeepsTheModeAndTheLinkOfItsFile) {
  namespace fs = std::filesystem;
  fs::create_symlink("real.json", path("link.json"));
  run_json("search --size 5x5 --strategy anneal --evals 100 --out link.json");
  const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
  fs::permissions(path("real.json"), mode);
  run_json("resume link.json --evals 100");
  EXPECT_TRUE(fs::is_symlink(path("link.json")));
  EXPECT_EQ(fs::status(path("real.json")).permissions(), mode);
  EXPECT_EQ(parse_json(read("real.json"))["evaluations"], 200);
}

TEST_F(LongRun, ItsOutputMayBeStandardOutputButNoOption) {
  expect_refusal("search --out --force", "--out needs a value");
  expect_refusal("search --time 1e9h", "longer than the limit");
  write("piped.json", run("search --size 5x5 --strategy anneal --evals 100 --out -").out);
  EXPECT_EQ(run_json("resume piped.json --evals 100")["evaluations"], 200);
  EXPECT_EQ(run("merge piped.json --out -").json()["format"], "longmaze-run");
  EXPECT_FALSE(has_file("-") || has_file("--force") || has_file("runs"));
}

TEST_F(LongRun, MergingCountsEachRunOnce) {
  const std::string search = "search --size 7x7 --strategy anneal --workers 1 ";
  run_json(search + "--seed 1 --evals 100 --out short.json");
  run_json(search + "--seed 1 --evals 300 --out long.json");
  run_json(search + "--seed 2 --evals 50 --out other.json");
  EXPECT_EQ(run_json("merge short.json long.json other.json other.json --out all.json")["evaluations"], 350);
  run_json("resume other.json --evals 20");
  EXPECT_EQ(run_json("merge *.json --out all.json --force")["evaluations"], 370);
  EXPECT_EQ(run_json("resume all.json --evals 5")["evaluations"], 375);
}

TEST_F(LongRun, ASecondProcessIsRefusedButADeadOneLeavesNoLock) {
  const pid_t process = start_endless();
  expect_refusal("resume run.json", "in use");
  expect_refusal("search --out run.json --force", "in use");
  ::kill(process, SIGKILL);
  finish(process);
  EXPECT_EQ(run("resume run.json --evals 10").code, 0);
}

TEST_F(LongRun, AFailedWriteKeepsTheLastGoodFileAndIsTriedAgain) {
  const pid_t process = start_endless("--checkpoint-every 10ms");
  const auto has_said = [&](const char* words) {
    return read(fmt::format(".err{}", process)).find(words) != std::string::npos;
  };
  rlimit size = {1000, RLIM_INFINITY};
  ::prlimit(process, RLIMIT_FSIZE, &size, nullptr);
  await([&] { return has_said("will try again"); });
  EXPECT_EQ(run("score run.json").code, 0);
  size.rlim_cur = RLIM_INFINITY;
  ::prlimit(process, RLIMIT_FSIZE, &size, nullptr);
  await([&] { return has_said("saved again"); });
  ::kill(process, SIGTERM);
  EXPECT_EQ(finish(process).code, 128 + SIGTERM);
}

TEST_F(LongRun, IfTheFinalWriteFailsTheBestIsPrinted) {
  const Outcome outcome = run("search --size 6x6 --out run.json", "ulimit -f 2");
  EXPECT_EQ(outcome.code, 3);
  EXPECT_THAT(outcome.out, HasSubstr("Score 23"));
  EXPECT_FALSE(has_file("run.json"));
}

TEST_F(LongRun, ADamagedFileIsRefusedAndLeftAlone) {
  run_json("search --size 8x8 --strategy anneal --evals 2e4 --out good.json");
  const std::string good = read("good.json");
  const auto with = [&](const char* pointer, const Json& value) {
    Json file = parse_json(good);
    file[Json::json_pointer(pointer)] = value;
    return json_line(file);
  };
  for (const auto& [text, cause] : {std::pair(good.substr(0, good.size() / 2), "cut short"),
                                    {with("/version", 99), "newer"},
                                    {with("/score", 60), "does not hold"},
                                    {with("/layouts/0/score", 60), "does not hold"},
                                    {with("/chains/0/state/best/score", 60), "does not hold"},
                                    {with("/workers", "two"), "'workers'"}}) {
    write("bad.json", text);
    expect_refusal("resume bad.json --evals 10", cause);
    EXPECT_EQ(read("bad.json"), text);
  }
}

TEST_F(LongRun, AStoppedProofGoesOnFromItsSideFile) {
  const pid_t process = start("prove --size 14x14 --out proof.json --checkpoint-every 1ms --threads 1");
  await([&] {
    return has_file("proof.json.columns") &&
           std::filesystem::file_size(path("proof.json.columns")) > 5'000'000;
  });
  ::kill(process, SIGKILL);
  ASSERT_EQ(finish(process).code, 128 + SIGKILL);
  const Outcome outcome = run("prove --size 14x14 --out proof.json --json");
  EXPECT_THAT(outcome.err, HasSubstr("Resuming with"));
  EXPECT_EQ(outcome.json()["score"], 122);  // OEIS A331968
  EXPECT_FALSE(has_file("proof.json.columns"));
}

}  // namespace
}  // namespace longmaze
