#include "search/sweep/coil.hpp"

#include <cstdlib>
#include <tuple>
#include "search/local/surroundings.hpp"

namespace longmaze {
namespace {

/// A depth-first search for an induced path, which keeps one hand on the wall and enters no cell twice.
class CoilWinder {
 public:
  CoilWinder(const Problem& problem, bool right_hand)
      : problem_(problem),
        around_(problem),
        stride_(around_.sides() == 8 && sides_needed(problem.moves) == 2 ? 2 : 1),
        turn_(right_hand ? stride_ : -stride_),
        parents_(problem.size.cells(), no_cell),
        contacts_(problem.size.cells()) {}

  /// The longest path that it meets which ends beside a goal, or anywhere on a box.
  CellFlags wind(Cell start, int heading) {
    CellFlags is_last(problem_.size.cells());
    for (const Cell goal : problem_.goals()) for_each_touching(goal, [&](Cell cell) { is_last[cell] = 1; });
    Cell deepest = start;
    std::size_t depth = 0;
    for (enter(start, start, heading); !path_.empty();) {
      Head& head = path_.back();
      if (path_.size() > depth && (problem_.goals().empty() || is_last[head.cell]))
        std::tie(deepest, depth) = std::pair(head.cell, path_.size());
      head.turned += turn_;
      if (std::abs(head.turned) >= around_.sides() || is_last[head.cell]) {
        touch(head.cell, -1);
        path_.pop_back();
        continue;
      }
      const int way = around_.opposite(head.heading + around_.sides() + head.turned);
      const Cell next = around_.beside(head.cell, way);
      if (next != no_cell && !problem_.is_rock(next) && parents_[next] == no_cell && contacts_[next] == 1)
        enter(next, head.cell, way);
    }
    return path_to(deepest);
  }

 private:
  struct Head {
    Cell cell;
    int heading;
    int turned = 0;  // from the way back, in sides
  };

  template <class Visit>
  void for_each_touching(Cell cell, Visit visit) const {
    for (int side = 0; side < around_.sides(); side += stride_) {
      if (around_.beside(cell, side) != no_cell) visit(around_.beside(cell, side));
    }
  }

  void touch(Cell cell, int change) {
    for_each_touching(cell, [&](Cell next) { contacts_[next] += change; });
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
  Surroundings around_;
  int stride_;  // between the sides on which cells touch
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
