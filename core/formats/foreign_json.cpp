#include "core/formats/foreign_json.hpp"

#include <algorithm>

#include "core/formats/encoding.hpp"
#include "core/formats/json.hpp"
#include "core/formats/legend.hpp"
#include "core/formats/parts.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

bool is_list_of_rows(const Json& value) {
  return value.is_array() && !value.empty() && std::all_of(value.begin(), value.end(), [&](const Json& row) {
           return row.is_string() ? value[0].is_string() && row.get<std::string>().size() > 1
                                  : row.is_array() && row.size() == value[0].size();
         });
}

/// The role in a name such as "start_pos" or "goalX".
std::optional<char> role_in_key(const std::string& key) {
  for (std::size_t length = std::min<std::size_t>(key.size(), 20); length > 2; --length) {
    const bool ends_word = length == key.size() || key[length] < 'a';
    if (const std::optional<char> role = ends_word ? usual_role(key.substr(0, length)) : std::nullopt)
      return role;
  }
  const std::string word = lower_case(key);
  return word.starts_with("waypoint") || word.starts_with("checkpoint") ? std::optional('1') : std::nullopt;
}

}  // namespace

std::string grid_key_in(const Json& object, const ReadOptions& options) {
  std::vector<std::string> named;
  std::vector<std::string> others;
  for (const auto& [key, value] : object.items()) {
    if ((key == "grid" || key == "maze" || key == "map") && value.is_array()) named.push_back(key);
    // Pairs under a name with a role are cells, and no rows.
    else if (is_list_of_rows(value) && !(role_in_key(key) && value[0].size() == 2))
      others.push_back(key);
  }
  if (named.empty() || !options.part.empty()) named.insert(named.end(), others.begin(), others.end());
  if (named.empty() || !object.is_object())
    throw InputError(
        "this JSON holds no maze: expected a list of rows, a Pathery code, a Tiled map or an LDtk level");
  return named[chosen_part(named, "grid", options)];
}

void settle_other_keys(const Json& object, const std::string& grid_key, const ReadOptions& options,
                       Notes& notes) {
  const auto is_given = [&](std::string_view rule) {
    return std::ranges::count(options.rules, rule, &RuleValue::name) > 0;
  };
  std::vector<std::string> skipped;
  for (const auto& [key, value] : object.items()) {
    if (key == grid_key || value.is_null() || value.empty()) continue;
    const char role = role_in_key(key).value_or('.');
    const std::string found = fmt::format("'{}' is {}", excerpt(key), excerpt(json_line(value)));
    if (const char* rule = role == 'S' ? "start" : "goal"; (role == 'S' || role == 'G') && !is_given(rule))
      throw InputError(
          "{}, which may be a row and a column or x and y; add --{} ROW,COLUMN, or remove the key", found,
          rule);
    const auto rule = std::ranges::find(rule_table(), key, &Rule::key);
    if (role != 'S' && role != 'G' && rule != rule_table().end() && !value.is_structured()) {
      if (!is_given(rule->name))
        throw InputError("{}, which may be a rule; add --{}, or remove the key", found, rule->name);
    } else if (role != 'S' && role != 'G' && role != '.') {
      throw InputError(
          "{}, which may change the maze; draw that into '{}', or use --legend, and remove the key", found,
          excerpt(grid_key));
    }
    skipped.push_back(key);
  }
  if (!skipped.empty())
    notes.push_back(
        fmt::format("only '{}' was read, not {}", excerpt(grid_key), excerpt(join(skipped, ", "))));
}

}  // namespace longmaze
