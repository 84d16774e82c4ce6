// Graphs, thin walls and hex cells, as people list and draw them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/score/reference.hpp"
#include "tests/support/reading.hpp"

namespace longmaze {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const ReadOptions as_graph = {.rules = {{"grid", "graph"}}};

/// "a-b=2 b-c=1", or the message that refuses the file.
std::string edges_read(std::string_view text, const ReadOptions& options = as_graph) {
  std::vector<std::string> edges;
  const std::string message = message_of_refusal([&] {
    const Network network = parse_document(text, options).maze.problem.network;
    for (const auto& [from, to, cost] : network.edges)
      edges.push_back(fmt::format("{}-{}={}", network.names[from], network.names[to], cost));
  });
  return edges.empty() ? message : join(edges, " ");
}

std::string graphml_of(std::string_view key, std::string_view edges,
                       std::string_view direction = "undirected") {
  return fmt::format(R"(<graphml><key id="k" for="edge" attr.name="{}" attr.type="double"/>
      <graph edgedefault="{}"><node id="1"/><node id="2"/><node id="3"/>{}</graph></graphml>)",
                     key, direction, edges);
}

constexpr std::string_view graphml_path = R"(<edge source="1" target="2"><data key="k">2.5</data></edge>
                                             <edge source="2" target="3"/>)";

TEST(GraphFile, ReadsTheSameFromEveryWriter) {
  for (const std::string& text : std::vector<std::string>{
           "1 2 2.5\n2 3\n", "1\t2\t2.5\r\n2\t3\t1\r\n", "1, 2, 2.5\r2, 3, 1", "1;2;2,5\n2;3;1\n;;\n",
           "# mine\n1 2 {'weight': 2.5}  # long\n2 3 {}\n",
           "1 2 {\"weight\": np.float64(2.5)}\n2 3 {'name': 'x'}\n", "1 2 7\n2 1 2.5\n2 3 1\n",
           "\"source\",\"target\",\"weight\"\n\"1\",\"2\",\"2.5\"\n\"2\",\"3\",\"1\"\n",
           ",weight,source,target\n0,2.5,1,2\n1,1,2,3\n", "from to km\n1 2 2.5\n2 3 1\n",
           "Source,Target,Type,Id,Label,Weight\n1,2,Undirected,0,,2.5\n2,3,Undirected,1,,1\n",
           "c mine\np sp 3 4\na 1 2 2.5\na 2 1 2.5\na 2 3 1\na 3 2 1\n", "p edge 3 2\ne 1 2 2.5\ne 2 3\n",
           graphml_of("weight", graphml_path)})
    EXPECT_EQ(edges_read(text), "1-2=2.5 2-3=1") << text;
}

TEST(GraphFile, KeepsNamesWhole) {
  EXPECT_EQ(edges_read("(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}\n"), "(0, 0)-(0, 1)=1 (0, 1)-(1, 1)=1");
  EXPECT_EQ(edges_read("New York,St Paul\nSt Paul,C#\n"), "New York-St Paul=1 St Paul-C#=1");
  EXPECT_EQ(edges_read("\"Hall 1\" \"Hall 2\" 3\n"), "Hall 1-Hall 2=3");
  EXPECT_EQ(edges_read("0,0 0,1\n", {.separator = Separator::space, .rules = as_graph.rules}), "0,0-0,1=1");
}

TEST(GraphFile, IsRefusedWithItsLineAndCause) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"1 3\n3 3\n", "line 2: the edge from '3' to itself is a loop"},
           {"1 3 -1\n", "line 1: the cost -1 is negative"},
           {"1 3 x\n", "'x' is no cost"},
           {"1 3 {'weight': 2\n", "not closed"},
           {"1,2,3\n2,3,#DIV/0!\n", "line 2: '#DIV/0!'"},
           {"1;2;1.200\n", "thousands"},
           {"1 2 1,200\n2 3 1\n3 4 1\n", "thousands"},
           {"1,2.0\n2,3.0\n", "may be one vertex"},
           {"0,0 0,1\n0,1 1,1\n", "--separator"},
           {"My graph\n1 2\n2 3\n", "line 1: this may be an edge or a heading"},
           {"4 5\n1 2\n2 3\n3 4\n4 1\n1 3\n", "line 1: this may be an edge or a heading"},
           {"p edge 3 3\ne 1 2\n", "ends after 1"},
           {"p sp 2 1\na 1 2 3\n", "no reverse"},
           {"p edge 262145 0\n", "262144"},
           {graphml_of("weight", graphml_path, "directed"), "line 2: the edge is directed"},
           {graphml_of("weight", R"(<edge source="1" target="9"/>)"), "'9' is no node"}})
    EXPECT_THAT(edges_read(text), HasSubstr(cause)) << text;
}

TEST(GraphFile, SaysWhatItLeavesOut) {
  EXPECT_THAT(parse_document("a b {'km': 3}\nb c {'km': 4}\n", as_graph).notes,
              ElementsAre(HasSubstr("'km'")));
  EXPECT_THAT(parse_document(graphml_of("km", graphml_path)).notes, ElementsAre(HasSubstr("'km'")));
  EXPECT_THAT(parse_document("a,b,2\nb,c,\n", as_graph).notes, ElementsAre(HasSubstr("line 2")));
  EXPECT_THAT(parse_document("one other\na b\nb c\n", as_graph).notes, ElementsAre(HasSubstr("line 1")));
}

TEST(ThinDrawing, ReadsAtAnyPitchAndRefusesWhatIsHalfDrawn) {
  for (const char* text :
       {"+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+\n", "+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+",
        "Maze\r\n  o---o---o\r\n  | S | G |\r\n  o   o   o\r\n  |       |\r\n  o---o---o"})
    EXPECT_EQ(judge(parse_document(text).maze).score, 3) << text;
  for (const auto& [text, cause] :
       {std::pair("+--+--+\n|S |G |\n+- +  +\n|     |\n+--+--+\n", "line 3, column 2"),
        {"+--+--+\n|S |G |\n+  +  +\n| ?   |\n+--+--+\n", "is no cell"},
        {"+--+--+\n|S |G |\n+  +  +\n|     |\n", "line 4"}})
    EXPECT_THAT(maze_refusal(text), HasSubstr(cause)) << text;
}

TEST(HexDrawing, MayBeIndented) {
  const ReadOptions as_hex = {.rules = {{"grid", "hex"}}};
  for (const char* text : {"S . #\n . . .\n# . G\n", "S.#\n ...\n#.G\n", "S.#\n...\n#.G\n",
                           "S,.,#\n.,.,.\n#,.,G\n", "My map\n\n  S . #\n   . . .\n  # . G\n"})
    EXPECT_EQ(cells_read(text, as_hex), "S.#/.../#.G") << text;
  EXPECT_THAT(maze_refusal(" S . #\n. . .\n # . G\n", as_hex), HasSubstr("line 1 is indented"));
}

}  // namespace
}  // namespace longmaze
