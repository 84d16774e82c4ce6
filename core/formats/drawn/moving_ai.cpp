#include "core/formats/drawn/moving_ai.hpp"

#include <algorithm>
#include <array>

#include "core/formats/encoding.hpp"
#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// The header's value for `key`, which stands in one of the first lines.
std::optional<Line> header_value(const Lines& lines, std::string_view key) {
  for (std::size_t index = 0; index < std::min<std::size_t>(lines.size(), 12); ++index) {
    const std::string_view text = trim(lines[index].text);
    const std::string_view word = text.substr(0, std::min<std::size_t>(text.find_first_of(" \t"), 10));
    if (lower_case(word) == key) return Line{lines[index].number, trim(text.substr(word.size()))};
  }
  return std::nullopt;
}

int header_side(const Lines& lines, std::string_view key) {
  const std::optional<Line> value = header_value(lines, key);
  if (!value) throw InputError("the MovingAI header has no '{}' line", key);
  return at_place(fmt::format("line {}, the {}", value->number, key), [&] {
    return static_cast<int>(parse_integer(value->text.substr(0, 40), 1, largest_side));
  });
}

/// Here G is ground, S is swamp and T is a tree. Water cannot be entered from land, so it counts as rock.
std::array<char, 256> terrain_symbols(const Legend& legend) {
  std::array<char, 256> symbols{};
  for (const unsigned char passable : {'.', 'G', 'S'}) symbols[passable] = '.';
  for (const unsigned char solid : {'@', 'O', 'T', 'W'}) symbols[solid] = '#';
  for (int code = 0; code < std::ssize(symbols); ++code) {
    symbols[code] = legend.own(std::string(1, static_cast<char>(code))).value_or(symbols[code]);
  }
  return symbols;
}

}  // namespace

void refuse_moving_ai_scenario(const Lines& lines) {
  if (lines.size() < 2 || !lines[0].text.starts_with("version ")) return;
  const Fields route = fields_of(lines[1], Separator::space);
  if (route.size() != 9) return;
  throw InputError(
      "this is a MovingAI scenario, which holds no cells; name its .map file. Its first route is: longmaze "
      "score {} "
      "--moves 8 --corners both --diagonal-cost sqrt2 --start {} --goal {}",
      printable(shell_word(route[1])), excerpt(route[5] + ',' + route[4]),
      excerpt(route[7] + ',' + route[6]));
}

bool is_moving_ai_map(const Lines& lines) {
  const std::optional<Line> type = header_value(lines, "type");
  return type && (type->text == "octile" || header_value(lines, "height"));
}

GridRows read_moving_ai_map(const Lines& lines, const Legend& legend, Notes& notes) {
  if (const Line type = *header_value(lines, "type");
      !type.text.starts_with("octile") && type.text != "tile") {
    throw InputError("line {}: the type is '{}', but only octile maps are read", type.number,
                     excerpt(type.text));
  }
  const Size size = {header_side(lines, "width"), header_side(lines, "height")};
  const std::optional<Line> opening = header_value(lines, "map");
  if (!opening) throw InputError("the MovingAI header must end with the line 'map'");
  const std::array<char, 256> symbols = terrain_symbols(legend);
  GridRows rows;
  bool water = false;
  for (const Line& line : lines) {
    const std::string_view text = trim(line.text);
    if (line.number <= opening->number || text.empty()) continue;
    if (std::ssize(text) != size.width || std::ssize(rows) == size.height) {
      throw InputError("line {}: row {} has {}, but the header says {}", line.number, rows.size(),
                       counted(std::ssize(text), "cell"), format_size(size));
    }
    std::string& row = rows.emplace_back(text);
    for (char& cell : row) cell = symbols[static_cast<unsigned char>(cell)];
    if (const std::size_t column = row.find('\0'); column != std::string::npos) {
      throw InputError(
          "line {0}, column {1}: '{2}' is none of MovingAI's . G S @ O T W; say what it means, as "
          "with --legend '{2}=rock'",
          line.number, column + 1, excerpt(text.substr(column, 1)));
    }
    water = water || text.find('W') != std::string_view::npos;
  }
  if (std::ssize(rows) != size.height) {
    throw InputError("the map is cut short: it has {} of its {} rows", rows.size(), size.height);
  }
  if (water && !legend.own("W"))
    notes.emplace_back("water was read as rock; --legend W=open lets routes cross it");
  return rows;
}

}  // namespace longmaze
