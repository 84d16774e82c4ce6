#include <algorithm>

#include <pugixml.hpp>

#include "core/formats/encoding.hpp"
#include "core/formats/json.hpp"
#include "core/formats/tiled/tiled.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// Whether `word` is among `words`, each of which stands between blanks.
bool is_listed(std::string_view word, std::string_view words) {
  return words.find(fmt::format(" {} ", word)) != std::string_view::npos;
}

Json attributes_as_json(const pugi::xml_node& element) {
  constexpr std::string_view numbers =
      " x y width height tilewidth tileheight offsetx offsety rotation id gid firstgid hexsidelength ";
  constexpr std::string_view texts =
      " name class type value source template orientation objectalignment encoding compression staggeraxis "
      "staggerindex ";
  Json json = Json::object();
  for (const pugi::xml_attribute& attribute : element.attributes()) {
    const std::string key = attribute.name();
    if (is_listed(key, texts)) json[key] = attribute.value();
    if (key == "visible" || key == "infinite") json[key] = attribute.as_bool();
    if (!is_listed(key, numbers)) continue;
    const std::optional<double> number = to_number(trim(attribute.value()));
    if (!number)
      throw InputError("<{}>: {} is '{}', not a number", element.name(), key, excerpt(attribute.value()));
    json[key] = *number;
  }
  return json;
}

/// "0,0 16,0 16,8"
Json corners_as_json(std::string_view points) {
  Json corners = Json::array();
  for (const std::string_view point : split(trim(points), ' ')) {
    const std::vector<std::string_view> parts = split(point, ',');
    const std::optional<double> right = to_number(parts.front());
    const std::optional<double> down = to_number(parts.back());
    if (parts.size() != 2 || !right || !down) throw InputError("'{}' is no point", excerpt(point));
    corners.push_back({{"x", *right}, {"y", *down}});
  }
  return corners;
}

/// The tiles stay text, which takes far less memory than a list.
std::string tiles_as_text(const pugi::xml_node& holder) {
  std::string text = holder.child_value();
  for (const pugi::xml_node& tile : holder.children("tile"))
    (text += tile.attribute("gid").as_string("0")) += ',';
  return text;
}

void add_layer_data(const pugi::xml_node& data, Json& layer) {
  layer["encoding"] = "csv";
  layer.update(attributes_as_json(data));
  layer["data"] = tiles_as_text(data);
  layer["chunks"] = Json::array();
  for (const pugi::xml_node& chunk : data.children("chunk")) {
    layer["chunks"].push_back(attributes_as_json(chunk));
    layer["chunks"].back()["data"] = tiles_as_text(chunk);
  }
}

Json element_as_json(const pugi::xml_node& element, int depth) {
  if (depth > deepest_json) throw InputError("the XML is nested more than {} deep", deepest_json);
  const std::string_view kind = element.name();
  Json json = attributes_as_json(element);
  if (kind == "map" || kind == "group") json["layers"] = Json::array();
  if (kind == "objectgroup") json["objects"] = Json::array();
  if (is_listed(kind, " layer objectgroup group template "))
    json["type"] = kind == "layer" ? "tilelayer" : kind;
  for (const pugi::xml_node& child : element.children()) {
    const std::string name = child.name();
    const auto converted = [&] { return element_as_json(child, depth + 1); };
    const bool only_one = kind == "template" || (kind == "tile" && name == "objectgroup");
    if (only_one ? is_listed(name, " tileset object objectgroup ") : name == "tileoffset") {
      json[name] = converted();
    } else if (is_listed(name, " layer objectgroup group ")) {
      json["layers"].push_back(converted());
    } else if (is_listed(name, " tileset tile object ")) {
      json[name + 's'].push_back(converted());
    } else if (name == "properties") {
      for (const pugi::xml_node& property : child.children("property")) {
        Json& entry = json[name].emplace_back(element_as_json(property, depth + 1));
        if (!entry.contains("value"))
          entry["value"] = entry.value("properties", Json(property.child_value()));
      }
    } else if (name == "polygon" || name == "polyline") {
      json[name] = corners_as_json(child.attribute("points").value());
    } else if (is_listed(name, " ellipse capsule point text ")) {
      json[name] = true;
    } else if (name == "image") {
      const Json image = attributes_as_json(child);
      json.update({{"imagewidth", image.value("width", 0.0)}, {"imageheight", image.value("height", 0.0)}});
    } else if (name == "data") {
      add_layer_data(child, json);
    }
  }
  return json;
}

}  // namespace

Json tiled_json_from_xml(std::string_view text) {
  // The parser takes memory for each tag and attribute, and the JSON for each point.
  constexpr int most_parts = 2'000'000;
  if (std::ranges::count(text, '<') + std::ranges::count(text, '=') > most_parts) {
    throw InputError("the XML has over {} tags and attributes; in Tiled, set the tile layer format to CSV",
                     most_parts);
  }
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    throw InputError("line {}: not valid XML, or cut short: {}",
                     1 + std::ranges::count(text.substr(0, parsed.offset), '\n'), parsed.description());
  }
  const pugi::xml_node root = document.document_element();
  if (!is_listed(root.name(), " map tileset template "))
    throw InputError("this XML is no Tiled map: it starts with <{}>, not <map>", excerpt(root.name()));
  std::size_t point_bytes = 0;
  root.find_node([&](const pugi::xml_node& node) {
    point_bytes += std::string_view(node.attribute("points").value()).size();
    return false;
  });
  if (point_bytes > most_parts) throw InputError("the points of the polygons take over {} bytes", most_parts);
  return element_as_json(root, 0);
}

}  // namespace longmaze
