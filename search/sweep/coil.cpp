#include "search/sweep/coil.hpp"
#include "search/support/clockwise.hpp"

#include <cstdlib>
#include <tuple>

namespace longmaze {
namespace {

/// A depth-first search for an induced path, which keeps one hand on the wall and enters no cell twice.
class CoilWinder {
 public:
  CoilWinder(const Problem& problem, bool right_hand)
      : problem_(problem),
        touching_(sides_needed(problem.moves) < 2 ? Moves::eight : Moves::four),
        turn_((right_hand ? 1 : -1) * (touching_ == Moves::four ? 2 : 1)),
        parents_(problem.size.cells(), no_cell),
        contacts_(problem.size.cells()) {}

  /// The longest path that it meets which ends beside a goal, or anywhere on a box.
  CellFlags wind(Cell start, int heading) {
    CellFlags is_last(problem_.size.cells());
    for (const Cell goal : problem_.goals())
      for_each_neighbour(problem_.size, goal, touching_, [&](Cell cell) { is_last[cell] = 1; });
    Cell deepest = start;
    std::size_t depth = 0;
    for (enter(start, start, heading); !path_.empty();) {
      Head& head = path_.back();
      if (path_.size() > depth && (problem_.goals().empty() || is_last[head.cell]))
        std::tie(deepest, depth) = std::pair(head.cell, path_.size());
      head.turned += turn_;
      if (std::abs(head.turned) >= 8 || is_last[head.cell]) {
        touch(head.cell, -1);
        path_.pop_back();
        continue;
      }
      const int way = (head.heading + 12 + head.turned) % 8;
      const Cell next =
          problem_.size.offset(head.cell, compass[clockwise[way]].rows, compass[clockwise[way]].columns);
      if (next != no_cell && !problem_.is_rock(next) && parents_[next] == no_cell && contacts_[next] == 1)
        enter(next, head.cell, way);
    }
    return path_to(deepest);
  }

 private:
  struct Head {
    Cell cell;
    int heading;
    int turned = 0;  // from the way back, in eighths
  };

  void touch(Cell cell, int change) {
    for_each_neighbour(problem_.size, cell, touching_, [&](Cell next) { contacts_[next] += change; });
  }

  void enter(Cell cell, Cell parent, int heading) {
    parents_[cell] = parent;
    touch(cell, 1);
    path_.push_back({cell, heading});
  }

  CellFlags path_to(Cell cell) const {
    const Size size = problem_.size;
    CellFlags open(size.cells());
    for (; open[cell] = 1, parents_[cell] != cell; cell = parents_[cell]) {
      const Cell corner = size.cell(size.row(cell), size.column(parents_[cell]));
      if (problem_.moves == Moves::eight_without_squeezing)
        open[problem_.is_rock(corner) ? cell + parents_[cell] - corner : corner] = 1;
    }
    return open;
  }

  const Problem& problem_;
  Moves touching_;
  int turn_;
  std::vector<Cell> parents_;
  std::vector<int> contacts_;  // with the path
  std::vector<Head> path_;
};

/// A corner, or the first open cell from there or from anywhere.
Cell coil_start(const Problem& problem, Random& random) {
  if (!problem.has_free_start()) return random.pick(problem.starts());
  const Size size = problem.size;
  const int row = random.below(2) * (size.height - 1);
  Cell cell =
      random.percent(70) ? size.cell(row, random.below(2) * (size.width - 1)) : random.below(size.cells());
  while (problem.is_rock(cell)) cell = (cell + 1) % size.cells();
  return cell;
}

}  // namespace

Layout coil_layout(const Problem& problem, Random& random) {
  const Cell start = coil_start(problem, random);
  CoilWinder winder(problem, random.percent(50));
  Layout layout = walls_around(problem, winder.wind(start, 2 * random.below(4)));
  if (problem.has_free_start()) layout.start = start;
  return layout;
}

}  // namespace longmaze
