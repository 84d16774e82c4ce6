#include "apps/cli/output.hpp"
#include "apps/commands/commands.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/model/prices.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"
#include "search/run/run_store.hpp"

namespace longmaze {
namespace {

/// The summary at the head of a run file. It loads no worker, so it is quick on any run.
struct Status {
  Problem problem;
  std::optional<Score> score;
  std::optional<Score> bound;
  Work work;
  std::optional<Improvement> last;
  bool is_live = false;
  double age = 0;  // of the file, in seconds

  bool is_proven() const { return score && score == bound; }
};

Status status_in(const Json& file) {
  require_format(file, run_format.name, run_format.version);
  Status status = {.problem = maze_from_json(file).problem,
                   .work = {integer_at(file, "evaluations"), number_at(file, "seconds")}};
  status.score = optional_score_at(status.problem, file, "score");
  if (has_value(file, "earlier_result"))
    status.score = scored_from_json(status.problem, member(file, "earlier_result")).score;
  if (is_sealed(status.problem, file)) status.bound = optional_score_at(status.problem, file, "upper_bound");
  if (const std::vector<Improvement> trace = improvements_from_json(array_at(file, "trace")); !trace.empty())
    status.last = trace.back();
  return status;
}

Json status_json(const Status& status) {
  return {{"live", status.is_live},
          {"score", score_json(status.problem, status.score)},
          {"proven", status.is_proven()},
          {"upper_bound", score_json(status.problem, status.bound)},
          {"evaluations", status.work.evaluations},
          {"seconds", status.work.seconds},
          {"last_improvement", status.last ? improvements_to_json({*status.last}).front() : Json()},
          {"saved_seconds_ago", status.age}};
}

std::string status_text(const Status& status) {
  const auto shown = [&](std::optional<Score> score) {
    return score ? format_score(status.problem, *score) : "none";
  };
  std::string text = fmt::format(
      "Run:      {}, saved {} ago\nProblem:  {}\nBest:     {}{}\nBound:    {}\nWork:     {} evaluations in "
      "{}\n",
      status.is_live ? "live" : "not running", format_seconds(status.age),
      printable(describe(status.problem)), shown(status.score), status.is_proven() ? " (proven)" : "",
      shown(status.bound), format_count(static_cast<double>(status.work.evaluations)),
      format_seconds(status.work.seconds));
  if (!status.last) return text;
  return text + fmt::format("Improved: last after {} of search, and not in the {} since\n",
                            format_seconds(status.last->seconds),
                            format_seconds(std::max(status.work.seconds - status.last->seconds, 0.0)));
}

int run_status(const Arguments& arguments) {
  const std::string& path = arguments.operands.front();
  if (!std::filesystem::is_regular_file(path)) throw InputError("{}: no such run file", path);
  const auto age = std::filesystem::file_time_type::clock::now() - std::filesystem::last_write_time(path);
  const Json file = read_run_file(path);
  Status status = at_place(path, [&] { return status_in(file); });
  status.is_live = is_locked(path);
  status.age = std::max(std::chrono::duration<double>(age).count(), 0.0);
  arguments.json() ? print_json(status_json(status)) : print(status_text(status));
  return exit_done;
}

}  // namespace

Command status_command() {
  return {.name = "status",
          .summary = "Say whether a run is live, and how it stands",
          .usage = "RUN",
          .fewest_operands = 1,
          .most_operands = 1,
          .examples = {"longmaze status best.json"},
          .details = "It reads the last checkpoint, and does not disturb the search.\n",
          .run = run_status};
}

}  // namespace longmaze
