#include <fmt/core.h>
#include <gtest/gtest.h>
#include <algorithm>

#include "core/fast/field_scorer.hpp"
#include "core/fast/flood_scorer.hpp"
#include "core/fast/scorer.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/kernels/instruction_sets.hpp"
#include "core/kernels/row_kernel.hpp"
#include "core/model/towers.hpp"
#include "core/score/reference.hpp"
#include "tests/support/mazes.hpp"

namespace longmaze {
namespace {

class FastScorer : public testing::TestWithParam<std::string> {
 protected:
  FastScorer() { use_instruction_set(GetParam()); }
  ~FastScorer() override { use_instruction_set(""); }

  static Score reference_score(const Problem& problem, const Layout& layout) {
    return judge(problem, layout).score.value_or(blocked);
  }

  Change random_change(const Problem& problem, const Layout& layout) {
    Change change;
    for (int tries = random_.between(1, 3); tries > 0; --tries) {
      const bool is_near = change.count > 0 && random_.percent(60);
      const Direction step = random_.pick(compass);
      const Cell cell = is_near ? problem.size.offset(change.cells[0], step.rows, step.columns)
                                : random_.below(problem.size.cells());
      if (cell != no_cell && problem.takes_wall(cell) && cell != layout.start && !change.has(cell))
        change.add(cell);
    }
    const Cell start = random_.below(problem.size.cells());
    if (layout.start && !problem.is_rock(start) && make_board(problem)->is_place(start) &&
        !layout.walls[start] && !change.has(start))
      change.start = start;
    return change;
  }

  /// Walks through changes, some kept and some taken back, and compares every score with the reference.
  void follow_changes(const Problem& problem, int wall_percent, int rounds,
                      std::unique_ptr<Scorer> scorer = nullptr) {
    if (!scorer) scorer = make_scorer(problem);
    Layout layout = random_layout(random_, problem, wall_percent);
    scorer->assign(layout);
    for (int round = 0; round < rounds; ++round) {
      ASSERT_EQ(scorer->score(), reference_score(problem, layout)) << describe(problem);
      if (random_.percent(70)) scorer->settle();
      std::vector<Change> changes(random_.percent(70) ? scorer->batch_size() : 1);
      for (Change& change : changes) change = random_change(problem, layout);
      std::vector<Score> scores(changes.size());
      scorer->score_each(changes, scores);
      for (std::size_t index = 0; index < changes.size(); ++index) {
        Layout changed = layout;
        for (const Cell cell : changes[index].flips()) changed.walls[cell] ^= 1;
        if (changes[index].start != no_cell) changed.start = changes[index].start;
        ASSERT_EQ(scores[index], reference_score(problem, changed)) << describe(problem);
      }
      if (changes.front().start == no_cell) {
        const Score least = scores.front() + random_.between(-1, 1) * problem.unit();
        scorer->flip_all(changes.front().flips());
        const Score hopeful = scorer->score_if_promising(least);
        const Score bounded = scorer->score_if_at_least(least);
        scorer->flip_all(changes.front().flips());
        ASSERT_TRUE(scores.front() >= least ? bounded == scores.front() : bounded < least)
            << describe(problem);
        ASSERT_TRUE(hopeful == scores.front() || hopeful < least) << describe(problem);
      }
      if (scores.front() == blocked && scorer->score() != blocked) continue;
      scorer->flip_all(changes.front().flips());
      for (const Cell cell : changes.front().flips()) layout.walls[cell] ^= 1;
    }
  }

