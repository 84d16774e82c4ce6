#include "apps/cli/installed.hpp"
#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/result_report.hpp"
#include "apps/commands/commands.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/score/reference.hpp"
#include "core/support/files.hpp"
#include "core/support/quantities.hpp"
#include "search/records/record_book.hpp"
#include "search/sweep/bounds.hpp"

namespace longmaze {
namespace {

/// The table is also Markdown, which the docs take as it is.
int list_records(const Arguments& arguments, const RecordBook& book) {
  constexpr std::string_view row = "| {:7} | {:>5} | {:>11} | {:16} |\n";
  std::string table = fmt::format(row, "box", "score", "upper bound", "standing") +
                      "|---------|------:|------------:|------------------|\n";
  Json list = Json::array();
  for (const std::filesystem::path& file : book.files()) {
    const auto [size, result, command] = RecordBook::read(file);
    table += fmt::format(row, format_size(size), result.best.score, *result.upper_bound,
                         result.proven() ? "proven" : "best known to us");
    list.push_back({{"size", format_size(size)},
                    {"score", result.best.score},
                    {"upper_bound", *result.upper_bound},
                    {"proven", result.proven()},
                    {"command", command}});
  }
  arguments.json() ? print_json({{"records", list}}) : print(table);
  return exit_done;
}

int show_record(const Arguments& arguments, const RecordBook& book) {
  const Size size = parse_size(arguments.operands[1]);
  const std::optional<Record> record = book.find(size);
  if (!record)
    throw InputError("there is no record for {}; 'longmaze records list' shows those that there are",
                     format_size(size));
  if (arguments.json()) {
    print_json(record_to_json(*record));
  } else {
    print(fmt::format("{}{}Made by: {}\n", result_text(empty_box(size), record->result),
                      record->result.proven() ? "" : "It is the best known to us.\n",
                      printable(record->command)));
  }
  return exit_done;
}

int check_records(const Arguments& arguments, const RecordBook& book) {
  const std::vector<std::filesystem::path> files = book.files();
  std::vector<std::string> failures;
  for (const std::filesystem::path& file : files) {
    try {
      RecordBook::read(file);
    } catch (const InputError& error) {
      failures.emplace_back(error.what());
    }
  }
  if (arguments.json()) {
    print_json({{"checked", files.size()}, {"failures", failures}});
  } else {
    for (const std::string& failure : failures) print(failure + '\n');
    print(fmt::format("{} of {} hold.\n", files.size() - failures.size(),
                      counted(std::ssize(files), "record")));
  }
  return failures.empty() ? exit_done : exit_no;
}

/// The file's layout on the empty box. A run or proof on that very box brings its bound and command along.
Record offered_record(const Arguments& arguments, const std::string& file) {
  const Document document = read_input(arguments, file);
  const Problem box = empty_box(document.maze.problem.size);
  if (document.maze.problem.kind() != Kind::box || document.maze.problem.moves != Moves::four) {
    throw InputError("{}: records are for boxes with 4 moves, not for a {}", file,
                     describe(document.maze.problem));
  }
  const Layout layout = with_start(box, as_layout_of(box, document.maze));
  const Verdict verdict = judge(box, layout);
  if (!verdict.score) throw InputError("{}: the layout is {}", file, verdict.failure);
  Record record = {box.size,
                   {{*verdict.score, layout}, counting_bound(box)},
                   "longmaze records add " + std::filesystem::path(file).filename().string()};
  if (!document.holds_rules || file == "-" || !same_puzzle(document.maze.problem, box)) return record;
  const Json json = parse_json(read_text(file));
  if (has_value(json, "command")) record.command = text_at(json, "command");
  if (const std::optional<Score> bound = optional_count_at(json, "upper_bound"); bound >= verdict.score) {
    record.result.upper_bound = std::min(record.result.upper_bound, bound);
  }
  return record;
}

int add_record(const Arguments& arguments, const RecordBook& book) {
  Record record = offered_record(arguments, arguments.operands[1]);
  require_writable(book.file_of(record.size));
  const FileLock lock(book.file_of(record.size));
  const std::optional<Record> old = book.find(record.size);
  const Score score = record.result.best.score;
  const bool better = !old || std::pair(score, record.result.proven()) >
                                  std::pair(old->result.best.score, old->result.proven());
  if (old && old->result.upper_bound >= score)
    record.result.upper_bound = std::min(record.result.upper_bound, old->result.upper_bound);
  if (better) book.write(record);
  if (arguments.json()) {
    print_json(
        {{"added", better}, {"score", score}, {"record", old ? Json(old->result.best.score) : Json()}});
  } else {
    print(better ? fmt::format("Added {} as {}\n", score, book.file_of(record.size).string())
                 : fmt::format("Not added: {} is no better than the record of {} for {}.\n", score,
                               old->result.best.score, format_size(record.size)));
  }
  return better ? exit_done : exit_no;
}

int run_records(const Arguments& arguments) {
  const RecordBook book(arguments.has("dir") ? *arguments.text("dir") : required_folder("records").string());
  const std::string action = arguments.first_operand().value_or("list");
  const bool has_operand = arguments.operands.size() == 2;
  if (action == "list" && !has_operand) return list_records(arguments, book);
  if (action == "check" && !has_operand) return check_records(arguments, book);
  if (action == "show" && has_operand) return show_record(arguments, book);
  if (action == "add" && has_operand) return add_record(arguments, book);
  throw InputError("'{}' is none of: list, show WxH, check, add FILE",
                   printable(join(arguments.operands, " ")));
}

}  // namespace

Command records_command() {
  return {.name = "records",
          .summary = "List, show, check and add our best layouts for boxes",
          .usage = "[list | show WxH | check | add FILE] [OPTIONS]",
          .most_operands = 2,
          .options = combined(
              {{{"dir", "DIR", "the folder of records (default: the program's own)"}}, reading_options()}),
          .examples = {"longmaze records show 20x10", "longmaze records add best.json --dir records"},
          .run = run_records};
}

}  // namespace longmaze
