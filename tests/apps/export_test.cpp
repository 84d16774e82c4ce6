#include "core/support/files.hpp"
#include "tests/support/program.hpp"

namespace longmaze {
namespace {

using testing::HasSubstr;
using testing::Not;

class ExportCommand : public ProgramTest {
 protected:
  ExportCommand() { write("maze.txt", "S#.\n..#\n"); }
};

TEST_F(ExportCommand, PicksTheFormatByTheEnding) {
  for (const auto& [name, opening] : {std::pair("a.svg", "<svg"),
                                      {"a.PNG", "\x89PNG"},
                                      {"a.pdf", "%PDF"},
                                      {"a.html", "<!DOCTYPE"},
                                      {"a.txt", "S#.\n"},
                                      {"a.csv", "S,#,.\n"},
                                      {"a.json", "{"}}) {
    EXPECT_EQ(run_json(fmt::format("export maze.txt --out {}", name))["score"], 2);
    EXPECT_THAT(read(name), testing::StartsWith(opening));
  }
  EXPECT_EQ(run_json("export maze.txt --out new/a.tmj")["files"], Json({"new/a.tmj", "new/a-tiles.png"}));
  EXPECT_THAT(read("new/a-tiles.png"), testing::StartsWith("\x89PNG"));
  expect_refusal("export maze.txt --out a.gif", ".tmj");
  expect_refusal("export maze.txt", "--out");
}

TEST_F(ExportCommand, WritesTheDistances) {
  run_json("export maze.txt --out a.csv --distances");
  EXPECT_EQ(read("a.csv"), "0,#,\n1,2,#\n");
  expect_refusal("export maze.txt --out a.png --distances", ".csv");
}

TEST_F(ExportCommand, SaysWhatAFormatDrops) {
  const Outcome outcome = run("export maze.txt --moves 8 --walls 3 --out a.txt");
  EXPECT_THAT(outcome.out, HasSubstr("--moves 8"));
  EXPECT_THAT(outcome.out, HasSubstr("--walls 3"));
  EXPECT_EQ(run_json("export maze.txt --moves 8 --out a.json")["dropped"], Json::array());
}

TEST_F(ExportCommand, ReplacesItsInputOrARunOnlyByForce) {
  write("run.json", R"({"format": "longmaze-run"})");
  expect_refusal("export maze.txt --out ./maze.txt", "--force");
  expect_refusal("export - --out maze.txt < maze.txt", "--force");
  expect_refusal("export maze.txt --out run.json", "--force");
  EXPECT_THAT(read("run.json"), HasSubstr("longmaze-run"));
  run_json("export maze.txt --out run.json --force");
  EXPECT_THAT(read("run.json"), HasSubstr("longmaze-maze"));
}

TEST_F(ExportCommand, NeverReplacesAFileThatAnotherProcessHolds) {
  write("run.json", "live");
  const FileLock lock(path("run.json"));
  expect_refusal("export maze.txt --out run.json --force", "in use");
  expect_refusal("order maze.txt --out run.json --force", "in use");
  EXPECT_EQ(read("run.json"), "live");
}

TEST_F(ExportCommand, WritesToStandardOutput) {
  EXPECT_EQ(run("export maze.txt --out -").out, read("maze.txt"));
  EXPECT_EQ(run("export maze.txt --out - --distances").out, "0,#,\n1,2,#\n");
  run_json("export maze.txt --out a.png");
  EXPECT_EQ(run("export maze.txt --out - --format png").out, read("a.png"));
  EXPECT_FALSE(std::filesystem::exists(path("-")));
  expect_refusal("export maze.txt --out - --format tmj", "two files");
  expect_refusal("export maze.txt --out a.png --format svg", "--out -");
}

TEST_F(ExportCommand, MakesABlankBoard) {
  EXPECT_EQ(run("export --size 3x2 --start 0,0 --goal 1,2 --out -").out, "S..\n..G\n");
  expect_refusal("export --out a.png", "--size");
  expect_refusal("export maze.txt --size 3x2 --out a.png", "one or the other");
}

TEST_F(ExportCommand, ChecksItsLimitsBeforeAnyWork) {
  expect_refusal("export --size 4096x4096 --out new/a.html", "512x512");
  expect_refusal("export --size 4096x4096 --out new/a.png --cell-size 3", "8192");
  expect_refusal("export --size 600x600 --out new/a.png --values", "512x512");
  EXPECT_FALSE(std::filesystem::exists(path("new")));
}

TEST_F(ExportCommand, WritesTheTraceOfARun) {
  const Json found = run_json("search --size 8x8 --strategy anneal --evals 2000 --workers 1 --out run.json");
  run_json("export run.json --trace --out trace.csv");
  EXPECT_THAT(read("trace.csv"), testing::EndsWith(fmt::format(",{}\n", found["score"].get<int>())));
  EXPECT_THAT(run("export run.json --trace --out - --format svg").out, HasSubstr("seconds"));
  expect_refusal("export maze.txt --trace --out trace.svg", "not a run");
  expect_refusal("export run.json --trace --out trace.png", ".svg or .csv");
}

TEST_F(ExportCommand, KeepsNamesText) {
  const std::string code = "'5.3.2.</script><b>{{body}}&...:,s1.13,f1.'";
  for (const std::string name : {"a.svg", "a.html"}) {
    run_json(fmt::format("export {} --out {}", code, name));
    EXPECT_THAT(read(name), HasSubstr("&lt;/script&gt;&lt;b&gt;{{body}}&amp;"));
    EXPECT_THAT(read(name), Not(HasSubstr("<b>")));
  }
  run_json(fmt::format("export {} --out a.json", code));
  EXPECT_EQ(parse_json(read("a.json"))["problem"]["name"], "</script><b>{{body}}&");
}

class LargeInput : public ProgramTest {
 protected:
  static std::string repeated(const std::string& piece, int count) {
    std::string text;
    for (int copy = 0; copy < count; ++copy) text += piece;
    return text;
  }