  Random random_{7};
};

TEST_P(FastScorer, AgreesWithTheReferenceOnBoxesOfEveryShape) {
  std::vector<Size> sizes = {{63, 1},  {64, 2},  {65, 3},  {1, 129}, {127, 1},
                             {128, 9}, {129, 9}, {512, 2}, {70, 40}};
  for (int width = 1; width <= 34; ++width) {
    for (int height = 1; height <= 34; height += 1 + width % 4) sizes.push_back({width, height});
  }
  for (const Size size : sizes) {
    for (const Moves moves : {Moves::four, Moves::eight, Moves::eight_without_corner_cutting}) {
      Problem problem = random_box(random_, size, random_.below(5));
      problem.moves = moves;
      follow_changes(problem, random_.below(40), 1);
    }
  }
}

TEST_P(FastScorer, TheRowKernelAgreesAcrossWordBoundaries) {
  for (const int width : {1, 2, 62, 63, 64, 65, 127, 128, 129, 200}) {
    for (int trial = 0; trial < 12; ++trial) {
      Problem problem = empty_box({width, random_.between(1, 12)});
      problem.moves = static_cast<Moves>(trial % 3);
      const Layout layout = random_layout(random_, problem, random_.below(35));
      RowBoard board(problem.size, problem.moves);
      board.assign(open_cells(problem, layout));
      for (int again = 0; again < 2; ++again)
        ASSERT_EQ(board.farthest(*layout.start), judge(problem, layout).score);
    }
  }
}

TEST_P(FastScorer, AgreesWithTheReferenceOnRouteMaps) {
  for (int trial = 0; trial < 150; ++trial) {
    Problem problem = random_route_map(random_, random_size(random_, 4, trial % 5 == 0 ? 45 : 16));
    if (trial % 4 == 0) problem.moves = static_cast<Moves>(random_.between(1, 2));
    follow_changes(problem, random_.below(25), 20);
  }
}

TEST_P(FastScorer, AgreesWithThePlainWalkerOnPatheryMaps) {
  for (int trial = 0; trial < 200; ++trial) {
    const Size size = trial % 10 == 0 ? random_size(random_, 20, 45) : random_size(random_, 6, 14);
    const Problem problem = random_pathery_map(random_, size);
    follow_changes(problem, random_.below(20), 25,
                   make_scorer(problem, trial % 4 == 1 ? Accelerators::off : Accelerators::on));
  }
}

TEST_P(FastScorer, AgreesWithTheReferenceUnderEveryMixOfRules) {
  for (int trial = 0; trial < 250; ++trial) {
    Problem problem = with_any_walls(
        random_ruled_problem(random_, random_size(random_, 4, trial % 10 == 0 ? 30 : 12), true));
    problem.border_entrance = false;
    follow_changes(problem, random_.below(30), 12);
    follow_changes(problem, random_.below(30), 12, make_scorer(problem, Accelerators::off));
    if (std::unique_ptr<Scorer> fields = make_field_scorer(problem))
      follow_changes(problem, random_.below(35), 60, std::move(fields));
  }
}

TEST_P(FastScorer, WholeFloodsAgreeUpToTheLargestBoard) {
  int tested = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const Size size = trial < 4 ? Size{64, 64 - trial} : random_size(random_, 4, 64);
    const Problem problem = trial % 2 == 0 ? random_box(random_, size, 5) : random_route_map(random_, size);
    std::unique_ptr<Scorer> floods = make_flood_scorer(problem);
    tested += floods != nullptr;
    if (floods) follow_changes(problem, random_.below(35), 12, std::move(floods));
  }
  EXPECT_GT(tested, 40);
}

TEST_P(FastScorer, WholeFloodsTakeDiagonalsByEachRule) {
  int tested = 0;
  for (int trial = 0; trial < 90; ++trial) {
    Problem problem = random_route_map(random_, trial < 3 ? Size{64, 48} : random_size(random_, 4, 48));
    problem.moves = std::array{Moves::eight, Moves::eight_without_squeezing,
                               Moves::eight_without_corner_cutting}[trial % 3];
    std::unique_ptr<Scorer> floods = make_flood_scorer(problem);
    tested += floods != nullptr;
    if (floods)
      follow_changes(problem, random_.below(problem.moves == Moves::eight ? 55 : 35), 12, std::move(floods));
  }
  EXPECT_GT(tested, 40);
}

TEST_P(FastScorer, AnEstimateOfDearDiagonalsIsNeverHighAndMostlyRight) {
  int scored = 0;
  int right = 0;
  for (int trial = 0; trial < 300; ++trial) {
    Problem problem = random_route_map(random_, random_size(random_, 4, 20));
    problem.moves = trial % 2 == 0 ? Moves::eight_without_squeezing : Moves::eight_without_corner_cutting;
    problem.diagonal_cost = random_.pick(std::array{1.25, 1.5, 1.75});
    const std::unique_ptr<Scorer> floods = make_flood_scorer(problem);
    if (!floods) continue;
    const Layout layout = random_layout(random_, problem, random_.below(25));
    floods->assign(layout);
    const Score score = reference_score(problem, layout);
    const Score estimate = floods->score_if_promising(0);
    ASSERT_TRUE(floods->estimates());
    ASSERT_EQ(floods->score(), score) << describe(problem);
    ASSERT_TRUE(estimate <= score && (estimate == blocked) == (score == blocked)) << describe(problem);
    scored += score != blocked;
    right += score != blocked && estimate == score;
  }
  EXPECT_GT(scored, 100);
  EXPECT_GT(right, scored * 3 / 4);
}

TEST_P(FastScorer, WholeFloodsFollowASerpentineThroughChanges) {
  for (int trial = 0; trial < 40; ++trial) {
    GridRows rows(random_.between(3, 64), std::string(random_.between(3, 64), '.'));
    for (std::size_t row = 1; row + 1 < rows.size(); row += 2) {
      std::ranges::fill(rows[row], 'W');
      (row % 4 == 1 ? rows[row].back() : rows[row].front()) = '.';
    }
    rows.front().front() = 'S';
    if (trial % 2 == 0) rows.back().back() = 'G';
    if (trial % 4 == 0 && rows.size() > 3) rows[2][1] = '1';
    auto [problem, layout] = maze_from_rows(rows);
    if (trial % 4 == 2 && rows.size() <= 48) problem.moves = Moves::eight_without_squeezing;
    const std::unique_ptr<Scorer> floods = make_flood_scorer(problem);
    floods->assign(layout);
    for (int round = 0; round < 12; ++round) {
      ASSERT_EQ(floods->score(), reference_score(problem, layout)) << describe(problem);
      floods->settle();
      const Change change = random_change(problem, layout);
      floods->flip_all(change.flips());
      if (floods->score() == blocked && round < 10) {
        floods->flip_all(change.flips());
        continue;
      }
      for (const Cell cell : change.flips()) layout.walls[cell] ^= 1;
    }
  }
}

TEST(FastScorers, FollowTowersThatShootAndSlow) {
  Random random(3);
  for (int trial = 0; trial < 150;) {
    const Problem problem = random_ruled_problem(random, random_size(random, 4, 10), true);
    if (!problem.is_armed()) continue;
    const std::unique_ptr<Scorer> scorer =
        make_scorer(problem, ++trial % 4 == 0 ? Accelerators::off : Accelerators::on);
    Problem unlimited = problem;
    unlimited.gold.reset();
    for (TowerKind& kind : unlimited.entries) kind.count.reset();
    const TowerCatalogue catalogue(problem);
    Layout layout = no_walls(problem);
    scorer->assign(layout);
    const auto toggle = [&](const Tower& tower) {
      layout.walls[tower.cells.front()] ? scorer->demolish(tower) : scorer->build(tower);
      layout.walls[tower.cells.front()] ? layout.demolish(tower) : layout.build(tower);
    };
    for (int round = 0; round < 60; ++round) {
      std::vector<Tower> changed;
      for (int changes = random.between(1, 3); changes > 0; --changes) {
        Tower tower;
        const int piece = random.below(static_cast<int>(catalogue.pieces().size()));
        if (random.percent(35) && layout.wall_count() > 0) {
          toggle(changed.emplace_back(random.pick(towers_of(layout))));
        } else if (catalogue.place({piece, random.below(problem.size.cells())}, tower) &&
                   std::ranges::none_of(tower.cells, [&](Cell cell) { return layout.walls[cell] != 0; })) {
          toggle(changed.emplace_back(tower));
        }
      }
      const Score score = judge(unlimited, layout).score.value_or(blocked);
      ASSERT_EQ(scorer->score(), score) << describe(problem) << " in trial " << trial;
      for (const bool undoes = score == blocked || random.percent(40); undoes && !changed.empty();
           changed.pop_back())
        toggle(changed.back());
      if (random.percent(70)) scorer->trail();
    }
  }
}

TEST(FastScorers, FollowAHundredLegs) {
  Random random(4);
  std::string code = "30.30.999.Many...:,s1.";
  for (int checkpoint = 0; checkpoint < 99; ++checkpoint)
    code += fmt::format("7,c{}.", 1 + checkpoint * 37 % 99);
  const Problem problem = parse_pathery_code(code + "7,f1.");
  for (const Accelerators accelerators : {Accelerators::on, Accelerators::off}) {
    const std::unique_ptr<Scorer> scorer = make_scorer(problem, accelerators);
    Layout layout = no_walls(problem);
    scorer->assign(layout);
    for (int round = 0; round < 40; ++round) {
      for (int flips = 0; flips < 8; ++flips) {
        const Cell cell = random.below(problem.size.cells());
        if (!problem.takes_wall(cell)) continue;
        layout.walls[cell] ^= 1;
        scorer->flip(cell);
      }
      ASSERT_EQ(scorer->score(), judge(problem, layout).score.value_or(blocked));
      scorer->trail();
    }
  }
}

INSTANTIATE_TEST_SUITE_P(EachInstructionSet, FastScorer, testing::ValuesIn(instruction_sets()),
                         [](const auto& set) { return set.param; });

}  // namespace
}  // namespace longmaze
