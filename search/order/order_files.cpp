#include "search/order/order_files.hpp"

#include "core/export/write.hpp"
#include "core/formats/json.hpp"
#include "core/model/prices.hpp"
#include "core/support/files.hpp"
#include "core/support/words.hpp"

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
    for (const Cell cell : tower.cells)
      text += fmt::format("{}{},{}",
                          cell != tower.cells.front() ? "+"
                          : text.empty()              ? ""
                                                      : " ",
                          size.row(cell), size.column(cell));
  }
  return text;
}

std::string order_csv(const Problem& problem, const std::vector<Round>& rounds) {
  std::string text = "round,score,tower,row,column\n";
  int towers = 0;
  for (std::size_t index = 0; index < rounds.size(); ++index) {
    const std::optional<Score> score = rounds[index].score;
    for (const Tower& tower : rounds[index].towers) {
      ++towers;
      for (const Cell cell : tower.cells) {
        text += fmt::format("{},{},{},{},{}\n", index + 1, score ? format_score(problem, *score) : "", towers,
                            problem.size.row(cell), problem.size.column(cell));
      }
    }
  }
  return text;
}

}  // namespace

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

Json order_json(const Problem& problem, const std::vector<Round>& rounds) {
  Json json = {{"sum", score_json(problem, sum_of_rounds(rounds))}};
  for (const Round& round : rounds) {
    json["rounds"].push_back(
        {{"towers", towers_json(problem.size, round.towers)}, {"score", score_json(problem, round.score)}});
  }
  return json;
}

void require_order_format(const std::filesystem::path& path) {
  if (output_format(path) == OutputFormat::tiled)
    throw InputError("{}: a Tiled map cannot hold an order", path.string());
}

void write_order(const Maze& maze, const std::vector<Round>& rounds, const std::filesystem::path& path) {
  require_order_format(path);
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

}  // namespace longmaze
