// The small drawings that stand on a cell. `side` is the cell's size.
#pragma once

#include "core/pictures/scene.hpp"

namespace longmaze {

inline constexpr double smallest_text = 7.5;

/// For a symbol of a scene's cells.
void draw_ground_mark(Canvas& canvas, Point centre, double side, char symbol);
void draw_hatching(Canvas& canvas, Point centre, double side);
void draw_badge(Canvas& canvas, Point centre, double side, const Badge& badge);
void draw_frame(Canvas& canvas, Point corner, Point size, double width, Colour colour);
void draw_dashes(Canvas& canvas, Point from, Point to, double width, Colour colour);
/// As far as it lies between the corners `least` and `most`.
void draw_circle(Canvas& canvas, Point centre, double radius, Point least, Point most, Colour colour);
void draw_arrow_head(Canvas& canvas, Point tip, Point heading, double length, Colour colour);

/// A row of tiles, one for each symbol of the text legend.
void draw_tiles(Canvas& canvas, std::string_view symbols, Size tile, bool is_hex);

}  // namespace longmaze
