#include "core/support/words.hpp"
#include "search/strategies/registry.hpp"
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
  for (Json& problem : summary["problems"]) problem.erase("configs");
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

TEST_F(CompareCommand, ReadingsAndVariantsLeaveTheRunsAsTheyAre) {
  const Json plain = run_json("compare anneal --size 9x9 --evals 1e4 --out plain");
  const Json swept =
      run_json("compare anneal --vary hot=0.75,9 --readings --size 9x9 --evals 1e4 --out swept");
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

TEST_F(CompareCommand, FewSeedsGiveNoVerdictAndMoreAddOnlyTheMissingRuns) {
  const std::string compare = "compare anneal-plain anneal --size 10x10 --evals 1e4 --seeds ";
  const Json few = run_json(compare + "3 --out out");
  EXPECT_NEAR(few["pairs"][0]["p_value"].get<double>(), 0.1, 1e-9);
  EXPECT_EQ(few["pairs"][0]["effect_interval"], nullptr);
  EXPECT_EQ(few["configs"][0]["median_interval"], nullptr);
  EXPECT_THAT(few["verdict"][1].get<std::string>(), HasSubstr("fewer than 4 seeds"));
  const std::string seeds = json_line(few["pairs"][0]["seeds_needed"]);
  const Outcome more = run(compare + seeds + " --out out --json");
  EXPECT_THAT(more.err, HasSubstr("Keeping 6 of"));
  EXPECT_EQ(more.json()["pairs"][0]["better"], "anneal");
  EXPECT_EQ(without_times(more.json()), without_times(run_json(compare + seeds + " --out fresh")));
  EXPECT_EQ(without_times(run_json(compare + "3 --out out")), without_times(few));
}

// The journal is rewritten so that each config reaches the target soon on one problem, and late on the other.
TEST_F(CompareCommand, ItSaysWhenTheWinnerDependsOnTheProblem) {
  write(
      "suite.json",
      R"({"problems": [{"size": "3x3", "best": 6}, {"size": "4x3", "best": 8}, {"size": "2x2", "best": 9}]})");
  const std::string compare = "compare anneal climb --suite suite.json --evals 5000 --seeds 6 --out out";
  run_json(compare);
  const std::string journal = read("out/journal.jsonl");
  std::string staged;
  for (const std::string_view line : split(trim(journal), '\n')) {
    Json outcome = parse_json(line);
    const int number = outcome["run"];
    const bool soon = number % 2 == number / 2 % 3;
    outcome["trace"] = {
        {{"evaluations", (soon ? 100 : 4000) + number}, {"seconds", 0}, {"score", outcome["best"]["score"]}}};
    staged += json_line(outcome) + '\n';
  }
  write("out/journal.jsonl", staged);
  const Json summary = run_json(compare);
  EXPECT_EQ(summary["verdict"][0],
            "The winner depends on the problem: anneal is better on 3x3; climb is better on 4x3.");
  EXPECT_EQ(summary["pairs"][0]["better"], nullptr);
  EXPECT_EQ(summary["problems"][1]["pairs"][0]["better"], "climb");
  EXPECT_EQ(summary["problems"][0]["configs"][0]["expected_evaluations"], 115);
  EXPECT_EQ(summary["configs"][0]["expected_evaluations"], nullptr);  // nothing reaches 9 on 2x2
}

TEST_F(CompareCommand, UnderATimeLimitEverythingIsInSeconds) {
  const Json summary = run_json("compare anneal climb --size 9x9 --time 10ms --seeds 2 --readings --out out");
  EXPECT_FALSE(summary.contains("warning"));
  EXPECT_THAT(read("out/traces.csv"), HasSubstr("acceptance,seconds\n"));
  EXPECT_THAT(read("out/convergence.svg"),
              testing::AllOf(HasSubstr("time (log"), testing::Not(HasSubstr("evaluations"))));
}

TEST_F(CompareCommand, VaryingEndsInAConfigFile) {
  const Json summary =
      run_json("compare anneal --vary cold=9,0.3,8 --vary hot=9 --size 9x9 --evals 1e4 --seeds 5 --out out");
  EXPECT_EQ(summary["ranking"][0], "anneal cold=0.3 hot=9");
  EXPECT_THAT(summary["verdict"][0].get<std::string>(), testing::StartsWith("anneal cold=0.3 hot=9 "));
  run_json("search --size 5x5 --config out/winner.json --evals 10 --out run.json");
  EXPECT_EQ(parse_json(read("run.json"))["config"]["cold"], 0.3);
}

TEST_F(CompareCommand, IraceGetsFourDecimalsAndACostForEveryRun) {
  for (const StrategyKind& kind : strategy_kinds())
    EXPECT_THAT(run("parameters --irace " + kind.name).out,
                testing::Not(testing::ContainsRegex("\\.[0-9]{5}|log \\(0,|\\(0, 0\\)")));
  write("fails", "#!/bin/sh\nexit 1\n");
  const std::string runner = LONGMAZE_SOURCE_DIR
      "/configs/irace/target-runner 1 1 7 --size 2x2 --moves 8 --diagonal-cost 1.5 --evals 99 >>costs";
  run("--version",
      fmt::format("chmod +x fails; LONGMAZE=./fails {0}; LONGMAZE={1} {0}", runner, LONGMAZE_PROGRAM));
  EXPECT_EQ(read("costs"), "1\n-1.5\n");
}

TEST_F(CompareCommand, OnlyCountedWorkScores) {
  const std::string problem = "two-lanes --walls 25 --evals 30 --workers 1 --seed 1";
  const Json result = run_json("search " + problem + " --strategy anneal --out run.json");
  const Json counted = parse_json(read("run.json"))["trace"].back()["score"];
  ASSERT_GT(result["score"], counted);  // by the last pass
  EXPECT_EQ(run_json("compare anneal --seeds 1 --out out --map " + problem)["configs"][0]["best"], counted);
}

TEST_F(CompareCommand, ASuiteWithoutBestScoresKnowsNone) {
  write("suite.json",
        R"({"problems": [{"size": "4x4"}, {"size": "5x3", "moves": 8, "diagonal_cost": "sqrt2"}]})");
  const Outcome outcome = run("compare anneal climb --suite suite.json --evals 99 --seeds 2 --out out");
  EXPECT_THAT(outcome.out, HasSubstr("best found"));
  EXPECT_THAT(outcome.out + read("out/report.html"), testing::Not(HasSubstr("known")));
  EXPECT_THAT(run("compare anneal --size 5x3 --moves 8 --diagonal-cost sqrt2 --evals 99 --out one").out,
              testing::Not(testing::ContainsRegex("target is [0-9]+\\.[0-9]{3}")));
}

// IOHanalyzer makes a table of counts by runs, in which a missing or doubled entry goes wrong.
TEST_F(CompareCommand, TimedTracesShareOneGridOfDistinctCounts) {
  const Json summary = run_json("compare anneal --size 9x9 --time 20ms --seeds 3 --out out");
  const std::string traces = read("out/traces.csv");
  std::map<std::string_view, std::vector<std::int64_t>> counts;
  double best = 0;
  for (const std::string_view line : split(trim(std::string_view(traces).substr(traces.find('\n'))), '\n')) {
    const std::vector<std::string_view> fields = split(line, ',');
    counts[fields[5]].push_back(std::stoll(std::string(fields[0])));
    best = std::max(best, std::stod(std::string(fields[1])));
  }
  EXPECT_EQ(std::ranges::adjacent_find(counts["1"], std::greater_equal()), counts["1"].end());
  EXPECT_EQ(counts["2"], counts["1"]);
  EXPECT_EQ(counts["3"], counts["1"]);
  EXPECT_EQ(summary["configs"][0]["best"], best);
}

TEST_F(CompareCommand, AnOutsideCommandIsScoredAndItsFailuresAreShown) {
  const auto config = [&](const std::string& name, const std::string& script) {
    write(name + ".json", json_line({{"command", {"sh", "-c", script, "sh"}}}));
  };
  config("good", R"(test -s "$1" && test "$2 $3" = "1 0.01" && printf '...\nWW.\n...\n')");
  config("crashes", "echo out of ideas >&2; exit 7");
  config("hangs", "sleep 100");
  config("cheats", R"(printf '....\n....\n....\n')");
  const Json summary = run_json(
      "compare good.json crashes.json hangs.json cheats.json --size 3x3 --time 10ms --seeds 1 --out out");
  EXPECT_EQ(summary["configs"][0]["best"], 6);
  for (int index = 0; index < 4; ++index) EXPECT_EQ(summary["configs"][index]["failures"], index > 0 ? 1 : 0);
  for (const char* cause : {"exit code 7: out of ideas", "overran", "must have 3 cells"})
    EXPECT_THAT(read("out/report.html"), HasSubstr(cause));
  expect_refusal("compare good.json --evals 10 --out other", "--time alone");
  expect_refusal("search --config good.json", "only 'compare' runs");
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
