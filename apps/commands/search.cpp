#include <unistd.h>

#include <fmt/chrono.h>

#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/run_session.hpp"
#include "apps/cli/search_options.hpp"
#include "apps/commands/commands.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/model/lanes.hpp"
#include "core/score/reference.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"
#include "search/support/stopwatch.hpp"

namespace longmaze {
namespace {

/// A drawn box whose rocks, floor and start may all move.
Problem with_loose_cells(Problem box, bool keeps_start) {
  std::ranges::fill(box.terrain, Terrain::open);
  for (const Cell cell : box.kept) box.terrain[cell] = Terrain::rock;
  if (!keeps_start) box.marks.erase('S');
  for (const Cell cell : box.marked('S')) box.terrain[cell] = Terrain::floor;
  lay_lanes(box);
  return box;
}

bool looks_like_solution(const std::string& text) {
  return text.starts_with('.') && text.find_first_not_of(".,:0123456789") == std::string::npos &&
         !std::filesystem::is_regular_file(text);
}

/// The problem, with the layout to start from: that of --from, or the map's own walls.
Maze starting_maze(const Arguments& arguments) {
  const std::optional<std::string> from = arguments.text("from");
  if (!from) return problem_from(arguments, arguments.first_operand());
  const bool has_map = arguments.first_operand() || arguments.has("size");
  Problem problem = has_map ? problem_from(arguments, arguments.first_operand()).problem : Problem();
  if (has_map && looks_like_solution(*from))
    return {problem, at_place("--from", [&] { return parse_solution(problem, *from); })};
  ReadOptions options = read_options_from(arguments);
  options.rules = rules_from(arguments);
  if (has_map) std::erase_if(options.rules, [](const RuleValue& rule) { return rule.name != "grid"; });
  // Beside a map, only the drawing's solid cells count.
  for (const char mark : named_marks(rules_of(problem))) {
    if (options.legend.find(std::string{mark, '='}) == std::string::npos)
      options.legend += fmt::format("{}{}=open", options.legend.empty() ? "" : ",", mark);
  }

  const Document drawing = read_document(located_map(*from), options);
  show_notes(drawing.notes);
  if (!has_map) problem = drawing.maze.problem;
  if (!has_map && !drawing.holds_rules && problem.kind() == Kind::box && problem.grid != Grid::thin)
    problem = with_loose_cells(problem, arguments.has("start"));
  return {problem, at_place(*from, [&] { return as_layout_of(problem, drawing.maze); })};
}

std::optional<Layout> usable_first_layout(const Maze& maze) {
  if (maze.layout.wall_count() == 0) return std::nullopt;
  Layout layout = with_start(maze.problem, maze.layout);
  const Verdict verdict = judge(maze.problem, layout);
  if (verdict.score) return layout;
  note(fmt::format("warning: the first layout is {}; starting without its walls", verdict.failure));
  return std::nullopt;
}

/// Flags override --set, which overrides --config.
Config config_from(const Arguments& arguments) {
  Config config = arguments.has("config") ? load_config(*arguments.text("config")) : Config();
  std::vector<std::string> assignments = arguments.all("set");
  const auto names_strategy = [](const std::string& assignment) {
    return assignment.starts_with("strategy=");
  };
  for (const std::string& assignment : assignments) {
    if (names_strategy(assignment)) at_place("--set", [&] { config.set(assignment); });
  }
  arguments.parsed("strategy", [&](const std::string& name) { return config = config.with_strategy(name); });
  std::erase_if(assignments, names_strategy);
  for (const std::string& assignment : assignments) at_place("--set", [&] { config.set(assignment); });
  return config;
}

std::string problem_words_from(const Arguments& arguments, const Problem& problem) {
  std::vector<std::string> words;
  if (const std::optional<std::string> map = arguments.first_operand()) words.push_back(shell_word(*map));
  if (words.empty() && (arguments.has("size") || !arguments.has("from")))
    words.push_back("--size " + format_size(problem.size));
  if (const Rules rules = rules_from(arguments); !rules.empty()) words.push_back(rule_words(rules));
  for (const Option& option : combined({reading_options(), solution_options(), {{"from", "LAYOUT"}}})) {
    if (!arguments.has(option.name)) continue;
    words.push_back("--" + option.name);
    if (!option.value.empty()) words.push_back(shell_word(*arguments.text(option.name)));
  }
  return join(words, " ");
}

/// Processes on several machines must agree on what each would otherwise choose for itself.
std::int64_t first_islands(std::int64_t value) {
  return current_cluster() != nullptr ? std::stoll(current_cluster()->exchange(std::to_string(value)).front())
                                      : value;
}

std::filesystem::path fresh_run_path(const RunSettings& settings) {
  return fmt::format("runs/{}-{:%Y%m%d-%H%M%S}-{}.json", format_size(settings.problem.size),
                     fmt::localtime(std::time(nullptr)), ::getpid());
}

int run_search(const Arguments& arguments) {
  const Stopwatch starting_up;
  RunSession session(arguments);
  const Limits limits = limits_from(arguments).or_default();
  const Config config = config_from(arguments);
  const Maze maze = starting_maze(arguments);
  at_place(maze.problem.pathery ? "Pathery map" : arguments.first_operand().value_or("--size"),
           [&] { require_searchable(maze.problem); });
  const int all_threads = std::min(threads_from(arguments) * current_island().count, most_workers);
  const RunSettings settings = {
      .problem = maze.problem,
      .config = config,
      .seed = first_islands(arguments.integer("seed", 0, INT64_MAX).value_or(draw_seed())),
      .workers = static_cast<int>(
          first_islands(arguments.integer("workers", 1, most_workers).value_or(all_threads))),
      .memory = arguments.parsed("memory", parse_bytes).value_or(default_search_memory),
      .first = usable_first_layout(maze),
      .problem_words = problem_words_from(arguments, maze.problem)};
  Run run(settings, current_island());
  run.limits = limits;
  run.seconds = starting_up.seconds();
  session.claim(arguments.text("out").value_or(fresh_run_path(settings)), arguments.has("force"));
  if (current_island().index == 0) {
    note(fmt::format("Searching the {}: {}{}, {}, seed {}", describe(settings.problem),
                     run.settings().automatic ? "auto picked " : "", run.settings().config.strategy(),
                     counted(settings.workers, "worker"), settings.seed));
  }
  return session.conduct(run);
}

}  // namespace

Command search_command() {
  return {
      .name = "search",
      .summary = "Search for the layout with the longest way through",
      .usage = "[MAP | --size WxH] [OPTIONS]",
      .most_operands = 1,
      .options =
          combined({{size_option()},
                    rule_options(),
                    limit_options(),
                    {{"from", "LAYOUT",
                      "start from this file or Pathery solution; all its solid cells may move, except "
                      "the MAP's rocks"},
                     {"config", "FILE", "a config file, or the name of a ready one"},
                     {"strategy", "NAME", "see below (default auto)"},
                     {"set", "KEY=VALUE", "set a parameter; may be repeated", true},
                     {"seed", "N", "default: a random one"},
                     {"workers", "N", "search chains (default: one for each thread)"},
                     threads_option(),
                     {"memory", "SIZE", "the most that beams and proofs may take (default 1G)"},
                     {"out", "FILE", "the run file, or - to print it (default: a new one under runs/)"},
                     {"force", "", "replace that file if it exists"},
                     checkpoint_option()},
                    solution_options(),
                    reading_options()}),
      .examples = {"longmaze search --size 30x30 --walls 100 --time 1m",
                   "longmaze search map.txt --walls 20 --out best.json", "longmaze search gem-td --walls 150",
                   "longmaze search --strategy anneal --set hot=0.8 --seed 1 --workers 2 --evals 5e6",
                   "longmaze search '13.6.7.Simple...:,s1.11,r3.,r3.30,c1.20,f1.' --time 1s"},
      .details = strategies_help(),
      .run = run_search};
}

}  // namespace longmaze
