#pragma once

#include <vector>

#include "core/fast/scorer.hpp"
#include "search/local/bridges.hpp"

namespace longmaze {

/// A stretch of the trail without forks that no route can get around.
struct Corridor {
  std::array<Cell, 2> ends;
  int weight = 0;  // the steps that each further cell adds
  int length = 1;
  int room = 0;  // about the cells that it could grow into
};

/// Splits a layout's trail into corridors. Room goes to the heaviest corridor that reaches it.
class CorridorSurvey {
 public:
  explicit CorridorSurvey(const Problem& problem);

  /// Heaviest first. Cells off the trail count as walls where they take one.
  const std::vector<Corridor>& survey(const Trail& trail);

  /// The surveyed problem as a snake between the corridor's ends, with all else fixed, and its present
  /// layout.
  Maze as_snake(std::size_t index) const;

  /// The surveyed layout, with the corridor replaced by another layout of its snake problem.
  Layout with_snake(const Problem& snake, const Layout& grown) const;

 private:
  static constexpr int nobody = -1;

  template <class Visit>
  void for_each_open_side(Cell cell, Visit visit) const;
  void follow(Cell first, int weight);
  bool touches_others(Cell cell, int index) const;
  void share_out_room(const Trail& trail);

  const Problem& problem_;
  BridgeFinder bridges_;
  Layout walled_in_;
  int stride_;  // of the claims, which have a margin of two cells
  std::vector<std::uint32_t> border_claims_;
  std::vector<std::uint32_t> claims_;  // one bit for each corridor that comes near
  std::vector<int> padded_;
  Layout layout_;
  std::vector<Corridor> corridors_;
  std::vector<int> owners_;  // by cell: the corridor that it is part of
  std::vector<Cell> candidates_;
  CellFlags is_candidate_;
  std::vector<Cell> queue_;
};

}  // namespace longmaze
