#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/formats/boards/board.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/reading.hpp"

namespace longmaze {
namespace {

using testing::HasSubstr;

/// Looks the values up without `ProfitBoard::profit`, so that it checks that too.
double earned_by_move(const ProfitBoard& board, Cell from, Cell to) {
  if (std::ssize(board.values) == board.size.cells()) return board.values[to];
  return board.values[3 * from + 1 + board.size.column(to) - board.size.column(from)];
}

double best_by_trying_all(const ProfitBoard& board, int row, int column) {
  if (row == board.size.height - 1) return 0;
  double best = -1e9;
  for (const int next : {column - 1, column, column + 1}) {
    if (!board.size.contains(row + 1, next)) continue;
    best =
        std::max(best, earned_by_move(board, board.size.cell(row, column), board.size.cell(row + 1, next)) +
                           best_by_trying_all(board, row + 1, next));
  }
  return best;
}

TEST(ProfitSolver, AgreesWithTryingEveryWay) {
  Random random(21);
  for (int round = 0; round < 500; ++round) {
    const Size size = random_size(random, 1, 7);
    ProfitBoard board{size, std::vector<double>(size.cells() * (round % 2 == 0 ? 1 : 3))};
    for (double& value : board.values) value = random.between(-40, 30) / 4.0;
    double best = -1e9;
    for (int column = 0; column < size.width; ++column)
      best = std::max(best, best_by_trying_all(board, 0, column));

    const ProfitPath path = best_profit(board);
    ASSERT_EQ(path.total, best);
    ASSERT_EQ(std::ssize(path.squares), size.height);
    double walked = 0;
    for (int row = 1; row < size.height; ++row) {
      ASSERT_EQ(size.row(path.squares[row]), row);
      ASSERT_LE(std::abs(size.column(path.squares[row]) - size.column(path.squares[row - 1])), 1);
      walked += earned_by_move(board, path.squares[row - 1], path.squares[row]);
    }
    EXPECT_EQ(walked, best);
  }
}

ProfitBoard board_from_text(std::string_view text, const ReadOptions& options = {}) {
  Notes notes;
  return parse_profit_board(text, options, notes);
}

TEST(BoardReader, ReadsTheSameHoweverTheNumbersAreWritten) {
  for (const char* text :
       {"1 2.5 3\n-4  1200 6\n", "1,2.5,3\r\n-4,1200,6\r\n", "1;2,5;3\n\u22124;1.200;6\n",
        "1\t2,5\t3\n(4)\t1\u00a0200\t6\n", "1,2.5,3,\n4-,\"1,200\",$6,\n,,,\n",
        "Profits for 2024\n\n1, 2.5e0, +3\n-4, 1200, 6\n", "2 3\n1 2.5 3\n-4 1200 6\n",
        "2\n3\n1 2.5 3\n-4 1200 6\n", "3x2\n1,2.5,3\n-4,1200,6\n",
        "[[ 1.0e+00  2.5e+00  3.]\n [-4.  1200.  6.]]", "board = [\n  [1, 2.5, 3],\n  [-4, 1200, 6],\n]\n",
        "\"Two\nlines\",,\n1,2.5,3\n-4,1200,6\n", "a,b,c\n1,2.5,3\n-4,1200,6\n",
        ",0,1,2\n0,1,2.5,3\n1,-4,1200,6\n", ",left,middle,right\ntop,1,2.5,3\nbottom,-4,1200,6\n",
        "```\n[[1, 2.5, 3], [-4, 1200, 6]]\n```\n",
        R"({"format": "longmaze-board", "version": 1, "profits": [[1, 2.5, 3], [-4, 1200, 6]]})"}) {
    SCOPED_TRACE(text);
    const ProfitBoard board = board_from_text(text);
    EXPECT_EQ(board.size, (Size{3, 2}));
    EXPECT_THAT(board.values, testing::ElementsAre(1, 2.5, 3, -4, 1200, 6));
  }
}

TEST(BoardReader, NamesThePlaceAndTheMend) {
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"1;2\n3;1.200\n", "line 2: the mark in 1.200"},
      {"1,2,3\n4,,6\n", "line 2, column 2: the square is empty"},
      {"1,nan,3\n4,5,6\n", "line 1, column 2: 'nan'"},
      {"2 2\n5 1\n7 3\n", "--lines 2-3 to skip it"},
      {"1,2,3\n4,5\n", "line 2 has 2 values"},
      {"1,2\n3,1e300\n", "past the limit"},
      {"1,2,3\n4,5,6\nTotal,7,9\n", "line 3"},
      {"1,2\n3,4\nx,y\n", "line 3"},
      {"id,a,b\n1,5,6\n2,7,8\n", "--columns 2-3"},
      {R"({"profits": [[[1, 2]], [null]]})", "row 0, column 0: expected three"},
      {R"({"profits": [[[1, null, 3]], [null]]})", "null is not a number"}};
  for (const auto& refused : cases) {
    EXPECT_THAT(message_of_refusal([&] { board_from_text(refused.first); }), HasSubstr(refused.second));
  }
  EXPECT_EQ(board_from_text("1;2\n3;1.200\n", {.decimal_mark = ','}).values.back(), 1200);
  EXPECT_EQ(board_from_text("1;2\n3;1.200\n", {.decimal_mark = '.'}).values.back(), 1.2);
}

}  // namespace
}  // namespace longmaze
