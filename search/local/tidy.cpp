#include "search/local/tidy.hpp"

#include <algorithm>

#include "core/score/reference.hpp"

namespace longmaze {
namespace {

/// Tells without a BFS that a wall stands between an early and a late part of some leg.
/// Its distances are upper bounds, since dropping walls only shortens them.
class ShortcutTest {
 public:
  ShortcutTest(const Problem& problem, const Layout& layout) : problem_(problem) {
    FlowField field(problem, layout);
    for (const Leg& leg : judge(problem, layout).legs) {
      Span& span = spans_.emplace_back(Span{static_cast<int>(leg.length)});
      for (const int end : {0, 1}) {
        field.flood({end == 0 ? leg.path.front() : leg.path.back()});
        span.distances[end].assign(problem.size.cells(), far);
        for (const Cell cell : field.reached())
          span.distances[end][cell] = static_cast<int>(field.distance(cell));
      }
    }
  }

  bool is_needed(Cell wall) const {
    return std::ranges::any_of(spans_, [&](const Span& span) {
      return through(span.distances[0], wall) + through(span.distances[1], wall) < span.length;
    });
  }

  void open(Cell wall) {
    for (Span& span : spans_) {
      for (std::vector<int>& distances : span.distances) distances[wall] = through(distances, wall);
    }
  }

 private:
  static constexpr int far = 1 << 28;

  struct Span {
    int length;
    std::array<std::vector<int>, 2> distances;  // from the leg's two ends
  };

  int through(const std::vector<int>& distances, Cell wall) const {
    int nearest = far;
    for_each_neighbour(problem_.size, wall, problem_.moves == Moves::eight ? Moves::eight : Moves::four,
                       [&](Cell next) { nearest = std::min(nearest, distances[next] + 1); });
    return nearest;
  }

  const Problem& problem_;
  std::vector<Span> spans_;
};

/// Drops all of the towers if the score holds, and otherwise tries each half.
void drop_needless(Scorer& scorer, std::span<const Tower> towers, Scored& scored, int& trials_left) {
  if (--trials_left < 0) return;
  for (const Tower& tower : towers) scorer.flip_all(tower);
  if (const Score score = scorer.score_if_at_least(scored.score); score >= scored.score) {
    scored.score = score;
    for (const Tower& tower : towers) scored.layout.demolish(tower);
    return;
  }
  for (const Tower& tower : towers) scorer.flip_all(tower);
  if (towers.size() == 1) return;
  drop_needless(scorer, towers.first(towers.size() / 2), scored, trials_left);
  drop_needless(scorer, towers.subspan(towers.size() / 2), scored, trials_left);
}

/// The towers that may be needless together. On a large board, most of the others are plainly needed.
std::vector<Tower> suspect_towers(const Problem& problem, const Layout& layout) {
  constexpr Traits plain_legs = {Trait::route,          Trait::free_start,     Trait::budget,
                                 Trait::waypoints,      Trait::several_starts, Trait::several_goals,
                                 Trait::lanes,          Trait::floor,          Trait::diagonals,
                                 Trait::corner_cutting, Trait::entrance};
  std::optional<ShortcutTest> test;
  if (traits_of(problem).within(plain_legs) && layout.wall_count() > 200) test.emplace(problem, layout);
  std::vector<Tower> towers;
  for (const Tower& tower : towers_of(layout)) {
    if ((problem.border_entrance && problem.size.is_on_edge(tower.front())) ||
        (test && test->is_needed(tower.front())))
      continue;
    towers.push_back(tower);
    if (test) test->open(tower.front());
  }
  return towers;
}

}  // namespace

Scored tidied(const Problem& problem, Scored scored) {
  if (scored.score == blocked || is_pattern(problem)) return scored;

  const std::unique_ptr<Scorer> scorer = make_scorer(problem);
  scorer->assign(scored.layout);
  // A run must end within a second of its limit, so on a huge board some needless walls may stay.
  int trials_left = 60'000'000 / problem.size.cells() / problem.legs();
  // With teleports, or a choice of stops, dropping one wall can make another needless.
  for (int before = -1; before != scored.layout.wall_count() && trials_left > 0;) {
    before = scored.layout.wall_count();
    const std::vector<Tower> towers = suspect_towers(problem, scored.layout);
    if (!towers.empty()) drop_needless(*scorer, towers, scored, trials_left);
  }
  return scored;
}

}  // namespace longmaze
