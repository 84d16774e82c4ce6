#include "core/formats/tiled/roles.hpp"

#include <algorithm>
#include <array>

#include "core/formats/encoding.hpp"
#include "core/formats/json.hpp"
#include "core/formats/json_limits.hpp"
#include "core/formats/read.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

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

using TileClasses = std::map<TileId, std::string>;

void add_json_classes(const Json& tileset, TileId first, TileClasses& classes) {
  if (!has_value(tileset, "tiles")) return;
  // Before Tiled 1.2 the tiles were an object with their IDs as keys.
  const Json& tiles = member(tileset, "tiles");
  for (const auto& item : tiles.items()) {
    const std::vector<std::string> names = tiled_names(item.value());
    if (names.empty()) continue;
    const auto id = tiles.is_object() ? parse_integer(item.key(), 0, INT32_MAX)
                                      : integer_at(item.value(), "id", 0, INT32_MAX);
    classes[first + id] = names.front();
  }
}

std::string_view xml_attribute(std::string_view tag, std::string_view name) {
  const std::string opening = fmt::format(" {}=\"", name);
  const std::size_t found = tag.find(opening);
  if (found == std::string_view::npos) return {};
  tag.remove_prefix(found + opening.size());
  return tag.substr(0, tag.find('"'));
}

/// Tiled keeps a tileset as XML by default, even beside a JSON map. Only its <tile> tags matter here.
void add_xml_classes(std::string_view xml, TileId first, TileClasses& classes) {
  for (std::size_t at = xml.find("<tile "); at != std::string_view::npos; at = xml.find("<tile ")) {
    xml.remove_prefix(at);
    const std::string_view tag = xml.substr(0, xml.find('>'));
    xml.remove_prefix(tag.size());
    for (const std::string_view key : {"type", "class"}) {
      const std::string_view name = xml_attribute(tag, key);
      if (!name.empty()) classes[first + parse_integer(xml_attribute(tag, "id"), 0, INT32_MAX)] = name;
    }
  }
}

void add_file_classes(const std::filesystem::path& path, TileId first, TileClasses& classes) {
  const std::string text = read_text(path);
  at_place(printable(path.string()), [&] {
    if (!trim(text).starts_with('{')) return add_xml_classes(text, first, classes);
    require_json_within_limits(text);
    add_json_classes(parse_json(text), first, classes);
  });
}

}  // namespace

std::map<TileId, std::string> tile_classes(const Json& map, const ReadOptions& options, Notes& notes) {
  TileClasses classes;
  if (!has_value(map, "tilesets")) return classes;
  for (const Json& tileset : array_at(map, "tilesets")) {
    const auto first = static_cast<TileId>(integer_at(tileset, "firstgid", 1, INT32_MAX));
    add_json_classes(tileset, first, classes);
    if (!has_value(tileset, "source")) continue;
    const std::filesystem::path source = text_at(tileset, "source");
    const std::string ending = lower_case(source.extension().string());
    std::error_code ignored;
    if (options.folder && (ending == ".tsx" || ending == ".tsj" || ending == ".json") &&
        std::filesystem::is_regular_file(*options.folder / source, ignored)) {
      add_file_classes(*options.folder / source, first, classes);
    } else {
      notes.push_back(fmt::format("the tileset '{}' was not found, so the classes of its tiles are unknown",
                                  excerpt(source.string())));
    }
  }
  return classes;
}

std::vector<std::string> tiled_names(const Json& item) {
  std::vector<std::string> names;
  // Tiled 1.9 calls "class" what other versions call "type". A layer's type is only its kind.
  const bool layer = item.contains("data") || item.contains("objects") || item.contains("layers");
  for (const std::string_view key : {"class", "type", "name"}) {
    if (!has_value(item, key) || (layer && key == "type") || text_at(item, key).empty()) continue;
    names.push_back(text_at(item, key));
  }
  return names;
}

std::optional<char> tiled_role(const std::vector<std::string>& names, const Legend& legend) {
  for (const std::string& name : names) {
    if (const std::optional<char> role = legend.own(name)) return role;
  }
  std::optional<char> best;
  for (const std::string& name : names) {
    const std::optional<char> role = usual_role(name);
    if (role && (!best || best == '.')) best = role;
  }
  return best;
}

}  // namespace longmaze
