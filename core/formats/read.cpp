#include "core/formats/read.hpp"

#include <algorithm>

#include "core/formats/drawn/array_text.hpp"
#include "core/formats/drawn/drawn.hpp"
#include "core/formats/encoding.hpp"
#include "core/formats/foreign_json.hpp"
#include "core/formats/graphs/graphs.hpp"
#include "core/formats/graphs/network_builder.hpp"
#include "core/formats/json.hpp"
#include "core/formats/json_limits.hpp"
#include "core/formats/legend.hpp"
#include "core/formats/maze_json.hpp"
#include "core/formats/packed/packed.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/formats/pathery_text.hpp"
#include "core/formats/tiled/ldtk.hpp"
#include "core/formats/tiled/tiled.hpp"
#include "core/support/files.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

Document pathery_document(const PatheryText& text, const ReadOptions& options, Notes notes = {}) {
  Maze maze = {parse_pathery_code(text.code)};
  maze.layout = at_place("the solution", [&] { return parse_solution(maze.problem, text.solution); });
  apply_rules(maze, options.rules);
  return {maze, true, std::move(notes)};
}

Document rows_document(GridRows (*read)(std::string_view, const ReadOptions&, Notes&), std::string_view bytes,
                       const ReadOptions& options) {
  Document document;
  document.maze = maze_from_rows(read(bytes, options, document.notes), options.rules);
  return document;
}

Document tiled_document(const Json& map, const ReadOptions& options) {
  Document document;
  Rules rules = options.rules;
  if (has_value(map, "orientation") && map["orientation"] == "hexagonal")
    rules.insert(rules.begin(), {"grid", "hex"});
  document.maze = maze_from_rows(read_tiled_map(map, options, document.notes), rules);
  return document;
}

Document graph_document(Network network, const ReadOptions& options, const Notes& notes) {
  Maze maze = {problem_on(std::move(network))};
  maze.layout = no_walls(maze.problem);
  apply_rules(maze, options.rules);
  return {std::move(maze), false, notes};
}

Document array_document(const Json& json, ReadOptions options) {
  const std::string key = grid_key_in(json, options);
  Notes notes;
  settle_other_keys(json, key, options, notes);
  options.lines.reset();
  const std::string array = json_line(member(json, key));
  if (!find_array(array, options)) throw InputError("'{}' must be a list of rows", excerpt(key));
  Document document = at_place(fmt::format("'{}'", excerpt(key)),
                               [&] { return rows_document(read_drawn_maze, array, options); });
  document.notes.insert(document.notes.end(), notes.begin(), notes.end());
  return document;
}

Document json_document(std::string_view text, const ReadOptions& options) {
  require_json_within_limits(text);
  const Json json = parse_json(text);
  if (is_ldtk_json(json)) return tiled_document(tiled_json_from_ldtk(json, options), options);
  if (is_tiled_json(json)) return tiled_document(json, options);
  // A command's --json output has its rows as text, beside its towers and lanes.
  const bool is_result =
      has_value(json, "grid") && json["grid"].is_array() && !json["grid"].empty() &&
      json["grid"][0].is_string() &&
      (json.size() == 1 || (json.contains("score") && (json.size() == 2 || json.contains("walls"))) ||
       json.contains("towers"));
  if (is_result || json.contains("problem") || json.contains("format"))
    return {maze_from_json(json, options.rules), has_value(json, "problem")};
  if (const std::optional<PatheryText> pathery = find_pathery_text(json))
    return pathery_document(*pathery, options);
  return array_document(json, options);
}

/// Whether the text is a JSON object, or a list of them. Other lists are arrays of cells.
bool holds_json_objects(std::string_view text) {
  while (text.starts_with("//") || text.starts_with("/*")) {
    const std::string_view end = text[1] == '/' ? "\n" : "*/";
    text = trim(text.substr(std::min(text.find(end, 2), text.size() - end.size()) + end.size()));
  }
  if (text.starts_with('[')) text = trim(text.substr(1));
  return text.starts_with('{') && !trim(text.substr(1)).starts_with('{');
}

Document text_document(std::string_view file, const ReadOptions& options) {
  const std::string_view text = trim(fenced_text(file, options));
  if (holds_json_objects(text) && !legend_of(options).own("{")) return json_document(text, options);
  const auto has_tag = [&](std::string_view tag) {
    return text.starts_with('<') && text.substr(0, 500).find(tag) != std::string_view::npos;
  };
  Notes notes;
  if (text.starts_with('<') && text.substr(0, 5000).find("<graphml") != std::string_view::npos)
    return graph_document(read_graphml(text, notes), options, notes);
  if (is_dimacs(text)) return graph_document(read_dimacs(text), options, notes);
  if (has_tag("<svg") || has_tag("<html"))
    throw InputError("an SVG picture or a web page is not read; use the maze as text, CSV, JSON or PNG");
  if (has_tag("<?xml") || has_tag("<map") || has_tag("<tileset"))
    return tiled_document(tiled_json_from_xml(text), options);
  if (std::ranges::count(options.rules, RuleValue{"grid", "graph"}) > 0)
    return graph_document(read_edge_list(file, options, notes), options, notes);
  if (!find_array(file, options)) {
    if (const std::optional<PatheryText> pathery = find_pathery_text(content_lines(file, options), notes))
      return pathery_document(*pathery, options, notes);
  }
  try {
    return rows_document(read_drawn_maze, file, options);
  } catch (InputError& error) {
    if (looks_like_edge_list(file))
      error = InputError("if this is a list of edges, add --grid graph. As a grid: {}", error.what());
    throw;
  }
}

Document any_document(std::string bytes, ReadOptions options) {
  if (is_picture_file(bytes)) return rows_document(read_picture, bytes, options);
  if (is_npy_file(bytes)) return rows_document(read_npy, bytes, options);
  if (!is_zip_file(bytes)) return text_document(to_utf8(std::move(bytes)), options);
  const std::string sheet = workbook_text(bytes, options);
  if (sheet.find('\t') != std::string::npos) options.separator = Separator::tab;
  return text_document(sheet, options);
}

}  // namespace

std::string read_text(const std::string& path) {
  std::string bytes = read_file(path);
  return at_place(source_name(path), [&] { return to_utf8(std::move(bytes)); });
}

Document parse_document(std::string_view bytes, const ReadOptions& options) {
  return any_document(std::string(bytes), options);
}

Document read_document(const std::string& source, const ReadOptions& options) {
  std::error_code ignored;
  if (looks_like_pathery_code(source) && !std::filesystem::exists(source, ignored)) {
    return text_document(source, {.rules = options.rules});
  }
  ReadOptions located = options;
  if (!located.folder) located.folder = std::filesystem::path(source).parent_path();
  std::string bytes = read_file(source);
  Document document = at_place(source_name(source), [&] { return any_document(std::move(bytes), located); });
  for (std::string& note : document.notes) note = fmt::format("{}: {}", source_name(source), note);
  return document;
}

}  // namespace longmaze
