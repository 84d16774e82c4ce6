#pragma once

#include "core/pictures/picture_options.hpp"
#include "core/pictures/shading.hpp"

namespace longmaze {

/// What stands below a board: the score, the legs, the colour scale and the key, in lines of a given width.
class Caption {
 public:
  static constexpr int least_width = 340;

  /// With a `round` of the build order, it is the caption of that round's sheet.
  Caption(const Scene& scene, const Shading& shading, const PictureOptions& options, int round, int width);

  int height() const;
  void draw(Canvas& canvas, Point corner) const;

 private:
  enum class Swatch : std::uint8_t { none, dash, tiles, badge };

  struct Entry {
    Swatch swatch;
    std::vector<Colour> colours;
    std::string text;
    std::string label;  // of a badge
    Point place;
  };

  static double swatch_width(const Entry& entry);
  void add(Entry entry);
  void add_rounds(const Problem& problem, const std::vector<Round>& rounds, int round);
  void end_line();

  int width_;
  Point next_;
  std::string score_;
  std::vector<Entry> entries_;
};

}  // namespace longmaze
