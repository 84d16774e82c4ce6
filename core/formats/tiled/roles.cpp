#include "core/formats/tiled/roles.hpp"

#include <algorithm>

#include "core/formats/encoding.hpp"
#include "core/formats/json.hpp"

namespace longmaze {
namespace {

bool is_layer(const Json& item) {
  return item.contains("data") || item.contains("chunks") || item.contains("objects") ||
         item.contains("layers");
}

/// A mark stays a mark although it collides, as the triggers of many engines do.
std::optional<char> role_of_label(const TiledLabel& label) {
  std::optional<char> role;
  for (const std::string& name : label.names) {
    if (!role) role = usual_role(name);
  }
  if (label.collides && (!role || role == '.' || role == '#')) role = *label.collides ? '#' : '.';
  if (label.is_buildable && role.value_or('.') == '.') role = *label.is_buildable ? '.' : '_';
  return role;
}

/// "true" and "false" for all their spellings.
std::string property_text(const Json& value) {
  const std::string text = value.is_string() ? value.get<std::string>() : json_line(value);
  const std::string word = lower_case(text.substr(0, 10));
  return word == "true" || word == "1" || word == "yes"   ? "true"
         : word == "false" || word == "0" || word == "no" ? "false"
                                                          : text;
}

void add_property(TiledLabel& label, const std::string& name, const Json& value) {
  if (value.is_object() || (value.is_array() && !value.empty() && has_value(value[0], "name")))
    return add_properties(label, value);  // the members of a class
  std::string word = lower_case(name.substr(0, 40));
  std::erase_if(word, [](char byte) { return byte == '_' || byte == '-' || byte == ' '; });
  if (word.starts_with("is")) word.erase(0, 2);
  const auto is_among = [&](std::string_view words) {
    return words.find(' ' + word + ' ') != std::string_view::npos;
  };
  const std::string text = property_text(value);
  const bool is_switch = text == "true" || text == "false";
  const bool walks = is_among(" walkable passable ");
  const bool builds = is_among(" buildable canbuild ");
  if (is_switch &&
      (walks || is_among(" collides collide collision collidable solid blocked obstacle wall impassable "))) {
    label.collides = label.collides.value_or(false) || (text == "true") != walks;
  } else if (is_switch && (builds || is_among(" unbuildable nobuild "))) {
    label.is_buildable = (text == "true") == builds;
  } else if (!value.is_null() && !text.empty()) {
    label.properties.emplace_back(name, text);
  }
}

/// A pair for the name alone holds for every value but false, which then means nothing.
std::optional<char> role_of_property(const std::pair<std::string, std::string>& property,
                                     const Legend& legend) {
  const auto& [name, value] = property;
  if (const std::optional<char> role = legend.paired(name + ':' + value)) return role;
  const std::optional<char> role = legend.paired(name);
  return role && value == "false" ? '.' : role;
}

std::pair<std::string, std::string> question_about(const std::string& name, const std::string& value) {
  const std::string word = lower_case(name);
  const auto holds = [&](std::string_view part) { return word.find(part) != std::string::npos; };
  const bool is_solid = (holds("colli") || holds("solid")) && !holds("no");
  if (value == "true") return {name, is_solid ? "rock" : ""};
  if (value == "false" && is_solid) return {name, "rock"};
  const std::optional<char> role = usual_role(value);
  const bool is_plain = value.size() <= 30 && value.find_first_of("=\n") == std::string::npos;
  return {is_plain ? name + ':' + value : name, role ? role_name(*role) : ""};
}

}  // namespace

std::string tiled_class(const Json& item) {
  // Tiled 1.9 calls "class" what other versions call "type". A layer's type is only its kind.
  const std::string name = has_value(item, "class") ? text_at(item, "class") : "";
  return name.empty() && !is_layer(item) && has_value(item, "type") ? text_at(item, "type") : name;
}

TiledLabel tiled_label(const Json& item) {
  TiledLabel label = {{tiled_class(item), has_value(item, "name") ? text_at(item, "name") : ""}};
  std::erase(label.names, "");
  label.is_layer = is_layer(item);
  if (has_value(item, "properties")) add_properties(label, member(item, "properties"));
  return label;
}

void add_properties(TiledLabel& label, const Json& properties) {
  for (const auto& item : properties.items()) {
    const Json& property = item.value();
    if (!properties.is_array())
      add_property(label, item.key(), property);
    else if (has_value(property, "value"))
      add_property(label, text_at(property, "name"), member(property, "value"));
  }
}

std::optional<char> role_by_legend(const TiledLabels& labels, const Legend& legend) {
  for (const TiledLabel& label : labels) {
    if (const std::optional<char> role = legend.paired(label.tile_id)) return role;
    for (const auto& property : label.properties) {
      if (const std::optional<char> role = role_of_property(property, legend); role && role != '.')
        return role;
    }
    for (const std::string& name : label.names) {
      if (const std::optional<char> role = legend.own(name)) return role;
    }
  }
  return std::nullopt;
}

LegendPairs tiled_doubts(const TiledLabels& labels, const Legend& legend) {
  LegendPairs doubts;
  if (role_by_legend(labels, legend)) return doubts;
  const bool speaks_for_itself = std::ranges::any_of(
      labels, [](const TiledLabel& label) { return !label.is_layer && role_of_label(label); });
  for (const TiledLabel& label : labels) {
    const std::optional<char> role = role_of_label(label);
    if (role && role != '.' && role != '_') break;
    if (!label.is_layer && !speaks_for_itself && !label.names.empty())
      doubts.emplace_back(label.names.front(), "");
    for (const auto& property : label.properties) {
      if (!role_of_property(property, legend))
        doubts.push_back(question_about(property.first, property.second));
    }
  }
  return doubts;
}

std::optional<char> tiled_role(const TiledLabels& labels, const Legend& legend) {
  if (const std::optional<char> role = role_by_legend(labels, legend)) return role;
  bool open = false;
  for (const TiledLabel& label : labels) {
    const std::optional<char> role = role_of_label(label);
    if (role && role != '.' && !(open && (role == '#' || role == 'W'))) return role;
    open = open || role == '.';
  }
  return open ? std::optional('.') : std::nullopt;
}

}  // namespace longmaze
