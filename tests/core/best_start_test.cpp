#include "core/score/best_start.hpp"

#include <gtest/gtest.h>

#include "core/score/flow_field.hpp"
#include "tests/support/mazes.hpp"

namespace longmaze {
namespace {

Score reach_from(FlowField& field, Cell start) {
  field.flood({start});
  return field.reached().empty() ? -1 : field.distance(field.reached().back());
}

/// Corridors of some width along a frame and a few bars across it, with stubs and rocks here and there.
Layout rings_layout(Random& random, const Problem& box) {
  const Size size = box.size;
  const int width = random.between(1, 3);
  const int bar = random.percent(50) ? 1000 : random.between(8, 30);
  const int noise = random.below(3);
  Layout layout = no_walls(box);
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    const int row = size.row(cell);
    const int column = size.column(cell);
    const bool corridor =
        std::min({row, column % bar, size.height - 1 - row, size.width - 1 - column}) < width;
    layout.walls[cell] = corridor == random.percent(noise) ? 1 : 0;
  }
  return layout;
}

TEST(BestStart, ReachesAsFarAsAnyCellOnRingsAndOpenBoards) {
  Random random(51);
  for (int round = 0; round < 120; ++round) {
    Problem box = empty_box(random_size(random, 18, 34));
    box.moves = static_cast<Moves>(random.below(4));
    const Layout layout = round % 12 == 0 ? no_walls(box) : rings_layout(random, box);
    FlowField field(box, layout);
    Score farthest = 0;
    for (Cell cell = 0; cell < box.size.cells(); ++cell)
      farthest = std::max(farthest, reach_from(field, cell));
    ASSERT_EQ(reach_from(field, best_start(box, layout).value()), farthest) << round;
  }
}

// A search from every cell that may be best would pass the limit of work here.
TEST(BestStart, NeedsFewSearchesWhereAllCellsAreAlike) {
  Problem box = empty_box({300, 300});
  Layout ring = no_walls(box);
  // A way that winds down through the columns from 2 on, and returns up column 0.
  for (int row = 1; row < 299; ++row) ring.walls[box.size.cell(row, 1)] = 1;
  for (int row = 1; row < 298; row += 2) {
    for (int column = 2; column < 300; ++column)
      ring.walls[box.size.cell(row, column)] = column == (row % 4 == 1 ? 299 : 2) ? 0 : 1;
  }
  for (int column = 2; column < 300; ++column) ring.walls[box.size.cell(298, column)] = column == 299 ? 0 : 1;
  FlowField field(box, ring);
  EXPECT_EQ(reach_from(field, best_start(box, ring).value()), (box.size.cells() - ring.wall_count()) / 2);
}

TEST(BestStart, AGoodOneNeedsNoProof) {
  Problem torus = empty_box({401, 401});
  torus.wrap = {true, true};
  const Layout bare = no_walls(torus);
  FlowField field(torus, bare);
  EXPECT_EQ(reach_from(field, good_start(torus, bare).value()), 200 + 200);
}

}  // namespace
}  // namespace longmaze
