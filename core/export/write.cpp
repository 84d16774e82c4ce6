#include "core/export/write.hpp"

#include <algorithm>

#include "core/export/graph_files.hpp"
#include "core/export/tiled_map.hpp"
#include "core/formats/encoding.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/model/traits.hpp"
#include "core/pictures/page.hpp"
#include "core/pictures/picture.hpp"
#include "core/score/reference.hpp"
#include "core/support/files.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

template <class Field>
std::string grid_csv(Size size, Field field) {
  std::string text;
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    text += field(cell);
    text += size.column(cell) == size.width - 1 ? '\n' : ',';
  }
  return text;
}

std::string cells_csv(const Maze& maze) {
  const Size size = maze.problem.size;
  const GridRows rows = grid_rows(maze.problem, maze.layout);
  return grid_csv(size, [&](Cell cell) { return rows[size.row(cell)][size.column(cell)]; });
}

std::string distances_csv(const Maze& maze) {
  const FlowField field = flow_from_starts(maze, judge(maze));
  return grid_csv(maze.problem.size, [&](Cell cell) -> std::string {
    if (!field.is_open(cell)) return "#";
    return field.reaches(cell) ? format_score(maze.problem, field.distance(cell)) : "";
  });
}

void add_dropped_tiles(const Problem& problem, std::vector<std::string>& dropped) {
  std::vector<std::string> lost;
  if (!problem.tiles.teleports.empty()) lost.emplace_back("teleports");
  if (!problem.tiles.ice.empty()) lost.emplace_back("ice");
  if (problem.lanes.back().name == "red") lost.emplace_back("the red walker");
  if (traits_of(problem).has(Trait::lane_rocks)) lost.emplace_back("rocks for one walker");
  if (problem.lanes.front().stops.size() > 10) lost.emplace_back("checkpoints past 9");

  dropped.emplace_back("the Pathery code");
  if (!lost.empty()) dropped.push_back(join(lost, ", ") + " (so the score may differ)");
}

std::string values_csv(const Problem& problem, const CellValues& values) {
  return grid_csv(problem.size,
                  [&](Cell cell) { return values[cell] ? format_score(problem, *values[cell]) : ""; });
}

}  // namespace

const std::vector<std::string>& output_endings() {
  static const std::vector<std::string> endings = {".png", ".svg",  ".pdf", ".html",    ".txt",
                                                   ".csv", ".json", ".tmj", ".graphml", ".dot"};
  return endings;
}

OutputFormat output_format(const std::filesystem::path& path) {
  const std::vector<std::string>& endings = output_endings();
  const std::string ending = lower_case(path.extension().string());
  if (ending == ".htm") return OutputFormat::html;
  const auto found = std::ranges::find(endings, ending);
  if (found == endings.end()) {
    throw InputError("{}: the ending names no format; choose from {}", printable(path.string()),
                     join(endings, ", "));
  }
  return static_cast<OutputFormat>(found - endings.begin());
}

void require_exportable(const Problem& problem, OutputFormat format, const WriteOptions& options) {
  const Size size = problem.size;
  if (format != OutputFormat::json && (problem.grid == Grid::graph) != (format >= OutputFormat::graphml)) {
    throw InputError("{}", problem.grid == Grid::graph
                               ? "a graph has no cells to draw; write it as .graphml, .dot or .json"
                               : ".graphml and .dot are for graphs, and this board has cells");
  }
  if (options.distances && format != OutputFormat::csv)
    throw InputError("--distances needs a file that ends in .csv");
  if (format == OutputFormat::tiled && problem.grid == Grid::thin)
    throw InputError("a Tiled map has no walls between its cells; write this board as .txt or .json");
  if (format == OutputFormat::html) {
    require_page_size(size);
  } else if (is_picture(format)) {
    cell_side(problem, options.picture);
  }
}

