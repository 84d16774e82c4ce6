#include "core/formats/read.hpp"

#include <algorithm>

#include "core/formats/drawn/moving_ai.hpp"
#include "core/formats/drawn/sheet_maze.hpp"
#include "core/formats/drawn/text_maze.hpp"
#include "core/formats/encoding.hpp"
#include "core/formats/json.hpp"
#include "core/formats/json_limits.hpp"
#include "core/formats/maze_json.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/formats/tiled/tiled.hpp"
#include "core/support/files.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

Document pathery_document(std::string_view code, const ReadOptions& options) {
  Maze maze = {parse_pathery_code(code)};
  maze.layout = no_walls(maze.problem);
  apply_rules(maze, options.rules);
  return {maze, true};
}

Document json_document(std::string_view text, const ReadOptions& options) {
  require_json_within_limits(text);
  const Json json = parse_json(text);
  Document document;
  if (is_tiled_json(json)) {
    document.maze = maze_from_rows(read_tiled_map(json, options, document.notes), options.rules);
  } else if (json.contains("grid") || json.contains("problem") || json.contains("format")) {
    document = {maze_from_json(json, options.rules), has_value(json, "problem")};
  } else {
    throw InputError("this JSON holds no maze: expected 'grid' with the rows as strings, or a Tiled map");
  }
  return document;
}

void refuse_markup(std::string_view text) {
  const std::string_view head = trim(text).substr(0, 500);
  const auto has = [&](std::string_view tag) { return head.find(tag) != std::string_view::npos; };
  if (!head.starts_with('<')) return;
  if (has("<map") || has("<tileset")) {
    throw InputError("Tiled's XML is not read; in Tiled, save the map with File > Save As as JSON (.tmj)");
  }
  if (has("<svg") || has("<html") || has("<?xml")) {
    throw InputError("a picture or web page is not read; use the maze as text, CSV or JSON");
  }
}

GridRows drawn_rows(const Lines& lines, const ReadOptions& options, Notes& notes) {
  const Legend legend(options.legend, named_marks(options.rules));
  if (is_moving_ai_map(lines)) return read_moving_ai_map(lines, legend, notes);
  const Separator separator = options.separator ? *options.separator : maze_separator(lines, legend);
  return separator == Separator::none ? read_text_maze(lines, legend, options, notes)
                                      : read_sheet_maze(lines, separator, legend, options, notes);
}

Document text_document(std::string_view file, const ReadOptions& options) {
  const std::string_view text = trim(fenced_text(file, options));
  if (text.starts_with('{') && !Legend(options.legend, named_marks(options.rules)).own("{"))
    return json_document(text, options);
  refuse_markup(text);
  const Lines lines = content_lines(file, options);
  const auto is_code = [](const Line& line) { return looks_like_pathery_code(line.text); };
  if (const auto code = std::ranges::find_if(lines, is_code); code != lines.end()) {
    if (const auto second = std::find_if(code + 1, lines.end(), is_code); second != lines.end()) {
      throw InputError("line {0}: a second Pathery code; choose one, as with --lines {0}", second->number);
    }
    // A code that was wrapped goes on in the lines below it, which start with no word.
    std::string joined(trim(code->text));
    for (auto line = code + 1; line != lines.end() && !has_word(line->text); ++line)
      joined += trim(line->text);
    return pathery_document(joined, options);
  }
  Document document;
  document.maze = maze_from_rows(drawn_rows(lines, options, document.notes), options.rules);
  return document;
}

}  // namespace

std::string read_text(const std::string& path) {
  std::string bytes = read_file(path);
  return at_place(source_name(path), [&] { return to_utf8(std::move(bytes)); });
}

Document parse_document(std::string_view bytes, const ReadOptions& options) {
  return text_document(to_utf8(std::string(bytes)), options);
}

Document read_document(const std::string& source, const ReadOptions& options) {
  std::error_code ignored;
  if (looks_like_pathery_code(source) && !std::filesystem::exists(source, ignored)) {
    return pathery_document(source, options);
  }
  ReadOptions located = options;
  if (!located.folder) located.folder = std::filesystem::path(source).parent_path();
  const std::string text = read_text(source);
  Document document = at_place(source_name(source), [&] { return text_document(text, located); });
  for (std::string& note : document.notes) note = fmt::format("{}: {}", source_name(source), note);
  return document;
}

}  // namespace longmaze
