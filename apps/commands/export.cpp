#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/output_file.hpp"
#include "apps/cli/run_session.hpp"
#include "apps/cli/search_options.hpp"
#include "apps/commands/commands.hpp"
#include "core/export/write.hpp"
#include "core/formats/json.hpp"
#include "core/pictures/shown_values.hpp"
#include "core/score/reference.hpp"
#include "search/report/score_plot.hpp"

namespace longmaze {
namespace {

/// Where an export goes. On standard output the path only names the format.
struct Destination {
  std::filesystem::path path;
  bool is_stream = false;
};

Destination destination_from(const Arguments& arguments) {
  const std::optional<std::string> out = arguments.text("out");
  if (!out) throw InputError("--out is missing; name the file to write, such as --out maze.png");
  if (*out != "-") {
    if (arguments.has("format"))
      throw InputError("--format is for --out -; a file's ending names its format");
    return {*out};
  }
  if (arguments.json())
    throw InputError("--out - and --json both want standard output; for JSON, use --format json");
  const std::string format = arguments.text("format").value_or(
      arguments.has("trace") || arguments.has("distances") || arguments.has("values") ? "csv" : "txt");
  const std::filesystem::path path = "maze." + format;
  if (at_place("--format", [&] { return exported_paths(path); }).size() > 1)
    throw InputError("--format: a Tiled map is two files; name one with --out");
  return {path, true};
}

std::string trace_csv(const Run& run) {
  std::string text = "evaluations,seconds,score\n";
  for (const Improvement& point : run.trace().points())
    text += fmt::format("{},{:.3f},{}\n", point.evaluations, point.seconds, format_steps(point.score));
  return text;
}

std::string trace_plot(const Run& run, const std::string& title) {
  const Problem& problem = run.settings().problem;
  const double end = std::max(run.seconds, 0.01);
  const double first = end / 1000;
  ScoreSeries best = {"best"};
  for (const Improvement& point : run.trace().points())
    best.points.push_back({std::max(point.seconds, first), point.score});
  if (!best.points.empty()) best.points.push_back({end, best.points.back().y});
  ScoreSeries bound = {"upper bound"};
  // A bound far above the scores would flatten their curve.
  if (const std::optional<Score> most = run.result().upper_bound; most && *most < 2 * run.best_score())
    bound.points = {{first, in_steps(problem, *most)}, {end, in_steps(problem, *most)}};
  return score_plot(title.empty() ? describe(problem) : title, {"seconds", first, end, true}, {best, bound});
}

int export_trace(const Arguments& arguments, const Destination& out) {
  const OutputFormat format = output_format(out.path);
  if (format != OutputFormat::svg && format != OutputFormat::csv)
    throw InputError("--trace is written as .svg or .csv");
  if (!arguments.first_operand()) throw InputError("--trace needs a run file");
  const std::unique_ptr<Run> run = load_run(arguments.operands.front());
  const std::string text =
      format == OutputFormat::csv ? trace_csv(*run) : trace_plot(*run, arguments.text("title").value_or(""));
  if (out.is_stream) {
    print(text);
    return exit_done;
  }
  const std::unique_ptr<FileLock> lock = claim_export(arguments, out.path);
  write_file(out.path, text);
  const std::vector<Improvement>& points = run->trace().points();
  if (arguments.json()) {
    print_json({{"files", {out.path.string()}},
                {"score", points.empty() ? Json() : steps_json(points.back().score)},
                {"dropped", Json::array()}});
  } else {
    print(fmt::format("Wrote {}: {}\n", out.path.string(), counted(std::ssize(points), "improvement")));
  }
  return exit_done;
}

WriteOptions write_options_from(const Arguments& arguments) {
  return {.picture = {.title = arguments.text("title").value_or(""),
                      .cell_size = arguments.integer("cell-size", 1, 512),
                      .arrows = arguments.has("arrows"),
                      .numbers = !arguments.has("no-numbers"),
                      .route = !arguments.has("no-route")},
          .distances = arguments.has("distances")};
}

Maze exported_maze(const Arguments& arguments) {
  const std::optional<std::string> source = arguments.first_operand();
  if (!source && !arguments.has("size"))
    throw InputError("name the FILE to export, or a blank board with --size");
  return problem_from(arguments, source);
}

void report_export(const Arguments& arguments, const Maze& maze, const Written& written) {
  const Verdict verdict = judge(maze);
  const std::vector<std::string> files(written.files.begin(), written.files.end());
  if (!verdict.score) note("note: the layout is " + verdict.failure);
  if (arguments.json()) {
    print_json(
        {{"files", files}, {"score", score_json(maze.problem, verdict.score)}, {"dropped", written.dropped}});
    return;
  }
  const auto say = [&](const std::string& line) { files.empty() ? note(line) : print(line + '\n'); };
  if (!files.empty()) {
    say(fmt::format("Wrote {}: {}, {}", join(files, " and "), describe(maze.problem),
                    verdict.score ? "score " + format_score(maze.problem, *verdict.score) : "no score"));
  }
  if (!written.dropped.empty())
    say(fmt::format("This format drops {}. JSON keeps everything.", join(written.dropped, "; ")));
}

int run_export(const Arguments& arguments) {
  const Destination out = destination_from(arguments);
  if (arguments.has("trace")) return export_trace(arguments, out);
  const OutputFormat format = output_format(out.path);
  WriteOptions options = write_options_from(arguments);
  const bool wants_values = arguments.has("values");
  if (wants_values && (options.distances || (!is_picture(format) && format != OutputFormat::csv)))
    throw InputError("--values go into a picture, a page or a .csv file, and without --distances");

  Maze maze = exported_maze(arguments);
  require_exportable(maze.problem, format, options);
  if (wants_values) require_studied_size(maze.problem.size);
  const std::unique_ptr<FileLock> lock = out.is_stream ? nullptr : claim_export(arguments, out.path);
  maze.layout = with_start(maze.problem, std::move(maze.layout));
  if (wants_values)
    options.picture.values = format == OutputFormat::csv ? cell_values(maze) : shown_values(maze);
  Written written;
  if (out.is_stream) {
    print(exported_bytes(maze, out.path, options).front());
    if (!wants_values && !options.distances) written.dropped = dropped_by(format, maze);
  } else {
    written = write_maze(maze, out.path, options);
  }
  report_export(arguments, maze, written);
  return exit_done;
}

}  // namespace

Command export_command() {
  const Options own = {
      {"out", "FILE", "the file to write: " + join(output_endings(), ", ") + "; - is standard output"},
      {"format", "ENDING", "with --out -: the format, such as svg (default txt)"},
      force_option(),
      {"size", "WxH", "a blank board, columns x rows, in place of a file"},
      {"title", "TEXT", "the title of an SVG picture or a web page"},
      {"arrows", "", "draw the flow field"},
      {"no-numbers", "", "leave out the distances and passes"},
      {"no-route", "", "leave out the route"},
      {"cell-size", "PIXELS", "the size of a cell in a picture"},
      {"values", "", "show what a flip of each cell is worth; also for .csv"},
      {"distances", "", "with .csv: write the distances from the start, not the cells"},
      {"trace", "", "with .svg or .csv: write a run's best score over time, not its maze"}};
  return {.name = "export",
          .summary = "Write a layout as a picture, a playable web page, text, JSON, a Tiled map or a graph",
          .usage = "(FILE | --size WxH) --out FILE [OPTIONS]",
          .most_operands = 1,
          .options = combined({own, rule_options(), solution_options(), reading_options()}),
          .examples = {"longmaze export maze.txt --out maze.png",
                       "longmaze export run.json --out play.html --title 'Beat this'",
                       "longmaze export maze.txt --out values.png --values",
                       "longmaze export run.json --out trace.svg --trace"},
          .run = run_export};
}

}  // namespace longmaze