std::vector<std::filesystem::path> exported_paths(const std::filesystem::path& path) {
  if (output_format(path) != OutputFormat::tiled) return {path};
  return {path, path.parent_path() / (path.stem().string() + "-tiles.png")};
}

std::vector<std::string> exported_bytes(const Maze& maze, const std::filesystem::path& path,
                                        const WriteOptions& options) {
  const OutputFormat format = output_format(path);
  require_exportable(maze.problem, format, options);
  const Maze started{maze.problem, with_start(maze.problem, maze.layout)};
  switch (format) {
    case OutputFormat::png: return {maze_png(started, options.picture)};
    case OutputFormat::svg: return {maze_svg(started, options.picture)};
    case OutputFormat::pdf: return {maze_pdf(started, options.picture)};
    case OutputFormat::html: return {maze_page(started, options.picture)};
    case OutputFormat::json: return {json_file_text(maze_to_json(started))};
    case OutputFormat::text: return {join(drawn_rows(started.problem, started.layout), "\n") + '\n'};
    case OutputFormat::tiled:
      return {tiled_map_text(started, exported_paths(path).back().filename()), tileset_png(started.problem)};
    case OutputFormat::graphml: return {graphml_text(started)};
    case OutputFormat::dot: return {dot_text(started)};
    case OutputFormat::csv: break;
  }
  if (!options.picture.values.empty()) return {values_csv(started.problem, options.picture.values)};
  return {options.distances ? distances_csv(started) : cells_csv(started)};
}

std::vector<std::string> dropped_by(OutputFormat format, const Maze& maze) {
  if (is_picture(format) || format == OutputFormat::json || format == OutputFormat::dot) return {};
  if (format == OutputFormat::graphml) return {"the rules and the layout, when it is read back"};
  const Problem& problem = maze.problem;
  std::vector<std::string> dropped;
  if (!problem.name.empty()) dropped.emplace_back("the name");
  if (const Rules rules = rules_of(problem); !rules.empty())
    dropped.push_back(fmt::format("the rules (read it with {})", rule_words(rules)));
  if (!problem.kept.empty()) dropped.emplace_back("which towers are new");
  if (!problem.has_plain_walls()) dropped.emplace_back("which cells form a tower");
  if (problem.is_armed())
    dropped.emplace_back(format == OutputFormat::text ? "which towers shoot or slow, but for their marks"
                                                      : "which towers shoot or slow");
  if (!maze.layout.sold.empty()) dropped.emplace_back("the towers that were sold");
  if (!problem.ground_costs.empty()) dropped.emplace_back("the ground under the walls");

  if (problem.has_free_start()) dropped.emplace_back("that the start may move");
  if (format != OutputFormat::tiled && problem.kind() == Kind::box && problem.count(Terrain::rock) == 0 &&
      maze.layout.wall_count() > 0) {
    dropped.emplace_back("that the walls may move (# reads as rock, except with --from)");
  }
  if (problem.pathery) add_dropped_tiles(problem, dropped);
  return dropped;
}

Written write_maze(const Maze& maze, const std::filesystem::path& path, const WriteOptions& options) {
  const OutputFormat format = output_format(path);
  require_exportable(maze.problem, format, options);
  Written written{exported_paths(path)};
  for (const std::filesystem::path& file : written.files) require_writable(file);
  const std::vector<std::string> bytes = exported_bytes(maze, path, options);
  // The file that names the other comes last.
  for (std::size_t index = bytes.size(); index-- > 0;) write_file(written.files[index], bytes[index]);
  if (!options.distances && options.picture.values.empty()) written.dropped = dropped_by(format, maze);
  return written;
}

bool holds_format(const std::filesystem::path& path, FileFormat format) {
  std::error_code error;
  if (std::filesystem::file_size(path, error) > largest_file || error) return false;
  return read_file(path).find(fmt::format("\"{}\"", format.name)) != std::string::npos;
}

}  // namespace longmaze
