// The commands on hex, wrapped and thin-walled boards, graphs, and stops in any order.
#include "tests/support/program.hpp"

namespace longmaze {
namespace {

using testing::HasSubstr;

class EveryBoard : public ProgramTest {
 protected:
  EveryBoard() {
    write("field.txt", "S....\n.....\n....G\n");
    write("stops.txt", "b.S..a\n......\n..G...\n");
    write("ring.txt", "a b\nb c\nc d\nd e\ne f\nf a\nb e\n");
    write("thin.txt", "+-+-+-+\n|S   G|\n+ + + +\n|     |\n+-+-+-+\n");
  }

  const std::vector<std::string> maps_ = {"field.txt --grid hex", "field.txt --wrap x", "thin.txt",
                                          "ring.txt --grid graph --start a --goal c",
                                          "stops.txt --lane 'S{ab}G'"};
};

TEST_F(EveryBoard, HasTheScoreThatOneCounts) {
  const std::vector steps = {5, 3, 2, 2, 12};
  for (auto score = steps.begin(); const std::string& map : maps_)
    EXPECT_EQ(run_json("score " + map)["score"], *score++) << map;
}

TEST_F(EveryBoard, IsSearchedResumedProvenAndStudiedToOneResult) {
  for (const std::string& map : maps_) {
    SCOPED_TRACE(map);
    const Json best = run_json("prove " + map + " --walls 2")["score"];
    run_json("search " + map +
             " --walls 2 --strategy anneal --seed 1 --workers 1 --evals 5 --out run.json --force");
    EXPECT_EQ(run_json("resume run.json --evals 1e4")["score"], best);
    EXPECT_EQ(run_json("score run.json --values")["score"], best);
    EXPECT_EQ(run_json("order run.json --per-round 1 --evals 50")["rounds"].back()["score"], best);
    EXPECT_EQ(
        run_json("curve " + map + " --walls 1-2 --seed 1 --evals 2e4 --out c --force")["budgets"][1]["score"],
        best);
    std::filesystem::remove_all(path("all"));
    EXPECT_EQ(run_json("compare anneal --walls 2 --evals 5000 --seeds 2 --out all --map " +
                       map)["configs"][0]["best"],
              best);
  }
}

TEST_F(EveryBoard, SnakesOnToriHaveThePublishedLengths) {
  for (int side = 3; const int cells : {5, 8, 14, 21}) {  // OEIS A357359
    const Json proof = run_json(fmt::format("prove --size {0}x{0} --wrap xy", side++));
    EXPECT_EQ(proof["score"], cells - 1);
    EXPECT_EQ(proof["proven"], true);
  }
}

TEST_F(EveryBoard, AGraphsResultNamesItsVertices) {
  for (const std::string command : {"search --evals 1e4", "prove"}) {
    const Json found = run_json(command + " ring.txt --grid graph --start a --goal c");
    EXPECT_EQ(found["path"], parse_json(R"(["a", "f", "e", "d", "c"])"));
    EXPECT_EQ(found["removed"], Json::array({"b"}));
  }
  EXPECT_THAT(run("prove ring.txt --grid graph --start a --goal c").out,
              HasSubstr("Removed: b\nPath: a f e d c\n"));
}

TEST_F(EveryBoard, AGraphMayHaveMoreVerticesThanABoardHasColumns) {
  std::string ring = "0 4999\n";
  for (int vertex = 1; vertex < 5000; ++vertex) ring += fmt::format("{} {}\n", vertex - 1, vertex);
  write("long.txt", ring);
  run_json(
      "search long.txt --grid graph --start 0 --goal 2 --walls 1 --seed 1 --workers 1 --evals 200 --out "
      "run.json");
  EXPECT_EQ(run_json("resume run.json --evals 100")["score"], 4998);
}

TEST_F(EveryBoard, APatheryCodeMayHave99Checkpoints) {
  // They lie down the first column, with the last one first.
  std::string code = "100.100.5.Large...:,s1.98,f1.";
  for (int number = 99; number >= 1; --number) code += fmt::format("{},c{}.", number == 99 ? 0 : 99, number);
  write("code.txt", code);
  EXPECT_EQ(run_json("score code.txt")["score"], 99 + 98 + 100);
  EXPECT_GE(run_json("search code.txt --evals 20 --workers 1")["score"], 297);
}

TEST_F(EveryBoard, WhatHasNoMeaningIsRefusedByName) {
  expect_refusal("score stops.txt --lane 'S{abG'", "'{' is not closed");
  expect_refusal("score stops.txt --lane 'S{a{b}}G'", "within braces");
  expect_refusal("score field.txt --grid hex --wrap y", "even height");
  expect_refusal("score field.txt --grid hex --moves 8", "hex cells");
  expect_refusal("score ring.txt --grid graph --wrap x", "graph");
  expect_refusal("score ring.txt --grid graph --start z", "no vertex 'z'");
  write("walled.txt", "S.W\n..G\n");
  expect_refusal("score walled.txt --cost '~=3'", "the map has no '~'");
  expect_refusal("search --size 4x4 --grid graph", "file of edges");
  for (const auto& [keys, cause] : {std::pair("damage=1", "needs a range"),
                                    {"range=2,slow=0.5", "from 1 to 1000"},
                                    {"price=-1", "from 0 to 1000000000"},
                                    {"rang=2", "did you mean 'range'"},
                                    {"mark=S", "taken"},
                                    {"mark=A --tower 2x2,mark=A", "taken"},
                                    {"price=2 --sell 1", "--keep"}})
    expect_refusal(fmt::format("score field.txt --tower 1x1,{}", keys), cause);
}

}  // namespace
}  // namespace longmaze
