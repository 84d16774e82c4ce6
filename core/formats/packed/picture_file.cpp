#include <leptonica/allheaders.h>

#include <algorithm>
#include <map>
#include <memory>
#include <numeric>

#include "core/formats/drawn/drawn.hpp"
#include "core/formats/encoding.hpp"
#include "core/formats/packed/packed.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

constexpr std::int64_t most_pixels = 25'000'000;
constexpr std::uint32_t clear_pixel = 1 << 24;

using Pixels = std::unique_ptr<PIX, void (*)(PIX*)>;

Pixels owned(PIX* pixels) {
  if (pixels == nullptr) throw InputError("the picture is damaged, or cut short");
  return {pixels, [](PIX* old) { pixDestroy(&old); }};
}

/// One word for each pixel: its red, green and blue, or `clear_pixel`. Near black and near white count as
/// those.
Pixels decoded(std::string_view bytes) {
  [[maybe_unused]] static const int quiet = setMsgSeverity(L_SEVERITY_NONE);
  std::string padded(bytes);
  if (bytes.front() == 'P') padded.append(12, '\n');  // the library takes no file of under 12 bytes
  const auto* data = reinterpret_cast<const l_uint8*>(padded.data());
  int width = 0;
  int height = 0;
  if (padded.size() < 12 ||
      pixReadHeaderMem(data, padded.size(), nullptr, &width, &height, nullptr, nullptr, nullptr) != 0)
    throw InputError("the picture is damaged, or cut short");
  if (width < 1 || height < 1 || std::int64_t{width} * height > most_pixels)
    throw InputError("the picture has {}x{} pixels, and the limit is {} in all", width, height, most_pixels);
  const Pixels read = owned(pixReadMem(data, padded.size()));
  Pixels pixels = owned(pixConvertTo32(read.get()));
  const bool has_alpha = pixGetSpp(pixels.get()) == 4;
  for (l_uint32& pixel : std::span(pixGetData(pixels.get()),
                                   std::size_t{1} * pixGetWpl(pixels.get()) * pixGetHeight(pixels.get())))
    pixel = has_alpha && (pixel & 0xff) < 128 ? clear_pixel : plain_colour(pixel >> 8);
  return pixels;
}

/// The side of the largest square blocks of one colour that tile the picture.
int block_side(const l_uint32* pixels, Size size) {
  int side = std::gcd(size.width, size.height);
  for (Cell pixel = 1; pixel < size.cells() && side > 1; ++pixel) {
    if (pixels[pixel] != pixels[pixel - 1]) side = std::gcd(side, size.column(pixel));
    if (pixel >= size.width && pixels[pixel] != pixels[pixel - size.width])
      side = std::gcd(side, size.row(pixel));
  }
  return std::ranges::count(pixels, pixels + size.cells(), *pixels) == size.cells() ? 1 : side;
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
  const Pixels picture = decoded(bytes);
  const l_uint32* pixels = pixGetData(picture.get());
  const Size size = {pixGetWidth(picture.get()), pixGetHeight(picture.get())};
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
