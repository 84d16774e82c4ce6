#include "core/formats/tower_text.hpp"

#include <algorithm>
#include <cmath>

#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

double thousandths_between(std::string_view text, double lowest, double highest) {
  const std::optional<double> number = to_number(text);
  if (!number || *number < lowest || *number > highest)
    throw InputError("'{}' is not a number from {} to {}", printable(text), lowest, highest);
  if (std::abs(*number * 1000 - std::round(*number * 1000)) > 1e-6)
    throw InputError("'{}' has more than 3 decimals", printable(text));
  return *number;
}

void set_key(TowerKind& kind, const std::string& key, std::string_view value) {
  if (key == "price") {
    kind.price = static_cast<int>(parse_integer(value, 0, most_price));
  } else if (key == "range") {
    kind.range = to_number(value);
    if (!kind.range || *kind.range < 0 || *kind.range > 2 * largest_side)
      throw InputError("'{}' is not a number from 0 to {}", printable(value), 2 * largest_side);
  } else if (key == "damage") {
    kind.damage = thousandths_between(value, 0, most_damage);
  } else if (key == "slow") {
    kind.slow = thousandths_between(value, 1, most_slow);
  } else {
    if (value.size() != 1 || value[0] <= ' ' || value[0] > '~')
      throw InputError("'{}' is not one ASCII letter or sign", printable(value));
    if (std::string_view(".#_WSG123456789").find(value[0]) != std::string_view::npos)
      throw InputError("'{}' is taken; maps draw other things with . # _ W S G and 1 to 9", value);
    kind.mark = value[0];
  }
}

}  // namespace

std::vector<Shape> shapes_named(std::string_view name, const Board& board) {
  std::vector<Shape> shapes;
  for (const Shape& drawn : drawn_shapes(name)) {
    for (const Shape& turn : at_place(fmt::format("'{}'", name), [&] { return board.turns(drawn); })) {
      if (std::ranges::count(shapes, turn) == 0) shapes.push_back(turn);
    }
  }
  return shapes;
}

TowerKind parse_tower_kind(std::string_view text, const Board& board) {
  const std::vector<std::string_view> parts = split(text, ',');
  const std::size_t colon = parts.front().find(':');
  TowerKind kind = {.name = std::string(trim(parts.front().substr(0, colon)))};
  if (colon != std::string_view::npos) {
    kind.count = at_place("the count", [&] {
      return parse_integer(trim(parts.front().substr(colon + 1)), 0, largest_side * largest_side);
    });
  }
  kind.shapes = shapes_named(kind.name, board);
  const std::vector<std::string> keys = {"price", "range", "damage", "slow", "mark"};
  std::vector<std::string> given;
  for (const std::string_view part : std::span(parts).subspan(1)) {
    const std::size_t equals = part.find('=');
    const std::string key(trim(part.substr(0, equals)));
    if (equals == std::string_view::npos)
      throw InputError("'{}' is not of the form KEY=VALUE, such as price=5 or range=2.5", printable(part));
    if (std::ranges::count(keys, key) == 0)
      throw InputError("unknown key '{}'; {}", printable(key), suggestion(key, keys));
    if (std::ranges::count(given, key) > 0) throw InputError("'{}' is given twice; keep one", key);
    given.push_back(key);
    at_place(key, [&] { set_key(kind, key, trim(part.substr(equals + 1))); });
  }
  if (kind.is_armed() && !kind.range)
    throw InputError("{} needs a range; add one, such as range=3", kind.damage > 0 ? "damage" : "slow");
  return kind;
}

std::string format_tower_kind(const TowerKind& kind) {
  std::string text = kind.count ? fmt::format("{}:{}", kind.name, *kind.count) : kind.name;
  if (kind.price != 1) text += fmt::format(",price={}", kind.price);
  if (kind.range) text += fmt::format(",range={}", *kind.range);
  if (kind.damage > 0) text += fmt::format(",damage={}", kind.damage);
  if (kind.slow > 1) text += fmt::format(",slow={}", kind.slow);
  if (kind.mark) text += fmt::format(",mark={}", *kind.mark);
  return text;
}

std::optional<char> mark_in(std::string_view text) {
  for (const std::string_view part : split(text, ',')) {
    const std::size_t equals = part.find('=');
    if (equals == std::string_view::npos || trim(part.substr(0, equals)) != "mark") continue;
    if (const std::string_view value = trim(part.substr(equals + 1)); value.size() == 1) return value[0];
  }
  return std::nullopt;
}

}  // namespace longmaze
