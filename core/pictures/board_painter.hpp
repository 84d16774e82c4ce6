#pragma once

#include "core/pictures/picture_options.hpp"
#include "core/pictures/shading.hpp"
#include "core/pictures/tiling.hpp"

namespace longmaze {

/// Draws a scene's board. It refers to all that it is given.
class BoardPainter {
 public:
  /// The towers of a `round` of the build order stand out.
  BoardPainter(const Scene& scene, const Shading& shading, const Tiling& tiling,
               const PictureOptions& options, int round, int side);

  void draw(Canvas& canvas) const;

 private:
  Colour fill(Cell cell) const;
  /// 0 if no numbers are shown.
  double number_size() const;
  void draw_cells(Canvas& canvas) const;
  void draw_edges(Canvas& canvas) const;
  void draw_terrain(Canvas& canvas) const;
  void draw_seams(Canvas& canvas, Cell cell, bool is_fresh) const;
  void draw_ranges(Canvas& canvas) const;
  void draw_leg(Canvas& canvas, std::size_t index) const;
  void draw_labels(Canvas& canvas) const;
  void draw_numbers_and_flow(Canvas& canvas) const;

  const Scene& scene_;
  const Shading& shading_;
  const Tiling& tiling_;
  const PictureOptions& options_;
  const Board& board_;
  Size size_;
  int round_;
  int side_;                 // in pixels
  double room_;              // for a mark within a cell
  std::vector<int> rounds_;  // by cell: when it is built on, or 0
};

}  // namespace longmaze
