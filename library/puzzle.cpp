// Puzzles in and out, and what a layout scores.
#include "core/analysis/layout_report.hpp"
#include "core/analysis/stack.hpp"
#include "core/export/write.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/score/reference.hpp"
#include "core/support/files.hpp"
#include "core/support/installed.hpp"
#include "library/inside.hpp"

namespace longmaze {
namespace {

Rules rules_in(const RuleSettings& settings) {
  Rules rules;
  for (const RuleSetting& setting : settings) rules.push_back({setting.name, setting.value});
  return rules;
}

ReadOptions read_options_in(const RuleSettings& rules, const RuleSettings& reading) {
  ReadOptions options = {.rules = rules_in(rules)};
  for (const RuleSetting& option : reading) options.set(option.name, option.value);
  return options;
}

Puzzle puzzle_in(Document document) {
  return Inside::puzzle(std::move(document.maze), std::move(document.notes));
}

}  // namespace

std::vector<RuleDescription> known_rules() {
  std::vector<RuleDescription> rules;
  for (const Rule& rule : rule_table()) rules.push_back({rule.name, rule.value, rule.help, rule.repeats});
  return rules;
}

std::string version() { return LONGMAZE_VERSION; }

Puzzle Puzzle::box(int width, int height, const RuleSettings& rules) {
  const Problem problem = empty_box({width, height});
  return Inside::puzzle({problem, no_walls(problem)}).with_rules(rules);
}

Puzzle Puzzle::read(const std::string& source, const RuleSettings& rules, const RuleSettings& reading) {
  return puzzle_in(read_document(located_map(source), read_options_in(rules, reading)));
}

Puzzle Puzzle::parse(const std::string& text, const RuleSettings& rules, const RuleSettings& reading) {
  return puzzle_in(parse_document(text, read_options_in(rules, reading)));
}

Puzzle Puzzle::from_rows(const std::vector<std::string>& rows, const RuleSettings& rules) {
  return Inside::puzzle(maze_from_rows(rows, rules_in(rules)));
}

Puzzle Puzzle::with_rules(const RuleSettings& rules) const {
  Maze maze = content_->maze;
  apply_rules(maze, rules_in(rules));
  return Inside::puzzle(std::move(maze));
}

Puzzle Puzzle::with_wall_budget(int walls) const { return with_rules({{"walls", std::to_string(walls)}}); }

Puzzle Puzzle::with_walls(const std::vector<std::uint8_t>& walls) const {
  const Problem& problem = content_->maze.problem;
  if (std::ssize(walls) != problem.size.cells())
    throw InputError("the walls must have {} cells, not {}", problem.size.cells(), walls.size());
  return Inside::puzzle({problem, layout_of_array(problem, walls.data())});
}

int Puzzle::width() const { return content_->maze.problem.size.width; }
int Puzzle::height() const { return content_->maze.problem.size.height; }
std::string Puzzle::description() const { return describe(content_->maze.problem); }
std::vector<std::string> Puzzle::notes() const { return content_->notes; }
std::vector<std::uint8_t> Puzzle::walls() const { return content_->maze.layout.walls; }

std::vector<std::string> Puzzle::grid() const {
  const auto& [problem, layout] = content_->maze;
  return grid_rows(problem, with_start(problem, layout));
}

std::vector<std::uint8_t> Puzzle::rocks() const {
  const Problem& problem = content_->maze.problem;
  CellFlags rocks(problem.size.cells());
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) rocks[cell] = problem.is_rock(cell);
  return rocks;
}

std::vector<std::vector<Position>> Puzzle::towers() const {
  return positions_of(content_->maze.problem.size, towers_of(content_->maze.layout));
}

std::optional<double> Puzzle::score() const {
  return steps_of(content_->maze.problem, judge(content_->maze).score);
}

std::string Puzzle::failure() const { return judge(content_->maze).failure; }

std::vector<double> Puzzle::lane_scores() const {
  std::vector<double> scores;
  for (const Score score : judge(content_->maze).lanes)
    scores.push_back(*steps_of(content_->maze.problem, score));
  return scores;
}

std::vector<std::vector<Position>> Puzzle::routes() const {
  const Verdict verdict = judge(content_->maze);
  std::vector<Cells> routes;
  for (int lane = 0; lane < std::ssize(verdict.lanes); ++lane) {
    Verdict one = verdict;
    std::erase_if(one.legs, [&](const Leg& leg) { return leg.lane != lane; });
    routes.push_back(one.path());
  }
  return positions_of(content_->maze.problem.size, routes);
}

std::string Puzzle::report() const {
  const Maze maze = {content_->maze.problem, with_start(content_->maze.problem, content_->maze.layout)};
  return json_line(route_report(maze, judge(maze)));
}

void Puzzle::write(const std::string& path) const {
  output_format(path);
  const std::unique_ptr<FileLock> lock = claim_unless_precious(path);
  write_maze(content_->maze, path);
}

std::string Puzzle::exported(const std::string& format) const {
  return exported_bytes(content_->maze, "maze." + format).front();
}

}  // namespace longmaze