  Outcome run_in_one_gigabyte(const std::string& arguments) const {
#ifdef __SANITIZE_ADDRESS__
    return run(arguments);  // the sanitizer's own address space is far past any such cap
#else
    return run(arguments, "ulimit -v 1048576");
#endif
  }
};

TEST_F(LargeInput, IsScoredRoutedAndDrawn) {
  std::string map = repeated(std::string(2000, '.') + '\n', 2000);
  map.front() = 'S';
  write("map.txt", map);
  EXPECT_THAT(run_in_one_gigabyte("route map.txt --json").out, HasSubstr("\"steps\":3998"));
  EXPECT_THAT(run_in_one_gigabyte("export map.txt --out map.png").out,
              HasSubstr("2000x2000 box, score 3998"));
  expect_refusal("export map.txt --out map.html", "512x512");
}

TEST_F(LargeInput, IsRefusedPastTheLimits) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {repeated(".", 4097), "4096"},
      {repeated(".\n", 4097), "4096"},
      {repeated("0,", 5000), "4096"},
      {repeated("\n", 100'000), "4096"},
      {repeated("{\"a\": ", 100'000), "64 deep"},
      {fmt::format(R"({{"grid": [{})", repeated("\".\",", 5000)), "4096"},
      {R"({"layers": [], "width": 100000, "height": 100000})", "4096"}};
  for (const auto& [text, limit] : cases) {
    write("large", text);
    const Outcome outcome = run_in_one_gigabyte("score large");
    EXPECT_EQ(outcome.code, 2);
    EXPECT_THAT(outcome.err, HasSubstr(limit));
  }
  std::filesystem::resize_file(path("large"), 300 << 20);
  expect_refusal("score large", "256 MB");
}

}  // namespace
}  // namespace longmaze
