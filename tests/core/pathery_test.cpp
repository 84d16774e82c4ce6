#include <gtest/gtest.h>

#include "core/formats/pathery_code.hpp"
#include "core/score/reference.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

std::optional<Score> pathery_score(std::string_view code, std::string_view solution = "..:") {
  const Problem problem = parse_pathery_code(code);
  return judge(problem, parse_solution(problem, solution)).score;
}

TEST(Pathery, TheOldCodeAndSolutionReadLikeTheCurrentOnes) {
  const Problem current = parse_pathery_code("4.3.2.It's old...:,s1.4,r1.,c2.3,c1.,f1.");
  EXPECT_TRUE(same_puzzle(current, parse_pathery_code("4x3.c2.r1.w2.t0.Old.:0s.4r.0b.3a.0f.")));
  EXPECT_TRUE(same_puzzle(current, parse_pathery_code("4.3.2.Terse...:0,s1.4,r1.0,c2.3,c1.0,f1")));
  EXPECT_EQ(current.name, "It's old");
  EXPECT_EQ(parse_solution(current, ".1,2.3,0."), parse_solution(current, ".2,0.0,2.:"));
  EXPECT_EQ(format_solution(current.size, parse_solution(current, ".2,0.0,2.:")), ".0,2.2,0.:");
}

TEST(Pathery, BadCodesAndSolutionsAreRefused) {
  for (const char* code :
       {"3.3.1.x...:,q1.", "3.3.1.x...:9,s1.", "129.3.1.x...:,s1.", "3.3.1.x...:,c100.", "3.3.x...:,s1."}) {
    EXPECT_THROW(parse_pathery_code(code), InputError) << code;
  }
  EXPECT_THROW(pathery_score("3.3.1.x...:,s1.,f1.", ".3,0.:"), InputError);
}

TEST(Pathery, RedVisitsTheCheckpointsBackwards) {
  // s2 s1 c1 c2 f1: green walks 3, and red 3 + 1 + 2.
  EXPECT_EQ(pathery_score("5.1.0.x...:,s2.,s1.,c1.,c2.,f1."), 9);
  EXPECT_EQ(pathery_score("5.1.0.x...:,s2.,x1.,s1.,f1."), 4);
  EXPECT_EQ(pathery_score("5.1.0.x...:,s2.,x2.,s1.,f1."), std::nullopt);
}

TEST(Pathery, ATeleportWorksOnce) {
  // u1 . s1 t1 f1: one step to the entrance, then four from the exit, across the spent entrance.
  EXPECT_EQ(pathery_score("5.1.0.x...:,u1.1,s1.,t1.,f1."), 5);
}

TEST(Pathery, TiesGoRightBeforeDown) {
  // From the top left of a 3x2 map, the walker goes along the top row, and meets only an entrance there.
  EXPECT_EQ(pathery_score("3.2.0.x...:,s1.1,t1.,u1.1,f1."), 4);
  EXPECT_EQ(pathery_score("3.2.0.x...:,s1.1,u1.,t1.1,f1."), 3);
}

TEST(Pathery, IceAllowsNoTurn) {
  // s1 z5 .  /  r1 f1 . : the walker slides past the finish and comes round.
  EXPECT_EQ(pathery_score("3.2.1.x...:,s1.,z5.1,r1.,f1."), 4);
  EXPECT_EQ(pathery_score("3.2.1.x...:,s1.,z5.1,r1.,f1.", ".0,2.:"), std::nullopt);
}

}  // namespace
}  // namespace longmaze
