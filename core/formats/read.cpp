#include "core/formats/read.hpp"

#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/pathery/code.hpp"
#include "core/support/files.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

Document pathery_document(std::string_view code) {
  const Problem problem = parse_pathery_code(code);
  return {{problem, no_walls(problem)}, true};
}

}  // namespace

std::string read_text(const std::string& path) { return read_file(path); }

Document parse_document(std::string_view bytes, const ReadOptions& /*options*/) {
  if (trim(bytes).starts_with('{')) {
    const Json json = parse_json(bytes);
    return {maze_from_json(json), has_value(json, "problem")};
  }
  if (looks_like_pathery_code(bytes)) return pathery_document(bytes);
  GridRows rows;
  for (const std::string_view line : split(trim(bytes), '\n')) {
    std::string& row = rows.emplace_back(trim(line));
    for (char& symbol : row) symbol = symbol == 'T' || symbol == 'C' ? 'G' : symbol == 'H' ? 'S' : symbol;
  }
  return {maze_from_rows(rows)};
}

Document read_document(const std::string& source, const ReadOptions& options) {
  std::error_code ignored;
  if (looks_like_pathery_code(source) && !std::filesystem::exists(source, ignored)) {
    return pathery_document(source);
  }
  const std::string bytes = read_file(source);
  return at_place(source == "-" ? "standard input" : source, [&] { return parse_document(bytes, options); });
}

}  // namespace longmaze
