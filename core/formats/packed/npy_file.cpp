#include <algorithm>
#include <bit>
#include <utility>

#include "core/formats/drawn/drawn.hpp"
#include "core/formats/encoding.hpp"
#include "core/formats/packed/packed.hpp"
#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

std::uint64_t unsigned_in(std::string_view bytes, bool is_big_endian = false) {
  std::uint64_t word = 0;
  for (std::size_t index = 0; index < bytes.size(); ++index)
    word = word << 8 | static_cast<std::uint8_t>(bytes[is_big_endian ? index : bytes.size() - 1 - index]);
  return word;
}

/// In the header, which is a Python dict: the text after a key, between two marks.
std::string_view npy_entry(std::string_view header, std::string_view key, char opener, char closer) {
  const std::size_t at = header.find(fmt::format("'{}':", key));
  const std::string_view rest = at == std::string_view::npos ? "" : trim(header.substr(at + key.size() + 3));
  const std::size_t end = rest.find(closer, 1);
  if (!rest.starts_with(opener) || end == std::string_view::npos)
    throw InputError("the array's header has no plain '{}'; save a two-dimensional array of numbers", key);
  return rest.substr(1, end - 1);
}

struct NpyType {
  char kind = 0;
  std::size_t bytes = 0;
  bool is_big_endian = false;

  explicit NpyType(std::string_view name) {
    constexpr std::string_view known = " b1 i1 i2 i4 i8 u1 u2 u4 u8 f4 f8 S1 U1 ";
    if (name.size() != 3 || name[1] == ' ' ||
        known.find(fmt::format(" {} ", name.substr(1))) == std::string_view::npos)
      throw InputError("the dtype '{}' is not read; save bool, numbers or single characters", excerpt(name));
    kind = name[1];
    bytes = kind == 'U' ? 4 : name[2] - '0';
    is_big_endian = name[0] == '>';
  }

  std::string key_of(std::string_view item) const {
    const std::uint64_t word = unsigned_in(item, is_big_endian);
    const std::size_t spare = 64 - 8 * bytes;
    if (kind == 'f')
      return fmt::format("{:g}", bytes == 8 ? std::bit_cast<double>(word)
                                            : std::bit_cast<float>(static_cast<std::uint32_t>(word)));
    if (kind == 'i') return std::to_string(static_cast<std::int64_t>(word << spare) >> spare);
    if (kind != 'S' && kind != 'U') return std::to_string(word);
    return word == 0     ? ""
           : word < 0x80 ? std::string(1, static_cast<char>(word))
                         : fmt::format("U+{:04X}", word);
  }
};

}  // namespace

GridRows read_npy(std::string_view bytes, const ReadOptions& options, Notes& notes) {
  const auto take = [&](std::size_t count) {
    if (count > bytes.size()) throw InputError("the array is cut short");
    return std::exchange(bytes, bytes.substr(count)).substr(0, count);
  };
  const bool is_first_version = take(8)[6] == 1;
  const std::string_view header = take(unsigned_in(take(is_first_version ? 2 : 4))).substr(0, 10'000);
  const NpyType type(npy_entry(header, "descr", '\'', '\''));
  const std::string_view shape = npy_entry(header, "shape", '(', ')');
  std::vector<std::size_t> sides;
  for (const std::string_view side : split(shape, ',')) {
    if (!trim(side).empty())
      sides.push_back(at_place("the shape", [&] { return parse_integer(trim(side), 1, INT32_MAX); }));
  }
  if (sides.size() == 2) sides.insert(sides.begin(), 1);
  if (sides.size() != 3)
    throw InputError("the array has the shape ({}), not (rows, columns)", excerpt(shape));
  const std::size_t count = sides[0], height = sides[1], width = sides[2];
  require_grid_within_limits(height, width);
  const std::string_view data = take(count * height * width * type.bytes);
  if (count > 1 && options.part.empty())
    throw InputError("the array has the shape ({}), which is a stack of {} mazes; choose one with --part N",
                     excerpt(shape), count);
  const std::size_t index =
      options.part.empty() ? 0
                           : at_place("--part", [&] { return parse_integer(options.part, 1, count) - 1; });
  const bool is_by_columns = header.find("'fortran_order': True") != std::string_view::npos;
  const auto for_each_row = [&](const std::function<void(const ArrayRow&)>& visit) {
    for (std::size_t row = 0; row < height; ++row) {
      ArrayRow values = {static_cast<int>(row + 1), Fields(width)};
      for (std::size_t column = 0; column < width; ++column) {
        const std::size_t place =
            is_by_columns ? (column * height + row) * count + index : (index * height + row) * width + column;
        values.fields[column] = type.key_of(data.substr(place * type.bytes, type.bytes));
      }
      visit(values);
    }
  };
  return read_value_rows(for_each_row, options, notes);
}

}  // namespace longmaze
