#include "core/formats/legend.hpp"

#include <algorithm>
#include <array>

#include "core/formats/encoding.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

char role_symbol(std::string_view role, std::string_view marks) {
  if (role.size() == 1 && marks.find(role[0]) != std::string_view::npos) return role[0];
  const std::vector<std::string> names = {"open", "rock", "wall", "floor", "start", "goal"};
  const std::string name = lower_case(role);
  if (const auto found = std::ranges::find(names, name); found != names.end()) {
    return ".#W_SG"[found - names.begin()];
  }
  const std::string_view number = trim(std::string_view(name).substr(name.starts_with("waypoint") ? 8 : 0));
  if (number.size() == 1 && is_digit(number[0]) && number[0] != '0') return number[0];
  if (role.size() == 1 && role.find_first_of(".#W_SG") == 0) return role[0];
  throw InputError("--legend: unknown role '{}'; choose from {}, waypoint1 to waypoint9", excerpt(role),
                   join(names, ", "));
}

std::optional<char> standard_symbol(std::string_view key) {
  if (key.size() == 1) {
    constexpr std::string_view keys = ".#_WwSsHhGgTtCc0123456789";
    constexpr std::string_view symbols = ".#_WWSSSSGGGGGG0123456789";
    const std::size_t index = keys.find(key.front());
    return index == std::string_view::npos ? std::nullopt : std::optional(symbols[index]);
  }
  constexpr std::array<std::string_view, 8> dark = {"█", "▓", "▒", "■", "▇", "▉", "◼", "⬛"};
  constexpr std::array<std::string_view, 5> light = {"░", "□", "◻", "⬜", "·"};
  if (std::ranges::find(dark, key) != dark.end()) return '#';
  if (std::ranges::find(light, key) != light.end()) return '.';
  return std::nullopt;
}

}  // namespace

Legend::Legend(std::string_view pairs, std::string_view marks) {
  while (!trim(pairs).empty()) {
    // The key has at least one character, so that ',' and '=' can be keys too.
    const std::size_t equals = pairs.find('=', 1);
    if (equals == std::string_view::npos) {
      throw InputError("--legend: '{}' is no pair; write pairs such as 'X=rock,o=open'", excerpt(pairs));
    }
    const std::size_t end = std::min(pairs.find(',', equals), pairs.size());
    const std::string_view name = trim(pairs.substr(0, equals));
    const std::string key(name.empty() || name == "space" ? " " : name);
    if (!pairs_.emplace(key, role_symbol(trim(pairs.substr(equals + 1, end - equals - 1)), marks)).second) {
      throw InputError("--legend: '{}' is given twice; keep one", excerpt(key));
    }
    pairs.remove_prefix(std::min(end + 1, pairs.size()));
  }
  for (const char mark : marks) pairs_.emplace(std::string(1, mark), mark);
}

std::optional<char> Legend::own(std::string_view key) const {
  if (const auto exact = pairs_.find(key); exact != pairs_.end()) return exact->second;
  for (const auto& [name, symbol] : pairs_) {
    if (name.size() == key.size() && lower_case(name) == lower_case(key)) return symbol;
  }
  return std::nullopt;
}

std::optional<char> Legend::symbol(std::string_view key) const {
  const std::optional<char> given = own(key);
  return given ? given : standard_symbol(key);
}

}  // namespace longmaze
