#include "core/formats/packed/pixels.hpp"

#include <netpbm/pam.h>
#include <png.h>

#include <csetjmp>
#include <memory>
#include <mutex>

#include "core/support/error.hpp"

namespace longmaze {
namespace {

Pixels blank_pixels(std::int64_t width, std::int64_t height) {
  constexpr std::int64_t most_pixels = 25'000'000;
  constexpr std::int64_t longest_side = 100'000;
  if (width < 1 || height < 1 || std::max(width, height) > longest_side || width * height > most_pixels)
    throw InputError("the picture has {}x{} pixels, and the limit is {} in all and {} on a side", width,
                     height, most_pixels, longest_side);
  Pixels pixels = {{static_cast<int>(width), static_cast<int>(height)}};
  pixels.rgba.resize(width * height);
  return pixels;
}

void require_whole_picture(bool is_whole) {
  if (!is_whole) throw InputError("the picture is damaged, or cut short");
}

/// libnetpbm reports an error by a long jump, through state that all threads share. `call` must own nothing.
template <class Call>
bool netpbm_succeeds(Call call) {
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  std::jmp_buf landing;
  pm_setusererrormsgfn([](const char* /*message*/) {});
  pm_setjmpbuf(&landing);
  if (setjmp(landing) != 0) return pm_setjmpbuf(nullptr), false;
  call();
  pm_setjmpbuf(nullptr);
  return true;
}

}  // namespace

Pixels decode_png(std::string_view bytes) {
  png_image image = {.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, void (*)(png_image*)> owner(&image, png_image_free);
  require_whole_picture(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) != 0);
  Pixels pixels = blank_pixels(image.width, image.height);
  image.format = PNG_FORMAT_RGBA;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  require_whole_picture(png_image_finish_read(&image, nullptr, pixels.rgba.data(), 0, nullptr) != 0);
  return pixels;
}

Pixels decode_netpbm(std::string_view bytes) {
  std::string text(bytes);
  if (text[1] <= '3') text += '\n';  // the plain formats' last number needs an end
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(::fmemopen(text.data(), text.size(), "rb"),
                                                             std::fclose);
  pam header{};
  require_whole_picture(
      file && netpbm_succeeds([&] { pnm_readpaminit(file.get(), &header, PAM_STRUCT_SIZE(tuple_type)); }));
  Pixels pixels = blank_pixels(header.width, header.height);
  std::vector<std::array<sample, 3>> samples(header.width);
  std::vector<::tuple> row(header.width);
  for (int column = 0; column < header.width; ++column) row[column] = samples[column].data();
  for (auto pixel = pixels.rgba.begin(); pixel != pixels.rgba.end();) {
    require_whole_picture(netpbm_succeeds([&] { pnm_readpamrow(&header, row.data()); }));
    for (const std::array<sample, 3>& read : samples) {
      const auto level = [&](unsigned channel) {
        return static_cast<std::uint8_t>(read[channel % header.depth] * 255 / header.maxval);
      };
      *pixel++ = {level(0), level(1), level(2), 255};
    }
  }
  return pixels;
}

}  // namespace longmaze
