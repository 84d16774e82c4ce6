// The fast scorers, which follow a layout through small changes. They do not check budgets or terrain.
#pragma once

#include <array>
#include <memory>
#include <span>

#include "core/model/maze.hpp"
#include "core/model/traits.hpp"

namespace longmaze {

/// The score of a layout that has none.
inline constexpr Score blocked = -1;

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

/// One bit of a word for each leg or plan. Beyond 64 they share bits, which only makes some look changed.
constexpr std::uint64_t leg_bit(std::size_t index) { return std::uint64_t{1} << index % 64; }

/// The cells that the planned routes need. Walling in any others leaves the score as it is, except on a box:
/// there another cell may become the farthest, and a diagonal's side cells may be left out.
struct Trail {
  std::vector<Cell> cells;          // each once
  std::vector<std::uint8_t> walks;  // by cell: how many counted steps enter it
};

/// It sees a layout as its solid cells, its start and its fire, and knows nothing of shapes or stock.
class Scorer {
 public:
  virtual ~Scorer() = default;

  /// Takes a layout, which names its start if the problem does not.
  virtual void assign(const Layout& layout) = 0;
  /// Turns an open cell into a wall, or a wall into an open cell.
  virtual void flip(Cell cell) = 0;
  /// Adds a tower's fire, or with -1 takes it away. Its cells stay as they are.
  virtual void arm(const Tower& /*tower*/, int /*change*/) {}
  virtual void move_start(Cell cell) = 0;
  virtual Score score() = 0;
  /// The score if it is at least `least`. Otherwise anything lower than that, which may come sooner.
  virtual Score score_if_at_least(Score /*least*/) { return score(); }
  /// The same, but it may also give up once the first legs have lost too much against those at the last
  /// `settle`. The later legs could make up for that, but legs that share their corridors hardly ever do.
  virtual Score score_if_promising(Score least) { return score_if_at_least(least); }
  /// Whether `score_if_promising` may also be a little low.
  virtual bool estimates() const { return false; }
  /// After `score`: the length of all walks together. Under fire or --combine min it tells equal scores
  /// apart.
  virtual Score length() { return score(); }
  /// That of the layout as it stands.
  virtual const Trail& trail() = 0;
  /// Scores of layouts close to this one come faster afterwards. Where `trail` is quick, it does so too.
  virtual void settle() { trail(); }

  /// How many changes `score_each` judges for little more than the price of one.
  virtual int batch_size() const { return 1; }
  /// The score after each change, made alone.
  virtual void score_each(std::span<const Change> changes, std::span<Score> scores);

  void flip_all(std::span<const Cell> cells) {
    for (const Cell cell : cells) flip(cell);
  }
  void build(const Tower& tower) {
    flip_all(tower.cells);
    arm(tower, 1);
  }
  void demolish(const Tower& tower) {
    flip_all(tower.cells);
    arm(tower, -1);
  }

 protected:
  Cell start_ = no_cell;  // where the layout chooses it
};

/// The traits under which a leg scores its number of steps on the square grid.
inline constexpr Traits step_counting = {
    Trait::pathery,    Trait::corner_cutting, Trait::diagonals,      Trait::budget,
    Trait::waypoints,  Trait::wide_waypoints, Trait::several_starts, Trait::several_goals,
    Trait::lanes,      Trait::floor,          Trait::teleports,      Trait::ice,
    Trait::lane_rocks, Trait::shortest_lane,  Trait::towers,         Trait::entrance,
    Trait::route,      Trait::free_start,     Trait::sales};

/// Without accelerators, all is scored by floods over the problem's graph. They change no score.
enum class Accelerators : std::uint8_t { on, off };

/// The quickest scorer that knows all of the problem's traits. The problem must outlive it.
std::unique_ptr<Scorer> make_scorer(const Problem& problem, Accelerators accelerators = Accelerators::on);

}  // namespace longmaze
