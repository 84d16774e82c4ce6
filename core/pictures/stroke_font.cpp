#include "core/pictures/stroke_font.hpp"

#include <map>

#include "core/support/words.hpp"

namespace longmaze {

std::vector<std::vector<Point>> glyph_strokes(char character) {
  // Each pair of digits is a point on a grid that is 6 wide and 9 high. A comma lifts the pen.
  static const std::map<char, std::string_view> glyphs = {
      {'0', "20 40 51 63 66 58 49 29 18 06 03 11 20"},
      {'1', "12 40 49"},
      {'2', "02 11 20 40 51 62 63 54 18 09 69"},
      {'3', "01 20 40 51 53 44 24,44 55 66 67 58 49 29 08"},
      {'4', "59 50 06 07 67"},
      {'5', "60 10 04 23 43 65 67 58 49 29 08"},
      {'6', "51 40 30 11 03 07 18 29 49 58 67 65 44 24 05"},
      {'7', "00 60 35 29"},
      {'8', "24 13 11 20 40 51 53 44 24 15 06 07 18 29 49 58 67 66 55 44"},
      {'9', "18 29 39 58 66 62 51 40 20 11 02 04 25 45 64"},
      {'C', "61 40 20 11 03 06 18 29 49 68"},
      {'E', "60 00 09 69,04 54"},
      {'G', "61 40 20 11 03 06 18 29 49 68 65 35"},
      {'N', "09 00 69 60"},
      {'O', "20 40 51 63 66 58 49 29 18 06 03 11 20"},
      {'R', "09 00 40 51 62 63 54 45 05,35 69"},
      {'S', "61 40 20 11 02 13 24 45 56 67 58 49 29 08"},
      {'T', "00 60,30 39"},
      {'U', "00 07 18 29 49 58 67 60"},
      {'X', "00 69,60 09"}};
  std::vector<std::vector<Point>> strokes;
  if (!glyphs.contains(character)) return strokes;
  for (const std::string_view stroke : split(glyphs.at(character), ',')) {
    std::vector<Point>& points = strokes.emplace_back();
    for (const std::string_view pair : split(stroke, ' ')) {
      points.push_back({(pair[0] - '0' - 3) * 0.064, (pair[1] - '0' - 4.5) * 0.074});
    }
  }
  return strokes;
}

}  // namespace longmaze
