#pragma once

#include <memory>

#include "core/fast/scorer.hpp"
#include "core/support/random.hpp"
#include "search/chain/archive.hpp"
#include "search/local/moves.hpp"
#include "search/local/surroundings.hpp"

namespace longmaze {

/// What a local search climbs: the score in finer units, less any small charges that a landscape adds.
using Value = std::int64_t;
inline constexpr Value value_per_step = 1024;
/// Where many layouts score alike, their length counts so much beside the score.
inline constexpr Value value_per_length = value_per_step / 8;

struct Standing {
  Score score = blocked;  // `blocked` unless the layout would do as a result
  Value value = 0;

  static Standing of(Score score) { return {score, score * value_per_step}; }
  std::optional<Standing> if_at_least(Value floor) const {
    return value >= floor ? std::optional(*this) : std::nullopt;
  }
};

/// A layout together with the moves that lead away from it. A proposal depends on nothing but the layout, a
/// ticket number and what `declare` stores.
class Landscape {
 public:
  /// Without a scorer it takes the usual one.
  Landscape(const Problem& problem, std::vector<MoveTally> moves, std::unique_ptr<Scorer> scorer = nullptr);
  virtual ~Landscape() = default;

  /// Moves to a layout, or to the landscape's own form of it.
  virtual void assign(const Layout& layout) = 0;

  /// A layout for a fresh start.
  virtual Layout random_layout(Random& random) = 0;

  /// Draws a move. Returns false if the ticket gives none.
  virtual bool propose(std::uint64_t ticket) = 0;

  /// Where the proposed move leads, if that is worth at least `floor`.
  virtual std::optional<Standing> evaluate(Value floor) = 0;

  /// Makes the move that `evaluate` has just let pass.
  virtual void apply(const Standing& outcome) = 0;

  /// The temperature, as a score, at which layouts as good as the present one begin to come apart.
  virtual double melting_point() = 0;

  /// About how many choices a layout holds, by which the lengths of stages are scaled.
  virtual int extent() const { return problem_.count(Terrain::open); }
  /// Charges so much for each cell of corridor, where the landscape can. Corridors that are walked less often
  /// then shrink, and leave their room to the trunk.
  virtual void set_room_price(Value /*price*/) {}
  /// Keeps the branches where they are and as short as they are, where the landscape can, so that the trunk
  /// alone grows.
  virtual void hold_plan(bool /*holds*/) {}
  /// Leaves all other cells as they are, where the landscape can, until the next `assign`. None stand for
  /// all.
  virtual void confine_to(const Cells& /*site*/) {}
  /// Lets a walk use so many walls beyond the budget for nothing, where the landscape can. Its layouts are
  /// then no results.
  void allow_spare_walls(int walls) {
    spare_walls_ = walls;
    reprice();
  }
  int spare_walls() const { return spare_walls_; }
  /// Tells the walk's temperature, which a landscape's prices may follow.
  void set_temperature(Value temperature) {
    temperature_ = temperature;
    reprice();
  }
  Value temperature() const { return temperature_; }

  /// The state that the layout does not tell. It is loaded after `assign`.
  virtual void declare(Archive& /*archive*/) {}

  std::vector<MoveTally>& tallies() { return tallies_; }
  MoveTally& tally_of_proposal() { return tallies_[move_]; }
  const Layout& layout() const { return layout_; }
  const Standing& standing() const { return standing_; }
  /// Whether a standing's score may be a little low. The true one of a result takes much longer.
  bool estimates() const { return scorer_->estimates(); }
  Score true_score() const { return estimates() ? scorer_->score() : standing_.score; }

 protected:
  /// Brings the standing up to date with the prices, and so with `spare_walls`.
  virtual void reprice() {}

  bool is_open(Cell cell) const { return !layout().walls[cell] && !problem_.is_rock(cell); }

  /// Whether the change leaves the cell fit to be the start.
  bool can_start_at(Cell cell) const;

  /// No walls, and a random start if the problem leaves it free.
  Layout bare_layout(Random& random) const;
  /// Nearly always a trunk, where one can be had for so many walls.
  Layout trunk_or_bare_layout(int wall_limit, Random& random) const;

  /// The score after `change_`, which is not made.
  Score score_of_change();
  /// The standing with those cells flipped and that start, or any of less than `floor` if it is worth less.
  Standing standing_with(std::span<const Cell> flips, Cell start, Value floor);
  /// That of the scorer's layout, whose score is given.
  Standing standing_at(Score score);
  /// The same for the layout on which the walk now stands.
  Standing settled_at(Score score);

  // These keep the scorer in step with the layout.
  void take_layout(const Layout& layout);
  void flip_wall(Cell cell);
  void move_start_to(Cell cell);
  void make_change();

  const Problem& problem_;
  Surroundings around_;
  Layout layout_;
  std::unique_ptr<Scorer> scorer_;
  bool has_plateaus_;  // many layouts score alike, so their length breaks ties
  Score length_ = 0;   // that of the layout, on a plateau
  std::vector<MoveTally> tallies_;
  int move_ = 0;  // the proposal's row
  Change change_;
  Standing standing_;

 private:
  int spare_walls_ = 0;
  Value temperature_ = 0;
};

/// Whether a best layout can be taken to be nothing but corridors: a route map with free walls, no guns to
/// place and no diagonals but plain ones that need no side, on which no teleport blocks the way without any.
/// If it has weights, no leg may have a choice of ends. It must be solvable.
bool is_corridor_map(const Problem& problem);
/// Whether what a step scores depends on the cell that it enters.
bool has_weights(const Problem& problem);
/// Whether patches and exact windows know what a detour is worth. They are square, count steps, and need a
/// fixed order of stops.
bool has_plain_corridors(const Problem& problem);
/// Whether the walls are free, and one walker goes from one cell to another, or as far as can be.
bool is_about_one_path(const Problem& problem);
/// Whether it is a large map of corridors with so much scattered floor that each long tunnel closes a ring.
bool defies_trees(const Problem& problem);
/// Whether strokes can be drawn: the walls are plain, and the cells square or hex.
bool takes_barriers(const Problem& problem);

/// `moves` is a value of the parameter of that name. The problem must outlive the landscape.
std::unique_ptr<Landscape> make_landscape(const Problem& problem, const std::string& moves);

// The landscapes, each in the file of its name.
std::unique_ptr<Landscape> make_flip_landscape(const Problem& problem, int most_flips);
std::unique_ptr<Landscape> make_wall_landscape(const Problem& problem);
std::unique_ptr<Landscape> make_tower_landscape(const Problem& problem);
std::unique_ptr<Landscape> make_barrier_landscape(const Problem& problem);
std::unique_ptr<Landscape> make_path_landscape(const Problem& problem);
std::unique_ptr<Landscape> make_corridor_landscape(const Problem& problem);

/// Null unless this is a corridor map whose corridors can form a tree. It holds only such layouts.
std::unique_ptr<Landscape> make_tree_landscape(const Problem& problem);

}  // namespace longmaze
