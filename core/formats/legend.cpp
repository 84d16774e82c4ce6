#include "core/formats/legend.hpp"

#include <algorithm>
#include <array>

#include "core/formats/encoding.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

constexpr std::string_view role_symbols = ".#W_SG";

std::vector<std::string> role_names() { return {"open", "rock", "wall", "floor", "start", "goal"}; }

char role_symbol(std::string_view role, std::string_view marks) {
  if (role.size() == 1 && marks.find(role[0]) != std::string_view::npos) return role[0];
  const std::vector<std::string> names = role_names();
  const std::string name = lower_case(role);
  if (const auto found = std::ranges::find(names, name); found != names.end()) {
    return role_symbols[found - names.begin()];
  }
  const std::string_view number = trim(std::string_view(name).substr(name.starts_with("waypoint") ? 8 : 0));
  if (number.size() == 1 && is_digit(number[0]) && number[0] != '0') return number[0];
  if (role.size() == 1 && role.find_first_of(role_symbols) == 0) return role[0];
  throw InputError("--legend: unknown role '{}'; choose from {}, waypoint1 to waypoint9", excerpt(role),
                   join(names, ", "));
}

}  // namespace

Legend::Legend(std::string_view pairs, std::string_view marks) : text_(pairs), marks_(marks) {
  while (!trim(pairs).empty()) {
    // The key has at least one character, so that ',' and '=' can be keys too.
    const std::size_t equals = pairs.find('=', 1);
    if (equals == std::string_view::npos) {
      throw InputError("--legend: '{}' is no pair; write pairs such as 'X=rock,o=open'", excerpt(pairs));
    }
    const std::size_t end = std::min(pairs.find(',', equals), pairs.size());
    const std::string_view name = trim(pairs.substr(0, equals));
    const std::string key(name.empty() || name == "space" ? " " : without_selectors(name));
    if (!pairs_.emplace(key, role_symbol(trim(pairs.substr(equals + 1, end - equals - 1)), marks)).second) {
      throw InputError("--legend: '{}' is given twice; keep one", excerpt(key));
    }
    pairs.remove_prefix(std::min(end + 1, pairs.size()));
  }
}

std::optional<char> Legend::paired(std::string_view written) const {
  const std::string key = without_selectors(written);
  if (const auto exact = pairs_.find(key); exact != pairs_.end()) return exact->second;
  if (key == "S" || key == "G" || (key.size() == 1 && marks_.find(key[0]) != std::string::npos))
    return std::nullopt;
  for (const auto& [name, symbol] : pairs_) {
    if (name.size() == key.size() && lower_case(name) == lower_case(key)) return symbol;
  }
  return std::nullopt;
}

std::optional<char> Legend::own(std::string_view key) const {
  if (const std::optional<char> symbol = paired(key)) return symbol;
  return key.size() == 1 && marks_.find(key[0]) != std::string::npos ? std::optional(key[0]) : std::nullopt;
}

std::string Legend::option_with(const LegendPairs& more) const {
  std::string pairs(trim(text_));
  for (const auto& [key, role] : more)
    pairs += fmt::format("{}{}={}", pairs.empty() || pairs.ends_with(',') ? "" : ",", key, role);
  std::string option = "--legend '";
  for (const char byte : printable(pairs)) option += byte == '\'' ? "'\\''" : std::string(1, byte);
  return option + '\'';
}

void Legend::ask(std::string_view doubt, const LegendPairs& keys, std::string_view more) const {
  LegendPairs shown = keys;
  std::string choices;
  for (auto& [key, role] : shown) {
    if (!role.empty()) continue;
    role = "ROLE";
    choices = ", where a ROLE is one of " + join(role_names(), ", ");
  }
  throw LegendQuestion(
      InputError("{}; check these roles and add {}{}{}", doubt, option_with(shown), choices, more), keys);
}

Legend legend_of(const ReadOptions& options) {
  const bool speaks_of_walls = std::ranges::any_of(
      options.rules, [](const RuleValue& rule) { return rule.name == "entrance" || rule.name == "keep"; });
  return Legend(options.legend, named_marks(options.rules) + (speaks_of_walls ? "W" : ""));
}

std::string role_name(char symbol) {
  return is_digit(symbol) ? fmt::format("waypoint{}", symbol) : role_names().at(role_symbols.find(symbol));
}

/// A level's "walls" are part of the level, so they are rock. What a player places is a tower.
std::optional<char> usual_role(std::string_view name) {
  constexpr std::array<std::pair<char, std::string_view>, 6> roles = {
      {{'#', " rock wall collision collider obstacle solid block blocked blocking "},
       {'W', " placedwall placed tower "},
       {'_', " unbuildable nobuild nowall "},
       {'S', " start spawn spawnpoint playerstart entrance "},
       {'G', " goal exit finish target end "},
       {'.', " open ground floor background grass path road walkable decor decoration "}}};
  std::string word = lower_case(name.substr(0, 40));
  std::erase_if(word, [](char byte) { return byte == ' ' || byte == '_' || byte == '-'; });
  for (const std::string_view stem : {"waypoint", "checkpoint"}) {
    const bool numbered = word.size() == stem.size() + 1 && is_digit(word.back()) && word.back() != '0';
    if (numbered && word.starts_with(stem)) return word.back();
  }
  word.erase(word.find_last_not_of("0123456789") + 1);
  if (word.ends_with("layer")) word.resize(word.size() - 5);
  if (word.ends_with('s') && word != "grass") word.pop_back();
  for (const auto& [symbol, words] : roles) {
    if (words.find(' ' + word + ' ') != std::string_view::npos) return symbol;
  }
  return std::nullopt;
}

}  // namespace longmaze
