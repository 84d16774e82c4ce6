#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/commands/commands.hpp"
#include "core/export/write.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/score/reference.hpp"
#include "core/support/files.hpp"

namespace longmaze {
namespace {

/// A damaged run counts too, so this looks for the format's name and parses nothing.
bool holds_format(const std::filesystem::path& path, FileFormat format) {
  std::error_code error;
  if (std::filesystem::file_size(path, error) > largest_file || error) return false;
  return read_file(path).find(fmt::format("\"{}\"", format.name)) != std::string::npos;
}

void refuse_precious_output(const std::string& source, const std::filesystem::path& out) {
  std::error_code ignored;
  const char* held = std::filesystem::equivalent(source == "-" ? "/dev/stdin" : source, out, ignored)
                         ? "the input"
                     : holds_format(out, run_format)    ? "a run"
                     : holds_format(out, record_format) ? "a record"
                                                        : nullptr;
  if (held != nullptr)
    throw InputError("{}: this file is {}; choose another --out, or add --force", out.string(), held);
}

/// People share boxes with '#' for every wall. Shown as rocks, those could not be moved on the page.
void loosen_shared_box(Document& document) {
  Problem& problem = document.maze.problem;
  if (document.holds_rules || problem.kind() != Kind::box || problem.wall_budget || !problem.towers.empty() ||
      !problem.kept.empty() || document.maze.layout.wall_count() > 0)
    return;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (!problem.is_rock(cell)) continue;
    problem.terrain[cell] = Terrain::open;
    document.maze.layout.walls[cell] = 1;
  }
}

WriteOptions write_options_from(const Arguments& arguments) {
  return {.picture = {.title = arguments.text("title").value_or(""),
                      .cell_size = arguments.integer("cell-size", 1, 512),
                      .arrows = arguments.has("arrows"),
                      .numbers = !arguments.has("no-numbers"),
                      .route = !arguments.has("no-route")},
          .distances = arguments.has("distances")};
}

int run_export(const Arguments& arguments) {
  if (!arguments.has("out"))
    throw InputError("--out is missing; name the file to write, such as --out maze.png");
  const std::string& source = arguments.operands.front();
  const std::filesystem::path out = *arguments.text("out");
  const OutputFormat format = output_format(out);
  const WriteOptions options = write_options_from(arguments);
  if (!arguments.has("force")) refuse_precious_output(source, out);

  Document document = read_input(arguments, source);
  const bool picture =
      format == OutputFormat::svg || format == OutputFormat::png || format == OutputFormat::html;
  if (picture && !arguments.has("keep-rocks")) loosen_shared_box(document);
  Maze& maze = document.maze;
  maze.layout = with_start(maze.problem, std::move(maze.layout));
  const Written written = write_maze(maze, out, options);
  const Verdict verdict = judge(maze);

  const std::vector<std::string> files(written.files.begin(), written.files.end());
  if (!verdict.score) note("note: the layout is " + verdict.failure);
  if (arguments.json()) {
    print_json(
        {{"files", files}, {"score", score_json(maze.problem, verdict.score)}, {"dropped", written.dropped}});
    return exit_done;
  }
  print(fmt::format("Wrote {}: {}, {}\n", join(files, " and "), describe(maze.problem),
                    verdict.score ? "score " + format_score(maze.problem, *verdict.score) : "no score"));
  if (!written.dropped.empty())
    print(fmt::format("This format drops {}. JSON keeps everything.\n", join(written.dropped, "; ")));
  return exit_done;
}

}  // namespace

Command export_command() {
  const Options own = {{"out", "FILE", "the file to write: .svg, .png, .html, .txt, .csv, .json or .tmj"},
                       {"force", "", "replace the file even if it is the input, a run or a record"},
                       {"title", "TEXT", "the title of an SVG picture or a web page"},
                       {"arrows", "", "draw the flow field"},
                       {"no-numbers", "", "leave out the distances"},
                       {"no-route", "", "leave out the route"},
                       {"cell-size", "PIXELS", "the size of a cell in a picture"},
                       {"keep-rocks", "", "show a drawn box's # as fixed rocks, not as walls"},
                       {"distances", "", "with .csv: write the distances from the start, not the cells"}};
  return {.name = "export",
          .summary = "Write a layout as a picture, a playable web page, text, CSV, JSON or a Tiled map",
          .usage = "FILE --out FILE [OPTIONS]",
          .fewest_operands = 1,
          .most_operands = 1,
          .options = combined({own, rule_options(), solution_options(), reading_options()}),
          .examples = {"longmaze export maze.txt --out maze.png",
                       "longmaze export run.json --out play.html --title 'Beat this'",
                       "longmaze export maze.txt --out distances.csv --distances"},
          .run = run_export};
}

}  // namespace longmaze
