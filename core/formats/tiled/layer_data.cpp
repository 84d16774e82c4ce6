#include "core/formats/tiled/layer_data.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <charconv>

#include "core/formats/encoding.hpp"
#include "core/formats/json.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

using LayerBytes = std::vector<unsigned char>;

namespace streams = boost::archive::iterators;

LayerBytes from_base64(std::string text) {
  std::erase_if(text, [](char digit) {
    return digit == '=' || digit == ' ' || digit == '\t' || digit == '\n' || digit == '\r';
  });
  const std::size_t size = text.size() * 3 / 4;
  text.resize((text.size() + 3) / 4 * 4, 'A');  // the decoder takes whole groups
  using Bytes = streams::transform_width<streams::binary_from_base64<std::string::const_iterator>, 8, 6>;
  try {
    LayerBytes bytes(Bytes(text.cbegin()), Bytes(text.cend()));
    bytes.resize(size);
    return bytes;
  } catch (const streams::dataflow_exception&) {
    throw InputError("'data' is not base64");
  }
}

std::string to_base64(const LayerBytes& bytes) {
  using Digits = streams::base64_from_binary<streams::transform_width<LayerBytes::const_iterator, 6, 8>>;
  return std::string(Digits(bytes.begin()), Digits(bytes.end())).append((3 - bytes.size() % 3) % 3, '=');
}

/// Unpacks zlib or gzip. None if the data is damaged or does not fit.
std::optional<std::size_t> inflate_into(LayerBytes& bytes, const LayerBytes& packed) {
  z_stream stream{.next_in = packed.data(), .avail_in = static_cast<uInt>(packed.size())};
  stream.next_out = bytes.data();
  stream.avail_out = static_cast<uInt>(bytes.size());
  constexpr int either_header = 32;
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
  const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  return whole ? std::optional(stream.total_out) : std::nullopt;
}

std::optional<std::size_t> unzstd_into(LayerBytes& bytes, const LayerBytes& packed) {
  const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
  return ZSTD_isError(size) == 0 ? std::optional(size) : std::nullopt;
}

/// Never more than `most` bytes, whatever the data would give.
LayerBytes unpacked(const LayerBytes& packed, std::string_view compression, std::size_t most) {
  if (compression != "zlib" && compression != "gzip" && compression != "zstd") {
    throw InputError("the compression '{}' is none of zlib, gzip and zstd", excerpt(compression));
  }
  LayerBytes bytes(most);
  const auto size = compression == "zstd" ? unzstd_into(bytes, packed) : inflate_into(bytes, packed);
  if (!size) throw InputError("'data' is damaged, or holds more tiles than the map has cells");
  bytes.resize(*size);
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

std::vector<TileId> comma_separated_tiles(std::string_view text, int cells) {
  std::vector<TileId> tiles;
  tiles.reserve(cells);
  for (text = trim(text); !text.empty();) {
    if (std::ssize(tiles) == cells) throw InputError("'data' holds more tiles than the map has cells");
    const std::size_t comma = std::min(text.find(','), text.size());
    const std::string_view field = trim(text.substr(0, comma));
    TileId tile = 0;
    const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), tile);
    if (error != std::errc() || end != field.data() + field.size())
      throw InputError("'data' holds '{}', which is no tile ID", excerpt(field));
    tiles.push_back(without_flips(tile));
    text.remove_prefix(std::min(comma + 1, text.size()));
  }
  require_tile_count(tiles.size(), cells);
  return tiles;
}

}  // namespace

std::vector<TileId> layer_tiles(const Json& layer, const Json& part, int cells) {
  if (!member(part, "data").is_string()) return listed_tiles(array_at(part, "data"), cells);
  const auto& text = member(part, "data").get_ref<const std::string&>();
  if (has_value(layer, "encoding") && text_at(layer, "encoding") == "csv")
    return comma_separated_tiles(text, cells);
  const std::string compression = has_value(layer, "compression") ? text_at(layer, "compression") : "";
  LayerBytes bytes = from_base64(text);
  if (!compression.empty()) bytes = unpacked(bytes, compression, sizeof(TileId) * cells);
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
