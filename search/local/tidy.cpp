#include "search/local/tidy.hpp"

#include <algorithm>

#include "core/fast/field_scorer.hpp"
#include "search/local/shortcut_test.hpp"

namespace longmaze {
namespace {

/// Drops all of the towers if the score holds, and otherwise tries each half.
void drop_needless(Scorer& scorer, std::span<const Tower> towers, Scored& scored, int& trials_left) {
  if (--trials_left < 0) return;
  for (const Tower& tower : towers) scorer.demolish(tower);
  if (const Score score = scorer.score_if_at_least(scored.score); score >= scored.score) {
    scored.score = score;
    for (auto tower = towers.rbegin(); tower != towers.rend(); ++tower) scored.layout.demolish(*tower);
    return scorer.settle();
  }
  for (const Tower& tower : towers) scorer.build(tower);
  if (towers.size() == 1) return;
  drop_needless(scorer, towers.first(towers.size() / 2), scored, trials_left);
  drop_needless(scorer, towers.subspan(towers.size() / 2), scored, trials_left);
}

/// The towers that may be needless together. Where the score is a sum of lengths, the others are all needed.
std::vector<Tower> suspect_towers(const Problem& problem, const Layout& layout) {
  constexpr Traits other_scores = {Trait::teleports, Trait::ice,           Trait::lane_rocks,
                                   Trait::fire,      Trait::shortest_lane, Trait::wide_waypoints};
  std::optional<ShortcutTest> test;
  if (!traits_of(problem).has_any(other_scores) && layout.wall_count() > 200) test.emplace(problem, layout);
  std::vector<Tower> towers;
  for (const Tower& tower : towers_of(layout)) {
    if (!(problem.border_entrance && problem.is_on_edge(tower.cells.front())) && (!test || test->drop(tower)))
      towers.push_back(tower);
  }
  return towers;
}

/// Has back each sold tower that is in nobody's way.
void undo_needless_sales(const Problem& problem, Scorer& scorer, Scored& scored) {
  std::erase_if(scored.layout.sold, [&](int sold) {
    const Tower& tower = problem.kept_towers[sold];
    const auto is_in_use = [&](Cell cell) {
      return scored.layout.walls[cell] || cell == scored.layout.start;
    };
    if (std::ranges::any_of(tower.cells, is_in_use)) return false;
    scorer.build(tower);
    const Score score = scorer.score();
    score < scored.score ? scorer.demolish(tower) : void(scored.score = score);
    return score == scored.score;
  });
}

}  // namespace

Scored tidied(const Problem& problem, Scored scored) {
  if (scored.score == blocked || is_pattern(problem)) return scored;

  const std::unique_ptr<Scorer> scorer = make_scorer(problem);
  scorer->assign(scored.layout);
  // A run must end within a second of its limit. Where suspects have to be tried one by one, some may stay.
  const Traits traits = traits_of(problem);
  const bool are_trials_dear = traits.has(Trait::fire) && !traits.within(field_traits);
  int trials_left = 2 + (are_trials_dear ? 5'000'000 : 60'000'000) / problem.size.cells() / problem.legs();
  // With teleports, or a choice of stops, dropping one wall can make another needless.
  for (int before = -1; before != scored.layout.wall_count() && trials_left > 0;) {
    before = scored.layout.wall_count();
    const std::vector<Tower> towers = suspect_towers(problem, scored.layout);
    if (!towers.empty()) drop_needless(*scorer, towers, scored, trials_left);
    if (before - scored.layout.wall_count() == std::ssize(towers) && scored.layout.wall_count() > 200) break;
  }
  undo_needless_sales(problem, *scorer, scored);
  return scored;
}

}  // namespace longmaze
