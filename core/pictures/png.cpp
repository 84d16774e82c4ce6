#include "core/pictures/png.hpp"

#include <png.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "core/pictures/picture.hpp"
#include "core/pictures/stroke_font.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

double distance_to_segment(Point point, Point from, Point to) {
  const Point along = to - from;
  const Point offset = point - from;
  const double squared = along.x * along.x + along.y * along.y;
  const double share =
      squared == 0 ? 0 : std::clamp((offset.x * along.x + offset.y * along.y) / squared, 0.0, 1.0);
  const Point gap = offset - along * share;
  return std::sqrt(gap.x * gap.x + gap.y * gap.y);
}

class PixelCanvas final : public Canvas {
 public:
  explicit PixelCanvas(Size size) : size_(size), channels_(std::size_t{3} * size.cells(), 0xff) {}

  void squares(Point corner, Size size, int side, const std::vector<Colour>& colours) override {
    for (int y = 0; y < size.height * side; ++y) {
      for (int x = 0; x < size.width * side; ++x) {
        blend(static_cast<int>(corner.x) + x, static_cast<int>(corner.y) + y,
              colours[size.cell(y / side, x / side)], 1);
      }
    }
  }

  void line(std::span<const Point> points, double width, Colour colour) override {
    for (std::size_t at = 1; at < points.size(); ++at) {
      // A long slanted line goes in pieces, or its bounding box would grow with the square of its length.
      const Point along = points[at] - points[at - 1];
      const int pieces = 1 + static_cast<int>(std::min(std::abs(along.x), std::abs(along.y)) / 64);
      for (int piece = 0; piece < pieces; ++piece) {
        const Point from = points[at - 1] + along * (1.0 * piece / pieces);
        capsule(from, from + along * (1.0 / pieces), width / 2, colour);
      }
    }
  }

  void disc(Point centre, double radius, Colour colour) override { capsule(centre, centre, radius, colour); }

  void text(Point centre, double size, std::string_view text, Colour colour) override {
    const double advance = digit_width * size;
    centre.x -= advance * (static_cast<double>(text.size()) - 1) / 2;
    for (const char character : text) {
      for (std::vector<Point>& stroke : glyph_strokes(character)) {
        for (Point& point : stroke) point = centre + point * size;
        line(stroke, size * 0.095, colour);
      }
      centre.x += advance;
    }
  }

  std::string encoded() const {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(size_.width),
                    .height = static_cast<png_uint_32>(size_.height),
                    .format = PNG_FORMAT_RGB};
    // Room for the worst case is left untouched, so it takes no memory beyond what the file needs.
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
    const auto bytes = std::make_unique_for_overwrite<char[]>(length);
    if (png_image_write_to_memory(&image, bytes.get(), &length, 0, channels_.data(), 0, nullptr) == 0) {
      throw ResourceError("the PNG cannot be made: {}", image.message);
    }
    return {bytes.get(), length};
  }

 private:
  /// Everything within `radius` of a segment, with a soft edge one pixel wide.
  void capsule(Point from, Point to, double radius, Colour colour) {
    const auto low = [&](double one, double other) {
      return static_cast<int>(std::min(one, other) - radius - 1);
    };
    const auto high = [&](double one, double other) {
      return static_cast<int>(std::max(one, other) + radius + 1);
    };
    for (int y = low(from.y, to.y); y <= high(from.y, to.y); ++y) {
      for (int x = low(from.x, to.x); x <= high(from.x, to.x); ++x) {
        const double cover = radius + 0.5 - distance_to_segment({x + 0.5, y + 0.5}, from, to);
        if (cover > 0) blend(x, y, colour, std::min(cover, 1.0));
      }
    }
  }

  void blend(int x, int y, Colour colour, double cover) {
    if (!size_.contains(y, x)) return;
    std::uint8_t* channel = &channels_[std::size_t{3} * size_.cell(y, x)];
    for (const int shift : {16, 8, 0}) {
      *channel = static_cast<std::uint8_t>(*channel * (1 - cover) + (colour >> shift & 0xff) * cover);
      ++channel;
    }
  }

  Size size_;
  std::vector<std::uint8_t> channels_;  // red, green and blue of each pixel
};

}  // namespace

std::string drawn_png(int width, int height, const std::function<void(Canvas&)>& draw) {
  PixelCanvas canvas({width, height});
  draw(canvas);
  return canvas.encoded();
}

std::string maze_png(const Maze& maze, const PictureOptions& options) {
  const Picture picture(maze, options);
  return drawn_png(picture.width(), picture.height(), [&](Canvas& canvas) { picture.draw(canvas); });
}

}  // namespace longmaze
