#include <algorithm>
#include <numeric>

#include "core/formats/drawn/drawn.hpp"
#include "core/formats/encoding.hpp"
#include "core/formats/packed/packed.hpp"
#include "core/formats/packed/pixels.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

constexpr std::uint32_t clear_pixel = 1 << 24;

/// For each pixel its red, green and blue, or `clear_pixel`. Near black and near white count as those.
std::vector<std::uint32_t> plain_colours(const Pixels& picture) {
  std::vector<std::uint32_t> colours;
  colours.reserve(picture.rgba.size());
  for (const auto& [red, green, blue, alpha] : picture.rgba)
    colours.push_back(alpha < 128 ? clear_pixel : plain_colour(red << 16 | green << 8 | blue));
  return colours;
}

/// The side of the largest square blocks of one colour that tile the picture.
int block_side(const std::vector<std::uint32_t>& pixels, Size size) {
  int side = std::gcd(size.width, size.height);
  for (Cell pixel = 1; pixel < size.cells() && side > 1; ++pixel) {
    if (pixels[pixel] != pixels[pixel - 1]) side = std::gcd(side, size.column(pixel));
    if (pixel >= size.width && pixels[pixel] != pixels[pixel - size.width])
      side = std::gcd(side, size.row(pixel));
  }
  return std::ranges::count(pixels, pixels.front()) == size.cells() ? 1 : side;
}

}  // namespace

std::uint32_t plain_colour(std::uint32_t rgb) {
  const auto [least, most] = std::minmax({rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff});
  return most < 48 ? 0 : least >= 232 ? 0xffffff : rgb;
}

std::string colour_key(std::uint32_t rgb) {
  rgb = plain_colour(rgb);
  return rgb == 0 ? "black" : rgb == 0xffffff ? "white" : fmt::format("#{:06x}", rgb);
}

bool is_picture_file(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return true;
  // A text maze may begin with P1 too, but not with a size after it.
  std::size_t at = 2;
  while ((at = bytes.find_first_not_of(" \t\r\n", at)) < bytes.size() && bytes[at] == '#')
    at = bytes.find('\n', at);
  return at > 2 && at < bytes.size() && bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '6' &&
         is_digit(bytes[at]);
}

GridRows read_picture(std::string_view bytes, const ReadOptions& options, Notes& notes) {
  const Pixels picture = bytes.front() == 'P' ? decode_netpbm(bytes) : decode_png(bytes);
  const std::vector<std::uint32_t> pixels = plain_colours(picture);
  const Size size = picture.size;
  const int side = options.cell_width ? *options.cell_width : block_side(pixels, size);
  if (size.width % side != 0 || size.height % side != 0)
    throw InputError("--cell-width: {} pixels are no whole number of cells of {}", format_size(size), side);
  const Size cells = {size.width / side, size.height / side};
  require_grid_within_limits(cells.height, cells.width);
  const auto for_each_row = [&](const std::function<void(const ArrayRow&)>& visit) {
    for (ArrayRow row = {1, Fields(cells.width)}; row.line <= cells.height; ++row.line) {
      for (int column = 0; column < cells.width; ++column) {
        const std::uint32_t pixel =
            pixels[size.cell((row.line - 1) * side + side / 2, column * side + side / 2)];
        row.fields[column] = pixel == clear_pixel ? "transparent" : colour_key(pixel);
      }
      visit(row);
    }
  };
  const GridRows rows = read_value_rows(for_each_row, options, notes);
  notes.push_back(fmt::format(
      "the picture was read as {} cells of {}x{} pixels{}; --cell-width and --legend change that",
      format_size(cells), side, side, legend_of(options).own("black") ? "" : ", with black for rock"));
  return rows;
}

}  // namespace longmaze
