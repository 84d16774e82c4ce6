#include "core/export/write.hpp"

#include <algorithm>

#include "core/export/tiled_map.hpp"
#include "core/formats/encoding.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/model/traits.hpp"
#include "core/pictures/page.hpp"
#include "core/pictures/png.hpp"
#include "core/pictures/svg.hpp"
#include "core/score/reference.hpp"
#include "core/support/files.hpp"
#include "core/support/words.hpp"
#include "core/formats/grid_text.hpp"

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

/// What a format that holds only cells loses.
std::vector<std::string> dropped_by_grid(const Maze& maze, OutputFormat format) {
  const Problem& problem = maze.problem;
  std::vector<std::string> dropped;
  if (!problem.name.empty()) dropped.emplace_back("the name");
  if (const Rules rules = rules_of(problem); !rules.empty())
    dropped.push_back(fmt::format("the rules (read it with {})", rule_words(rules)));
  if (!problem.kept.empty()) dropped.emplace_back("which towers are new");
  if (!problem.towers.empty()) dropped.emplace_back("which cells form a tower");
  if (!problem.ground_costs.empty()) dropped.emplace_back("the ground under the walls");

  if (problem.has_free_start()) dropped.emplace_back("that the start may move");
  if (format != OutputFormat::tiled && problem.kind() == Kind::box && problem.count(Terrain::rock) == 0 &&
      maze.layout.wall_count() > 0) {
    dropped.emplace_back("that the walls may move (# reads as rock, except with --from)");
  }
  if (problem.pathery) add_dropped_tiles(problem, dropped);
  return dropped;
}

}  // namespace

OutputFormat output_format(const std::filesystem::path& path) {
  const std::vector<std::string> endings = {".svg", ".png", ".html", ".txt", ".csv", ".json", ".tmj"};
  const std::string ending = lower_case(path.extension().string());
  if (ending == ".htm") return OutputFormat::html;
  const auto found = std::ranges::find(endings, ending);
  if (found == endings.end()) {
    throw InputError("{}: the ending names no format; choose from {}", printable(path.string()),
                     join(endings, ", "));
  }
  return static_cast<OutputFormat>(found - endings.begin());
}

Written write_maze(const Maze& maze, const std::filesystem::path& path, const WriteOptions& options) {
  const OutputFormat format = output_format(path);
  if (options.distances && format != OutputFormat::csv)
    throw InputError("--distances needs a file that ends in .csv");
  Written written{{path}};
  if (format == OutputFormat::tiled)
    written.files.push_back(path.parent_path() / (path.stem().string() + "-tiles.png"));
  for (const std::filesystem::path& file : written.files) require_writable(file);

  const Maze started{maze.problem, with_start(maze.problem, maze.layout)};
  const auto write_cells = [&](const std::string& text) {
    write_file(path, text);
    written.dropped = dropped_by_grid(started, format);
  };
  switch (format) {
    case OutputFormat::svg: write_file(path, maze_svg(started, options.picture)); break;
    case OutputFormat::png: write_file(path, maze_png(started, options.picture)); break;
    case OutputFormat::html: write_file(path, maze_page(started, options.picture)); break;
    case OutputFormat::json: write_file(path, json_file_text(maze_to_json(started))); break;
    case OutputFormat::text:
      write_cells(join(grid_rows(started.problem, started.layout), "\n") + '\n');
      break;
    case OutputFormat::csv:
      options.distances ? write_file(path, distances_csv(started)) : write_cells(cells_csv(started));
      break;
    case OutputFormat::tiled:
      write_file(written.files.back(), tileset_png());
      write_cells(tiled_map_text(started, written.files.back().filename().string()));
      break;
  }
  return written;
}

}  // namespace longmaze
