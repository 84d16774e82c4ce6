#include "tests/fuzz/readers.hpp"

#include <cmath>
#include <cstdlib>

#include "core/formats/boards/board.hpp"
#include "core/formats/drawn/drawn.hpp"
#include "core/formats/drawn/moving_ai.hpp"
#include "core/formats/drawn/sheet_maze.hpp"
#include "core/formats/json.hpp"
#include "core/formats/packed/packed.hpp"
#include "core/formats/read.hpp"
#include "core/formats/tiled/tiled.hpp"

namespace longmaze {
namespace {

/// The input's length picks the options, so that a seed is an ordinary file.
ReadOptions fuzzed_options(std::string_view bytes) {
  ReadOptions options;
  if (bytes.size() % 5 == 0) options.legend = "X=rock,o=open,1=wall,space=floor,empty=open";
  if (bytes.size() % 7 == 0) options.lines = {2, 4};
  if (bytes.size() % 11 == 0) options.columns = {2, 5};
  if (bytes.size() % 13 == 0) options.cell_width = 2;
  if (bytes.size() % 3 == 0) options.rules = {{"grid", "hex"}};
  return options;
}

/// A reader's rows must be a rectangle in the output legend.
void require_sound(const GridRows& rows) {
  for (const std::string& row : rows) {
    if (row.size() != rows.front().size() || row.find_first_not_of(".#W_SG123456789+") != std::string::npos)
      std::abort();
  }
  maze_from_rows(rows);
}

}  // namespace

void fuzz_text(std::string_view bytes) {
  const ReadOptions options = fuzzed_options(bytes);
  Notes notes;
  require_sound(read_drawn_maze(bytes, options, notes));
}

void fuzz_sheet(std::string_view bytes) {
  const ReadOptions options = fuzzed_options(bytes);
  const Lines lines = content_lines(bytes, options);
  const Legend legend(options.legend);
  const Separator found = maze_separator(lines, legend);
  Notes notes;
  require_sound(
      read_sheet_maze(lines, found == Separator::none ? Separator::space : found, legend, options, notes));
}

void fuzz_moving_ai(std::string_view bytes) {
  const Lines lines = content_lines(bytes, {});
  Notes notes;
  if (is_moving_ai_map(lines)) require_sound(read_moving_ai_map(lines, Legend(""), notes));
}

void fuzz_tiled(std::string_view bytes) {
  Notes notes;
  require_sound(read_tiled_map(bytes.starts_with('<') ? tiled_json_from_xml(bytes) : parse_json(bytes),
                               fuzzed_options(bytes), notes));
}

void fuzz_picture(std::string_view bytes) {
  Notes notes;
  if (is_picture_file(bytes)) require_sound(read_picture(bytes, fuzzed_options(bytes), notes));
}

void fuzz_npy(std::string_view bytes) {
  Notes notes;
  require_sound(read_npy(bytes, fuzzed_options(bytes), notes));
}

void fuzz_workbook(std::string_view bytes) { workbook_text(bytes, {}); }

void fuzz_graph(std::string_view bytes) {
  ReadOptions options = fuzzed_options(bytes);
  options.rules = {{"grid", "graph"}};
  const Problem problem = parse_document(bytes, options).maze.problem;
  for (const auto& [from, to, cost] : problem.network.edges) {
    if (from < 0 || from >= to || to >= problem.size.cells() || !(cost > 0)) std::abort();
  }
}

void fuzz_board(std::string_view bytes) {
  Notes notes;
  const ProfitBoard board = parse_profit_board(bytes, fuzzed_options(bytes), notes);
  if (!std::isfinite(best_profit(board).total)) std::abort();
}

void fuzz_document(std::string_view bytes) {
  const Maze maze = parse_document(bytes, fuzzed_options(bytes)).maze;
  if (std::ssize(maze.layout.walls) != maze.problem.size.cells()) std::abort();
}

}  // namespace longmaze
