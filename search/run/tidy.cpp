#include "search/run/tidy.hpp"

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
      Span& span = spans_.emplace_back(Span{leg.length});
      for (const int end : {0, 1}) {
        field.flood({end == 0 ? leg.path.front() : leg.path.back()});
        span.distances[end].assign(problem.size.cells(), far);
        for (const Cell cell : field.reached()) span.distances[end][cell] = field.distance(cell);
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

/// Drops all of `walls` if the score holds, and otherwise tries each half.
void drop_needless(Scorer& scorer, std::span<const Cell> walls, int& score, int& trials_left) {
  if (--trials_left < 0) return;
  for (const Cell cell : walls) scorer.flip(cell);
  if (scorer.score() >= score) {
    score = scorer.score();
    return;
  }
  for (const Cell cell : walls) scorer.flip(cell);
  if (walls.size() == 1) return;
  drop_needless(scorer, walls.first(walls.size() / 2), score, trials_left);
  drop_needless(scorer, walls.subspan(walls.size() / 2), score, trials_left);
}

/// The walls that may be needless together. On a large board, most of the others are plainly needed.
Cells suspect_walls(const Problem& problem, const Layout& layout) {
  std::optional<ShortcutTest> test;
  if (!problem.pathery && layout.wall_count() > 200) test.emplace(problem, layout);
  Cells walls;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (!layout.walls[cell] || (test && test->is_needed(cell))) continue;
    walls.push_back(cell);
    if (test) test->open(cell);
  }
  return walls;
}

}  // namespace

Scored tidied(const Problem& problem, Scored scored) {
  if (scored.score == blocked || (problem.kind() == Kind::box && !problem.wall_budget)) return scored;
  const std::unique_ptr<Scorer> scorer = make_scorer(problem);
  scorer->assign(scored.layout);
  // A run must end within a second of its limit, so on a huge board some needless walls may stay.
  int trials_left = 60'000'000 / problem.size.cells() / static_cast<int>(problem.waypoints.size() + 1);
  // With teleports, or a choice of stops, dropping one wall can make another needless.
  do {
    scored.layout = scorer->layout();
    const Cells walls = suspect_walls(problem, scored.layout);
    if (!walls.empty()) drop_needless(*scorer, walls, scored.score, trials_left);
  } while (scorer->layout() != scored.layout && trials_left > 0);
  scored.layout = scorer->layout();
  return scored;
}

}  // namespace longmaze
