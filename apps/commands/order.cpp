#include "core/analysis/order.hpp"

#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/output_file.hpp"
#include "apps/commands/commands.hpp"
#include "core/export/shared_box.hpp"
#include "core/export/write.hpp"
#include "core/formats/json.hpp"
#include "core/model/prices.hpp"

namespace longmaze {
namespace {

Score sum_of_rounds(const std::vector<Round>& rounds) {
  Score sum = 0;
  for (const Round& round : rounds) sum += round.score.value_or(0);
  return sum;
}

/// "3,4 7,1", and "0,0+0,1" for a tower of two cells.
std::string towers_in_text(Size size, const std::vector<Tower>& towers) {
  std::string text;
  for (const Tower& tower : towers) {
    for (const Cell cell : tower)
      text += fmt::format("{}{},{}",
                          cell != tower.front() ? "+"
                          : text.empty()        ? ""
                                                : " ",
                          size.row(cell), size.column(cell));
  }
  return text;
}

std::string order_table(const Problem& problem, const std::vector<Round>& rounds) {
  std::string text = fmt::format("Round {:>9}  Towers, as ROW,COLUMN from 0\n", "Score");
  for (int number = 0; const Round& round : rounds) {
    text +=
        fmt::format("{:5} {:>9}  {}\n", ++number, round.score ? format_score(problem, *round.score) : "none",
                    towers_in_text(problem.size, round.towers));
  }
  return text + fmt::format("\nThe scores of {} add up to {}.\n", counted(std::ssize(rounds), "round"),
                            format_score(problem, sum_of_rounds(rounds)));
}

std::string order_csv(const Problem& problem, const std::vector<Round>& rounds) {
  std::string text = "round,score,tower,row,column\n";
  int towers = 0;
  for (std::size_t index = 0; index < rounds.size(); ++index) {
    const std::optional<Score> score = rounds[index].score;
    for (const Tower& tower : rounds[index].towers) {
      ++towers;
      for (const Cell cell : tower) {
        text += fmt::format("{},{},{},{},{}\n", index + 1, score ? format_score(problem, *score) : "", towers,
                            problem.size.row(cell), problem.size.column(cell));
      }
    }
  }
  return text;
}

Json order_json(const Problem& problem, const std::vector<Round>& rounds) {
  Json json = {{"sum", score_json(problem, sum_of_rounds(rounds))}};
  for (const Round& round : rounds) {
    json["rounds"].push_back(
        {{"towers", towers_json(problem.size, round.towers)}, {"score", score_json(problem, round.score)}});
  }
  return json;
}

void write_order(const Maze& maze, const std::vector<Round>& rounds, const std::filesystem::path& path) {
  const OutputFormat format = output_format(path);
  if (is_picture(format)) {
    write_maze(maze, path, {{.rounds = rounds_by_cell(maze.problem.size, rounds)}});
  } else if (format == OutputFormat::json) {
    Json json = maze_to_json(maze);
    json.update(order_json(maze.problem, rounds));
    write_file(path, json_file_text(json));
  } else {
    write_file(path, (format == OutputFormat::csv ? order_csv : order_table)(maze.problem, rounds));
  }
}

int run_order(const Arguments& arguments) {
  const OrderSettings settings = {
      .per_round = static_cast<int>(arguments.integer("per-round", 1, most_ordered_towers).value_or(5)),
      .evaluations = arguments.integer("evals", 1, 1'000'000'000'000),
      .seed = static_cast<std::uint64_t>(arguments.integer("seed", 0, INT64_MAX).value_or(0))};
  const std::string out = arguments.text("out").value_or("-");
  const bool writes = out != "-";
  if (writes && output_format(out) == OutputFormat::tiled)
    throw InputError("--out: a Tiled map cannot hold an order");
  Document document = read_input(arguments, arguments.operands.front());
  loosen_shared_box(document);
  const Maze& maze = document.maze;
  const std::unique_ptr<FileLock> lock = writes ? claim_export(arguments, out) : nullptr;
  const std::vector<Round> rounds = build_order(maze, settings);
  arguments.json() ? print_json(order_json(maze.problem, rounds)) : print(order_table(maze.problem, rounds));
  if (writes) {
    write_order(maze, rounds, out);
    note("Wrote " + out);
  }
  return exit_done;
}

}  // namespace

Command order_command() {
  const Options own = {{"per-round", "N", "the towers that are built in each round (default 5)"},
                       {"out", "FILE", "also write the order: as a picture, a page, .txt, .csv or .json"},
                       force_option(),
                       {"evals", "N", "how many half-built mazes to score (default: a few seconds' worth)"},
                       {"seed", "N", "default 0"}};
  return {.name = "order",
          .summary = "Find the order in which to build a maze, so that it is long in every round",
          .usage = "FILE [OPTIONS]",
          .fewest_operands = 1,
          .most_operands = 1,
          .options = combined({own, rule_options(), solution_options(), reading_options()}),
          .examples = {"longmaze order best.json --per-round 5 --out plan.png"},
          .run = run_order};
}

}  // namespace longmaze
