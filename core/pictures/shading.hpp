#pragma once

#include "core/analysis/values.hpp"
#include "core/pictures/scene.hpp"

namespace longmaze {

/// Each cell's colour and number, and what they mean. page/board/shading.js does the same for pages.
class Shading {
 public:
  /// What the open cells show.
  enum class Mode : std::uint8_t { values, weights, distances, passes };

  /// It refers to both.
  Shading(const Scene& scene, const CellValues& values);

  Mode mode() const { return mode_; }
  Colour fill(Cell cell) const;
  std::string number(Cell cell) const;
  /// How many characters a number needs room for. Those that stand in a corner are small.
  std::size_t digits() const;

  struct Scale {
    std::vector<Colour> colours;
    std::string meaning;
  };
  std::vector<Scale> key() const;

 private:
  double steps(Score score) const { return static_cast<double>(score) / unit_; }

  const Scene& scene_;
  const CellValues& values_;
  Mode mode_;
  double unit_;
  double most_ = 0;  // the top of the scale
  double largest_loss_ = 0;
};

}  // namespace longmaze
