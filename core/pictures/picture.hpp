#pragma once

#include <map>
#include <string>

#include "core/pictures/canvas.hpp"
#include "core/pictures/picture_options.hpp"
#include "core/score/reference.hpp"

namespace longmaze {

/// A scored maze, laid out for drawing. It refers to the maze, which must outlive it.
class Picture {
 public:
  /// Throws InputError if the cell size makes the picture too large.
  Picture(const Maze& maze, PictureOptions options);

  int width() const;
  int height() const;
  const Verdict& verdict() const { return verdict_; }

  void draw(Canvas& canvas) const;

 private:
  struct Badge {
    std::string label;
    Colour colour;
  };

  Point centre(Cell cell) const;
  Colour fill(Cell cell) const;
  double number_size() const;
  bool shows_numbers() const;
  std::map<Cell, Badge> badges() const;
  void draw_cells(Canvas& canvas) const;
  void draw_terrain(Canvas& canvas, const std::map<Cell, Badge>& taken) const;
  void draw_route(Canvas& canvas) const;
  void draw_field(Canvas& canvas, const std::map<Cell, Badge>& taken) const;
  void draw_caption(Canvas& canvas) const;

  const Maze& maze_;
  PictureOptions options_;
  Verdict verdict_;
  FlowField field_;
  int farthest_;  // the greatest distance
  int side_;      // of a cell, in pixels
  Point corner_;  // of the board
};

/// "Name: 20x10 box, score 125".
std::string picture_title(const Maze& maze, const Verdict& verdict, const PictureOptions& options);

/// A row of tiles, one for each symbol of the text legend.
void draw_tiles(Canvas& canvas, std::string_view symbols, int side);

}  // namespace longmaze
