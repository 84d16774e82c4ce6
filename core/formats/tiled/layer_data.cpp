#include "core/formats/tiled/layer_data.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include "core/formats/encoding.hpp"
#include "core/formats/json.hpp"

namespace longmaze {
namespace {

using LayerBytes = std::vector<unsigned char>;

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

LayerBytes from_base64(std::string_view text) {
  LayerBytes bytes;
  unsigned bits = 0;
  int held = 0;
  for (const char digit : text) {
    if (digit == '=' || digit == ' ' || digit == '\n' || digit == '\r') continue;
    const std::size_t value = base64_digits.find(digit);
    if (value == std::string_view::npos) throw InputError("'data' is not base64");
    bits = bits << 6 | value;
    held += 6;
    if (held >= 8) bytes.push_back(bits >> (held -= 8));
  }
  return bytes;
}

std::string to_base64(const LayerBytes& bytes) {
  std::string text;
  unsigned bits = 0;
  int held = 0;
  for (const unsigned char byte : bytes) {
    bits = bits << 8 | byte;
    for (held += 8; held >= 6;) text += base64_digits[bits >> (held -= 6) & 63];
  }
  if (held > 0) text += base64_digits[bits << (6 - held) & 63];
  text.append((4 - text.size() % 4) % 4, '=');
  return text;
}

/// Unpacks zlib or gzip, and never more than `size` bytes, whatever the data would give.
LayerBytes unpacked(const LayerBytes& packed, std::size_t size) {
  LayerBytes bytes(size);
  z_stream stream{.next_in = packed.data(), .avail_in = static_cast<uInt>(packed.size())};
  stream.next_out = bytes.data();
  stream.avail_out = static_cast<uInt>(size);
  constexpr int either_header = 32;
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
  const int status = inflate(&stream, Z_FINISH);
  bytes.resize(stream.total_out);
  inflateEnd(&stream);
  if (status != Z_STREAM_END)
    throw InputError("'data' is damaged, or holds more tiles than the map has cells");
  return bytes;
}

void require_tile_count(std::size_t tiles, int cells) {
  if (std::cmp_not_equal(tiles, cells))
    throw InputError("'data' holds {} tiles, but the map has {} cells", tiles, cells);
}

std::vector<TileId> listed_tiles(const Json& list, int cells) {
  require_tile_count(list.size(), cells);
  std::vector<TileId> tiles;
  tiles.reserve(cells);
  for (const Json& tile : list) {
    if (!tile.is_number_unsigned() || tile.get<std::uint64_t>() > UINT32_MAX) {
      throw InputError("'data' holds {}, which is no tile ID", excerpt(json_line(tile)));
    }
    tiles.push_back(without_flips(tile.get<TileId>()));
  }
  return tiles;
}

}  // namespace

std::vector<TileId> layer_tiles(const Json& layer, int cells) {
  if (!member(layer, "data").is_string()) return listed_tiles(array_at(layer, "data"), cells);
  const std::string compression = has_value(layer, "compression") ? text_at(layer, "compression") : "";
  if (!compression.empty() && compression != "zlib" && compression != "gzip") {
    throw InputError(
        "{} compression is not read; in Tiled, set Map > Map Properties > Tile Layer Format to CSV "
        "or Base64 (zlib compressed), and save again",
        excerpt(compression));
  }
  LayerBytes bytes = from_base64(member(layer, "data").get_ref<const std::string&>());
  if (!compression.empty()) bytes = unpacked(bytes, sizeof(TileId) * cells);
  if (bytes.size() % sizeof(TileId) != 0) throw InputError("'data' is cut short");
  require_tile_count(bytes.size() / sizeof(TileId), cells);
  std::vector<TileId> tiles(cells);
  for (std::size_t at = 0; at < bytes.size(); ++at)
    tiles[at / 4] |= without_flips(TileId{bytes[at]} << (at % 4 * 8));
  return tiles;
}

std::string packed_tiles(const std::vector<TileId>& tiles) {
  LayerBytes bytes(sizeof(TileId) * tiles.size());
  for (std::size_t at = 0; at < bytes.size(); ++at) bytes[at] = tiles[at / 4] >> (at % 4 * 8);
  uLongf size = compressBound(bytes.size());
  LayerBytes packed(size);
  if (compress(packed.data(), &size, bytes.data(), bytes.size()) != Z_OK) throw std::bad_alloc();
  packed.resize(size);
  return to_base64(packed);
}

}  // namespace longmaze
