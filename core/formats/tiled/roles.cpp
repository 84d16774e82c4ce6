#include "core/formats/tiled/roles.hpp"

#include <algorithm>
#include <array>

#include "core/formats/encoding.hpp"
#include "core/formats/json.hpp"

namespace longmaze {
namespace {

/// A mark stays a mark although it collides, as the triggers of many engines do.
std::optional<char> role_of_label(const TiledLabel& label) {
  std::optional<char> role;
  for (const std::string& name : label.names) {
    if (!role) role = usual_role(name);
  }
  if (!label.collides || (role && role != '.' && role != '#')) return role;
  return *label.collides ? '#' : '.';
}

std::optional<bool> collides_by_property(std::string_view name, const Json& value) {
  constexpr std::array<std::string_view, 9> solid = {
      "collides", "collide", "collision", "collidable", "solid", "blocked", "obstacle", "wall", "impassable"};
  std::string word = lower_case(name.substr(0, 40));
  std::erase(word, '_');
  if (word.starts_with("is")) word.erase(0, 2);
  const bool opposite = word == "walkable" || word == "passable";
  if (!opposite && std::ranges::find(solid, word) == solid.end()) return std::nullopt;
  const std::string text = lower_case(value.is_string() ? value.get<std::string>() : json_line(value));
  if (text == "true" || text == "1" || text == "yes") return !opposite;
  if (text == "false" || text == "0" || text == "no") return opposite;
  return std::nullopt;
}

}  // namespace

std::string tiled_class(const Json& item) {
  // Tiled 1.9 calls "class" what other versions call "type". A layer's type is only its kind.
  const bool layer =
      item.contains("data") || item.contains("chunks") || item.contains("objects") || item.contains("layers");
  const std::string name = has_value(item, "class") ? text_at(item, "class") : "";
  return name.empty() && !layer && has_value(item, "type") ? text_at(item, "type") : name;
}

TiledLabel tiled_label(const Json& item) {
  TiledLabel label = {{tiled_class(item), has_value(item, "name") ? text_at(item, "name") : ""}};
  std::erase(label.names, "");
  if (has_value(item, "properties")) label.collides = collides_by(member(item, "properties"));
  return label;
}

std::optional<bool> collides_by(const Json& properties) {
  for (const auto& item : properties.items()) {
    const Json& property = item.value();
    if (properties.is_array() && !has_value(property, "value")) continue;
    const std::optional<bool> collides =
        properties.is_array() ? collides_by_property(text_at(property, "name"), member(property, "value"))
                              : collides_by_property(item.key(), property);
    if (collides) return collides;
  }
  return std::nullopt;
}

std::optional<char> tiled_role(const TiledLabels& labels, const Legend& legend) {
  for (const TiledLabel& label : labels) {
    if (const std::optional<char> role = legend.paired(label.tile_id)) return role;
    for (const std::string& name : label.names) {
      if (const std::optional<char> role = legend.own(name)) return role;
    }
  }
  bool open = false;
  for (const TiledLabel& label : labels) {
    const std::optional<char> role = role_of_label(label);
    if (role && role != '.' && !(open && (role == '#' || role == 'W'))) return role;
    open = open || role == '.';
  }
  return open ? std::optional('.') : std::nullopt;
}

}  // namespace longmaze
