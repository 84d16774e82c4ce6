#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/output_file.hpp"
#include "apps/cli/result_report.hpp"
#include "apps/commands/commands.hpp"
#include "core/export/write.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/score/reference.hpp"
#include "core/support/files.hpp"
#include "core/support/installed.hpp"
#include "core/support/quantities.hpp"
#include "search/records/bound_check.hpp"
#include "search/sweep/bounds.hpp"

namespace longmaze {
namespace {

std::string bound_text(const Record& record) {
  return record.result.upper_bound ? format_score(record.problem, *record.result.upper_bound) : "";
}

/// The table is also Markdown, which the docs take as it is.
int list_records(const Arguments& arguments, const RecordBook& book) {
  constexpr std::string_view row = "| {:14} | {:>7} | {:>11} | {:16} |\n";
  std::string table = fmt::format(row, "problem", "score", "upper bound", "standing") +
                      "|----------------|--------:|------------:|------------------|\n";
  Json list = Json::array();
  for (const std::filesystem::path& file : book.files()) {
    const Record record = book.read(file);
    const auto& [name, problem, result, command] = record;
    table += fmt::format(row, name, format_score(problem, result.best.score), bound_text(record),
                         result.proven() ? "proven" : "best known to us");
    list.push_back({{"name", name},
                    {"size", format_size(problem.size)},
                    {"score", score_json(problem, result.best.score)},
                    {"upper_bound", score_json(problem, result.upper_bound)},
                    {"proven", result.proven()},
                    {"command", command}});
  }
  arguments.json() ? print_json({{"records", list}}) : print(table);
  return exit_done;
}

int show_record(const Arguments& arguments, const RecordBook& book) {
  const std::string& word = arguments.operands[1];
  const bool is_size = word.find_first_of("0123456789") == 0 && word.find('-') == std::string::npos;
  const std::optional<Record> record = book.find_named(is_size ? format_size(parse_size(word)) : word);
  if (!record)
    throw InputError("there is no record for {}; 'longmaze records list' shows those that there are",
                     printable(word));
  if (const std::optional<std::string> out = arguments.text("out")) {
    const bool is_json = output_format(*out) == OutputFormat::json;
    const std::unique_ptr<FileLock> lock = claim_export(arguments, *out);
    is_json ? write_file(*out, json_file_text(record_to_json(*record)))
            : void(write_maze({record->problem, record->result.best.layout}, *out));
    note("Wrote " + *out);
  }
  if (arguments.json()) {
    print_json(record_to_json(*record));
  } else {
    print(fmt::format("{}{}Made by: {}\n", result_text(record->problem, record->result),
                      record->result.proven() ? "" : "It is the best known to us.\n",
                      printable(record->command)));
  }
  return exit_done;
}

double seconds_for_a_bound(const Arguments& arguments) {
  return arguments.parsed("time", parse_seconds).value_or(60);
}

std::string unconfirmed_text(const std::string& file, const Record& record) {
  return fmt::format("{}: its 'upper_bound' of {} could not be derived again; a longer --time may do", file,
                     bound_text(record));
}

int check_records(const Arguments& arguments, const RecordBook& book) {
  const std::vector<std::filesystem::path> files = book.files();
  BoundCheck check(seconds_for_a_bound(arguments));
  std::vector<std::string> failures;
  for (const std::filesystem::path& file : files) {
    try {
      const Record record = book.read(file);
      const std::optional<Score> stated = record.result.upper_bound;
      if (stated && at_place(file.string(), [&] { return check.derive(record); }) != stated)
        failures.push_back(unconfirmed_text(file.string(), record));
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

/// The file's layout, on its graph or ready problem or else on the empty box. A run or proof on that very
/// problem brings its command along, and a bound that is yet to be checked.
Record offered_record(const Arguments& arguments, const RecordBook& book, const std::string& file) {
  const Document document = read_input(arguments, file);
  const Problem& own = document.maze.problem;
  const std::optional<std::string> ready =
      is_bare_graph(own) ? std::filesystem::path(file).stem().string() : book.ready_name(own);
  if (!ready && (own.kind() != Kind::box || own.moves != Moves::four || !bare_box(own))) {
    throw InputError(
        "{}: records are for boxes with 4 moves, bare graphs and the ready problems as they are, not for a "
        "{}",
        file, describe(own));
  }
  const Problem problem = ready ? own : *bare_box(own);
  const Layout layout =
      with_start(problem, ready ? document.maze.layout : as_layout_of(problem, document.maze));
  const Verdict verdict = judge(problem, layout);
  if (!verdict.score) throw InputError("{}: the layout is {}", file, verdict.failure);
  Record record = {.name = ready ? *ready : *box_name(problem),
                   .problem = problem,
                   .result = {{*verdict.score, layout}},
                   .command = "longmaze records add " + std::filesystem::path(file).filename().string()};
  if (!document.holds_rules || file == "-" || !same_puzzle(own, problem)) return record;
  const Json json = parse_json(read_text(located_map(file)));
  if (has_value(json, "command")) record.command = text_at(json, "command");
  record.result.upper_bound = at_place(file, [&] { return stated_bound(problem, json); });
  return record;
}

/// Leaves the record with the lowest bound that is stated for its problem, as far as that can be derived
/// again.
void settle_bound(Record& record, const std::optional<Record>& old, const std::string& file, double seconds) {
  std::optional<Score>& bound = record.result.upper_bound;
  BoundCheck check(seconds);
  const std::optional<Score> derived = at_place(file, [&] { return check.derive(record); });
  if (bound && derived != bound) note("warning: " + unconfirmed_text(file, record));
  bound = tighter(derived, counting_bound(record.problem));
  if (!old || !old->result.upper_bound || old->result.best.score >= record.result.best.score) return;
  at_place("the record in the book", [&] {
    Record with_old_bound = record;
    with_old_bound.result.upper_bound = old->result.upper_bound;
    if (old->result.upper_bound < record.result.best.score)
      throw InputError("its 'upper_bound' of {} is false, since {} beats it; remove that record",
                       bound_text(*old), file);
    bound = tighter(bound, check.derive(with_old_bound));
  });
}

int add_record(const Arguments& arguments, const RecordBook& book) {
  const std::string& file = arguments.operands[1];
  Record record = offered_record(arguments, book, file);
  require_writable(book.file_of(record.name));
  const FileLock lock(book.file_of(record.name));
  const std::optional<Record> old = book.find_named(record.name);
  if (old && !same_puzzle(old->problem, record.problem))
    throw InputError("{}: the record '{}' is for another graph; a graph's record takes the name of its file",
                     file, record.name);
  settle_bound(record, old, file, seconds_for_a_bound(arguments));
  const Score score = record.result.best.score;
  const bool better = !old || std::pair(score, record.result.proven()) >
                                  std::pair(old->result.best.score, old->result.proven());
  if (better) book.write(record);
  const Problem& problem = record.problem;
  if (arguments.json()) {
    print_json({{"added", better},
                {"score", score_json(problem, score)},
                {"record", old ? score_json(problem, old->result.best.score) : Json()}});
  } else if (better) {
    print(fmt::format("Added {} as {}\n", format_score(problem, score), book.file_of(record.name).string()));
  } else {
    print(fmt::format("Not added: {} is no better than the record of {} for {}.\n",
                      format_score(problem, score), format_score(problem, old->result.best.score),
                      record.name));
  }
  return better ? exit_done : exit_no;
}

int run_records(const Arguments& arguments) {
  const RecordBook book(arguments.has("dir") ? *arguments.text("dir") : required_folder("records").string(),
                        installed_folder("configs") / "problems");
  const std::string action = arguments.first_operand().value_or("list");
  const bool has_operand = arguments.operands.size() == 2;
  if (arguments.has("out") && action != "show") throw InputError("--out is for 'records show'");
  if (action == "list" && !has_operand) return list_records(arguments, book);
  if (action == "check" && !has_operand) return check_records(arguments, book);
  if (action == "show" && has_operand) return show_record(arguments, book);
  if (action == "add" && has_operand) return add_record(arguments, book);
  throw InputError("'{}' is none of: list, show NAME, check, add FILE",
                   printable(join(arguments.operands, " ")));
}

}  // namespace

Command records_command() {
  return {
      .name = "records",
      .summary = "List, show, check and add our best layouts for boxes, graphs and ready problems",
      .usage = "[list | show NAME | check | add FILE] [OPTIONS]",
      .most_operands = 2,
      .options = combined({{{"dir", "DIR", "the folder of records (default: the program's own)"},
                            {"time", "DURATION", "the most for proving one bound again (default 60s)"},
                            {"out", "FILE", "with show: also write the record, in any format of 'export'"},
                            force_option()},
                           reading_options()}),
      .examples = {"longmaze records show 20x10", "longmaze records show 30x30 --out record.png",
                   "longmaze records add best.json --dir records"},
      .run = run_records};
}

}  // namespace longmaze
