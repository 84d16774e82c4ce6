#pragma once

#include "search/local/moves.hpp"
#include "search/local/strokes.hpp"

namespace longmaze {

/// The moves on a list of strokes. Ends that meet are a joint, and mostly move together.
class StrokeMoves {
 public:
  static const std::array<Move<StrokeMoves>, 16> table;
  /// The row that needs no stroke to start from.
  static constexpr int first_move = 0;
  /// Whether the row's move does nothing but add strokes.
  static bool is_addition(int move) { return move < 5; }

  /// `layout` is the one that the strokes draw.
  StrokeMoves(const Problem& problem, const Layout& layout)
      : problem_(problem), layout_(layout), pen_(problem) {}

  /// Makes the move of that row on `strokes`. Returns false if it finds none.
  bool make(int move, std::vector<Stroke>& strokes, Random& random);

 private:
  bool add_ray(Random& random);
  bool add_branch(Random& random);
  bool add_stripe(Random& random);
  bool add_fold(Random& random);
  bool add_lone_fold(Random& random);
  bool move_joint(Random& random);
  bool move_end(Random& random);
  bool slide_end(Random& random);
  bool slide_tip(Random& random);
  bool shift_stroke(Random& random);
  bool shift_bundle(Random& random);
  bool shift_region(Random& random);
  bool split(Random& random);
  bool merge(Random& random);
  bool turn_bend(Random& random);
  bool remove(Random& random);

  bool add_stripes(int count, Offset beside, Offset step, Random& random);
  bool add_stripes_along(int count, Random& random);
  void choose_end(Random& random);
  Offset any_point(Random& random) const;
  Offset barrier_direction(Random& random) const;
  Offset on_board(Offset point) const;
  bool is_solid(Offset point) const;
  bool is_tip(Offset point) const;
  int room_ahead(Offset from, Offset step) const;
  Offset& end() { return chosen_->ends[end_]; }

  /// Moves each end for which `is_meant` holds.
  template <class Test>
  void move_ends(Offset by, Test is_meant) {
    for (Stroke& stroke : *strokes_) {
      for (Offset& point : stroke.ends) {
        if (is_meant(point)) point = on_board(point + by);
      }
    }
  }

  /// The same by one step, but ends on the edge stay on it.
  template <class Test>
  void shift_ends(Offset step, Test is_meant) {
    for (Stroke& stroke : *strokes_) {
      for (Offset& point : stroke.ends) {
        if (!is_meant(point)) continue;
        if (point.rows > 0 && point.rows < problem_.size.height - 1) point.rows += step.rows;
        if (point.columns > 0 && point.columns < problem_.size.width - 1) point.columns += step.columns;
      }
    }
  }

  const Problem& problem_;
  const Layout& layout_;
  StrokePen pen_;
  // What the move works on.
  std::vector<Stroke>* strokes_ = nullptr;
  Stroke* chosen_ = nullptr;
  int end_ = 0;
};

}  // namespace longmaze
