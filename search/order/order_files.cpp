#include "search/order/order_files.hpp"

#include "core/export/write.hpp"
#include "core/formats/escape.hpp"
#include "core/formats/json.hpp"
#include "core/formats/layout_json.hpp"
#include "core/model/board.hpp"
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

std::int64_t gold_of(const Problem& problem, const Round& round) {
  std::int64_t gold = 0;
  for (const Tower& tower : round.towers) gold += problem.entries[tower.entry].price;
  return gold;
}

/// "3,4 7,1", and "0,0+0,1" for a tower of two cells. Where there are several entries, "3,4=A" names the mark
/// and "3,4=1" the number of one.
std::string towers_in_text(const Problem& problem, const Board& board, const std::vector<Tower>& towers) {
  std::vector<std::string> words;
  for (const Tower& tower : towers) {
    std::vector<std::string> cells(tower.cells.size());
    std::ranges::transform(tower.cells, cells.begin(), [&](Cell cell) {
      return problem.grid == Grid::graph
                 ? printable(board.text_of(cell))
                 : fmt::format("{},{}", problem.size.row(cell), problem.size.column(cell));
    });
    words.push_back(join(cells, "+"));
    if (problem.entries.size() == 1 || tower.entry == no_entry) continue;
    const std::optional<char> mark = problem.entries[tower.entry].mark;
    words.back() += mark ? fmt::format("={}", *mark) : fmt::format("={}", tower.entry);
  }
  return join(words, " ");
}

std::string order_csv(const Maze& maze, const std::vector<Round>& rounds) {
  const Problem& problem = maze.problem;
  const bool has_entries = problem.entries.size() > 1;
  const bool has_names = problem.grid == Grid::graph;
  std::string text = fmt::format("round,score,tower,row,column{}{}\n", has_entries ? ",entry" : "",
                                 has_names ? ",vertex" : "");
  int towers = 0;
  for (std::size_t index = 0; index < rounds.size(); ++index) {
    const std::optional<Score> score = rounds[index].score;
    for (const Tower& tower : rounds[index].towers) {
      ++towers;
      for (const Cell cell : tower.cells) {
        text += fmt::format("{},{},{},{},{}{}{}\n", index + 1, score ? format_score(problem, *score) : "",
                            towers, problem.size.row(cell), problem.size.column(cell),
                            has_entries ? fmt::format(",{}", tower.entry) : "",
                            has_names ? "," + csv_field(problem.network.names[cell]) : "");
      }
    }
  }
  return text;
}

}  // namespace

std::string order_table(const Maze& maze, const std::vector<Round>& rounds) {
  const Problem& problem = maze.problem;
  const std::shared_ptr<const Board> board = make_board(problem);
  const bool has_gold =
      problem.gold.has_value() ||
      std::ranges::any_of(problem.entries, [](const TowerKind& kind) { return kind.price != 1; });
  const auto gold_column = [&](const auto& value) { return has_gold ? fmt::format(" {:>7}", value) : ""; };
  std::string text;
  if (!maze.layout.sold.empty())
    text =
        fmt::format("First sell {}\n\n", towers_in_text(problem, *board, sold_towers(problem, maze.layout)));
  text += fmt::format("Round {:>9}{}  {}\n", "Score", gold_column("Gold"),
                      problem.grid == Grid::graph  ? "Vertices"
                      : problem.grid == Grid::thin ? "Walls, as ROW,COLUMN from 0 among the cells and lines"
                                                   : "Towers, as ROW,COLUMN from 0");
  for (int number = 0; const Round& round : rounds) {
    text += fmt::format("{:5} {:>9}{}  {}\n", ++number,
                        round.score ? format_score(problem, *round.score) : "none",
                        gold_column(gold_of(problem, round)), towers_in_text(problem, *board, round.towers));
  }
  return text + fmt::format("\nThe scores of {} add up to {}.\n", counted(std::ssize(rounds), "round"),
                            format_score(problem, sum_of_rounds(rounds)));
}

Json order_json(const Maze& maze, const std::vector<Round>& rounds) {
  const Problem& problem = maze.problem;
  Json json = {{"sum", score_json(problem, sum_of_rounds(rounds))},
               {"sold", towers_json(problem.size, sold_towers(problem, maze.layout))}};
  for (const Round& round : rounds) {
    json["rounds"].push_back({{"towers", towers_json(problem.size, round.towers)},
                              {"tower_entries", entries_json(round.towers)},
                              {"gold", gold_of(problem, round)},
                              {"score", score_json(problem, round.score)}});
    if (problem.grid != Grid::graph) continue;
    Json& names = json["rounds"].back()["removed"] = Json::array();
    for (const Tower& tower : round.towers) names.push_back(problem.network.names[tower.cells.front()]);
  }
  return json;
}

void require_order_format(const std::filesystem::path& path) {
  const OutputFormat format = output_format(path);
  if (!is_picture(format) && format != OutputFormat::text && format != OutputFormat::csv &&
      format != OutputFormat::json)
    throw InputError("{}: an order is written as a picture, a page, .txt, .csv or .json", path.string());
}

void write_order(const Maze& maze, const std::vector<Round>& rounds, const std::filesystem::path& path) {
  require_order_format(path);
  const OutputFormat format = output_format(path);
  if (is_picture(format)) {
    write_maze(maze, path, {{.rounds = rounds}});
  } else if (format == OutputFormat::json) {
    Json json = maze_to_json(maze);
    json.update(order_json(maze, rounds));
    write_file(path, json_file_text(json));
  } else {
    write_file(path, (format == OutputFormat::csv ? order_csv : order_table)(maze, rounds));
  }
}

}  // namespace longmaze
