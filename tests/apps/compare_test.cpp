#include "tests/support/program.hpp"

namespace longmaze {
namespace {

using testing::HasSubstr;
using CompareCommand = ProgramTest;

Json without_times(Json summary) {
  for (Json& config : summary["configs"]) {
    config.erase("expected_seconds");
    config.erase("expected_seconds_interval");
  }
  return summary;
}

TEST_F(CompareCommand, ItNamesTheBetterConfigWhateverTheThreads) {
  const std::string compare = "compare anneal-plain anneal --size 10x10 --evals 3e4 --seeds 12";
  const Json summary = run_json(compare + " --threads 1 --out one");
  EXPECT_EQ(summary["pairs"][0]["better"], "anneal");
  EXPECT_EQ(summary["configs"][1]["runs"], 12);
  EXPECT_EQ(without_times(run_json(compare + " --threads 2 --out two")), without_times(summary));
  EXPECT_EQ(read("one/traces.csv"), read("two/traces.csv"));
  EXPECT_THAT(read("one/traces.csv"), testing::StartsWith("neval,fval,fname,algname,dim,run\n"));
}

TEST_F(CompareCommand, RunsThatAllReachTheTargetAreJudgedOnCost) {
  const Json summary = run_json("compare anneal climb --size 4x4 --target 10 --evals 1e6 --out out");
  EXPECT_EQ(summary["pairs"][0]["judged_on"], "cost");
  EXPECT_THAT(summary["warning"].get<std::string>(), HasSubstr("no common currency"));
}

TEST_F(CompareCommand, ReadingsAndSweepsLeaveTheRunsAsTheyAre) {
  const Json plain = run_json("compare anneal --size 9x9 --evals 1e4 --out plain");
  const Json swept =
      run_json("compare anneal --sweep hot=0.75,9 --readings --size 9x9 --evals 1e4 --out swept");
  EXPECT_EQ(swept["configs"][0]["name"], "anneal hot=0.75");
  EXPECT_EQ(swept["configs"][0]["quartiles"], plain["configs"][0]["quartiles"]);
  EXPECT_THAT(read("swept/traces.csv"), HasSubstr("run,temperature,current,acceptance\n10,"));
}

TEST_F(CompareCommand, TheSameCommandCompletesACutJournalAndAnotherIsRefused) {
  const std::string compare = "compare anneal climb --suite maps --evals 2000 --seeds 3 --out out";
  const Json whole = run_json(compare);
  const std::string journal = read("out/journal.jsonl");
  write("out/journal.jsonl", journal.substr(0, journal.size() / 2));
  const Outcome again = run(compare + " --json");
  EXPECT_THAT(again.err, HasSubstr("Keeping"));
  EXPECT_EQ(without_times(again.json()), without_times(whole));
  expect_refusal(compare + " --workers 2", "different comparison");
}

TEST_F(CompareCommand, NamesStayText) {
  write("=1+1,\"<script>.json", R"({"strategy": "climb"})");
  run_json("compare =1*.json anneal --size 5x5 --evals 100 --seeds 2 --out out");
  for (const char* file : {"out/report.html", "out/scores.svg"}) {
    EXPECT_THAT(read(file), testing::AllOf(HasSubstr("&lt;script&gt;"), testing::Not(HasSubstr("<script"))));
  }
  for (const char* file : {"out/runs.csv", "out/traces.csv"})
    EXPECT_THAT(read(file), HasSubstr(R"("'=1+1,""<script>",)"));
}

}  // namespace
}  // namespace longmaze
