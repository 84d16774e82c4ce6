// The fast scorers, which follow a layout through small changes. They do not check budgets or terrain.
#pragma once

#include <array>
#include <memory>
#include <span>

#include "core/model/maze.hpp"

namespace longmaze {

/// The score of a layout that has none.
inline constexpr int blocked = -1;

inline constexpr Cell no_cell = -1;

/// A few cells that turn from open to wall or back, and perhaps another start.
struct Change {
  static constexpr int most_flips = 32;

  std::array<Cell, most_flips> cells;
  int count = 0;
  Cell start = no_cell;

  void clear() {
    count = 0;
    start = no_cell;
  }
  void add(Cell cell) { cells[count++] = cell; }
  std::span<const Cell> flips() const { return std::span(cells).first(count); }
  bool has(Cell cell) const {
    for (const Cell flipped : flips()) {
      if (flipped == cell) return true;
    }
    return false;
  }
};

/// The cells that a score rests on. Walling in any others leaves it as it is, except that on a box another
/// cell may become the farthest.
struct Trail {
  std::vector<Cell> cells;          // each once
  std::vector<std::uint8_t> walks;  // by cell: how many counted steps enter it
};

class Scorer {
 public:
  virtual ~Scorer() = default;

  /// Takes a layout, which names its start if the problem does not.
  virtual void assign(const Layout& layout) = 0;

  /// Turns an open cell into a wall, or a wall into an open cell.
  virtual void flip(Cell cell) = 0;
  virtual void move_start(Cell cell) = 0;

  virtual int score() = 0;

  /// The trail of the layout as it stands. Scores of layouts close to this one come faster afterwards.
  virtual const Trail& trail() = 0;

  /// How many changes `score_each` judges for little more than the price of one.
  virtual int batch_size() const { return 1; }

  /// The score after each change, made alone.
  virtual void score_each(std::span<const Change> changes, std::span<int> scores);

  const Layout& layout() const { return layout_; }
  void flip_all(const Change& change) {
    for (const Cell cell : change.flips()) flip(cell);
  }

 protected:
  Layout layout_;
};

/// The problem must outlive the scorer.
std::unique_ptr<Scorer> make_scorer(const Problem& problem);

}  // namespace longmaze
