// The sweep's rules along the border of an empty box, compiled into layers of transitions.
//
// The band is `depth` cells deep. Its frontier goes clockwise, a column at a time along a side, and turns in
// a corner, where the cells are taken in this order so that the frontier stays short:
//
//     . . 1 4 6 |        What lies inside the band is unknown. A strand may leave for there at any
//     . . 2 5 7 |        cell of the inner edge, and is then treated as if it led to an end.
//     . . 3 8 9 |
//         . . . |
#pragma once

#include "search/sweep/state_set.hpp"

namespace longmaze {

class BorderGraph {
 public:
  static constexpr int deepest = 10;
  static constexpr int transitions_per_evaluation = 32;

  struct Transition {
    std::uint32_t to;
    std::uint32_t from : 28;
    std::uint32_t flaws : 3;  // sides at which a wall meets another, or the outside
    std::uint32_t ends : 1;
  };

  /// The transitions of one cell.
  struct Layer {
    std::vector<Transition> transitions;
    std::size_t targets = 0;

    std::int64_t work() const { return 1 + std::ssize(transitions) / transitions_per_evaluation; }
  };

  /// The ways from one cut across the band to a later one. All cuts have the same states.
  enum Stretch : std::uint8_t {
    column,
    corner,  // with the column before it
    forget,  // no cells: it only forgets where strands lead
  };

  explicit BorderGraph(int depth);

  /// Compiles some more. Returns the states that it has expanded, which is 0 once all is done.
  std::int64_t compile();

  const std::vector<Layer>& layers(Stretch stretch) const { return layers_[stretch]; }
  std::size_t cut_states() const { return cut_.size(); }

 private:
  struct Nothing {};
  using State = Frontier<3>;
  using States = StateSet<3, Nothing>;

  struct Stage {
    Step step;
    int outer_sides = 0;  // those that no plug stands for
    bool at_inner_edge = false;

    States sources;  // unused in the first stage, which starts from a cut
    std::size_t expanded = 0;
  };

  void add_column(Stretch stretch);
  void add_corner();
  States& sources(Stretch stretch, std::size_t index);
  void expand(Stretch stretch, std::size_t index);
  State turned(const State& state) const;

  int depth_;
  States cut_;
  std::array<std::vector<Stage>, 3> stages_;
  std::array<std::vector<Layer>, 3> layers_;
};

}  // namespace longmaze
