#include "search/curve/curve_folder.hpp"

#include <algorithm>

#include "core/export/write.hpp"
#include "core/formats/json.hpp"
#include "core/formats/rules.hpp"
#include "core/support/files.hpp"
#include "search/curve/curve_file.hpp"
#include "search/curve/curve_report.hpp"
#include "search/support/numbered_files.hpp"
#include "search/support/stopwatch.hpp"

namespace longmaze {
namespace {

namespace fs = std::filesystem;

/// Why a file is more than a curve's output; null if it is not.
const char* worth_of(const CurveFolder& folder, const fs::path& file) {
  std::error_code ignored;
  if (fs::equivalent(folder.input, file, ignored)) return "the input";
  return holds_format(file, run_format) ? "a run" : holds_format(file, record_format) ? "a record" : nullptr;
}

/// Refuses what must not be overwritten, and clears away the rest of a curve that is replaced.
void make_room(const CurveFolder& folder, const CurvePlan& plan, bool is_ours) {
  std::vector<fs::path> own = {folder.path / "curve.csv", folder.path / "curve.svg"};
  for (const int budget : plan.budgets) own.push_back(folder.path / curve_maze_name(plan, budget));
  for (const fs::path& file : own) {
    if (is_locked(file))
      throw InputError("{}: in use by another longmaze process; choose another folder", file.string());
    if (folder.may_replace || !fs::exists(file)) continue;
    if (const char* worth = worth_of(folder, file); worth != nullptr || !is_ours) {
      throw InputError("{}: {}; choose another folder, or replace it with --force", file.string(),
                       worth != nullptr ? fmt::format("this file is {}", worth) : "exists already");
    }
  }
  if (!folder.may_replace) return;
  for (const char* stem : {"walls-", "gold-"}) {
    for (const fs::path& file : numbered_files(folder.path, stem, ".json")) {
      const bool is_output =
          !is_locked(file) && worth_of(folder, file) == nullptr && holds_format(file, maze_format);
      if (is_output || std::ranges::count(own, file) > 0) fs::remove(file);
    }
  }
}

/// curve.json holds everything, so the other files may lag behind it until the end.
class FolderKeeper final : public CurveKeeper {
 public:
  FolderKeeper(const CurveFolder& folder, const CurvePlan& plan, const CurveState& state)
      : folder_(folder), plan_(plan), written_(plan.budgets.size(), blocked) {
    for (std::size_t index = 0; index < state.points.size() && state.is_finished; ++index) {
      if (fs::exists(file_of(index))) written_[index] = state.points[index].result.best.score;
    }
  }

  void keep(const CurveState& state, bool is_news) override {
    has_news_ |= is_news || (state.run && state.run->best_score() != saved_score_);
    // Saving stays under a twentieth of the time.
    if (since_save_.seconds() < std::max(20 * save_seconds_, is_news ? 0 : has_news_ ? 1.0 : 30.0)) return;
    const Stopwatch saving;
    try {
      save_state(state);
      // The budgets that the first pass has yet to reach only repeat a smaller one's maze.
      write_files(state.points, std::clamp<std::size_t>(state.step, 1, state.points.size()));
      is_failing_ = false;
    } catch (const ResourceError& error) {
      if (!std::exchange(is_failing_, true))
        note(fmt::format("warning: {}; the curve goes on, and will try again", error.what()));
    }
    save_seconds_ = saving.seconds();
    since_save_ = {};
    has_news_ = false;
  }

  double seconds_to_finish() const override {
    return file_seconds_ * static_cast<double>(written_.size() + 2);
  }

  void save_state(const CurveState& state) {
    write_file(folder_.path / "curve.json", json_line(curve_state_to_json(plan_, state)) + '\n');
    saved_score_ = state.run ? state.run->best_score() : blocked;
  }

  void write_files(const std::vector<CurvePoint>& points, std::size_t count) {
    Json maze;
    const Layout* drawn = nullptr;
    for (std::size_t index = 0; index < count; ++index) {
      const auto& [budget, result] = points[index];
      if (result.best.score <= written_[index]) continue;
      if (is_locked(file_of(index)) || worth_of(folder_, file_of(index)) != nullptr) {
        note(fmt::format("warning: {} is no longer the curve's, and stays; curve.json holds that maze",
                         file_of(index).string()));
        written_[index] = INT64_MAX;
        continue;
      }
      // To score a large maze takes longer than to write it, and neighbours often share theirs.
      if (drawn == nullptr || *drawn != result.best.layout)
        maze = maze_to_json({plan_.problem_at(budget), result.best.layout});
      drawn = &result.best.layout;
      const Stopwatch writing;
      maze["problem"] = problem_to_json(plan_.problem_at(budget));
      write_file(file_of(index), json_file_text(maze));
      written_[index] = result.best.score;
      file_seconds_ = writing.seconds();
    }
    write_file(folder_.path / "curve.svg", curve_plot(plan_, points));
    write_file(folder_.path / "curve.csv", curve_csv(plan_, points));
  }

  void note(const std::string& text) const {
    if (folder_.on_note) folder_.on_note(text);
  }

 private:
  fs::path file_of(std::size_t index) const {
    return folder_.path / curve_maze_name(plan_, plan_.budgets[index]);
  }

  const CurveFolder& folder_;
  const CurvePlan& plan_;
  std::vector<Score> written_;   // by budget: what its file scores
  Score saved_score_ = blocked;  // of the step's run
  Stopwatch since_save_;
  double save_seconds_ = 0;
  double file_seconds_ = 0;
  bool has_news_ = false;
  bool is_failing_ = false;
};

CurveState stored_curve(const CurveFolder& folder, CurvePlan& plan) {
  const fs::path file = folder.path / "curve.json";
  if (folder.may_replace || !fs::exists(file)) return {};
  const std::string text = read_file(file, std::size_t{1} << 35);
  try {
    const Json stored = parse_json(text);
    if (!is_curve_of(stored, plan))
      throw InputError("it holds the curve of another problem or other budgets");
    if (folder.keeps_its_seed)
      plan.settings.seed = integer_at(member(stored, "search"), "seed", 0, INT64_MAX);
    return curve_state_from_json(stored, plan);
  } catch (const InputError& error) {
    throw InputError("{}: {}; choose another folder, or replace it with --force", file.string(),
                     error.what());
  }
}

}  // namespace

std::string curve_maze_name(const CurvePlan& plan, int budget) {
  return fmt::format("{}-{}.json", plan.rule, budget);
}

std::vector<CurvePoint> trace_curve_in(const CurveFolder& folder, CurvePlan plan) {
  require_writable(folder.path / "curve.json");
  const FileLock lock(folder.path / "curve.json");
  CurveState state = stored_curve(folder, plan);
  make_room(folder, plan, !state.points.empty());
  CurveFolder cleared = folder;
  if (folder.may_replace) cleared.input.clear();
  FolderKeeper keeper(cleared, plan, state);
  keeper.note(state.is_finished
                  ? fmt::format("The curve in {} is finished; another --time or --seed searches on.",
                                folder.path.string())
                  : fmt::format("{} the curve in {}, seed {}",
                                state.points.empty() ? "Saving" : "Going on with", folder.path.string(),
                                plan.settings.seed));
  const std::vector<CurvePoint> points = trace_curve(plan, state, &keeper);
  // A curve counts as finished only once all its files are.
  const bool is_finished = std::exchange(state.is_finished, false);
  keeper.save_state(state);
  keeper.write_files(points, points.size());
  state.is_finished = is_finished;
  if (is_finished) keeper.save_state(state);
  return points;
}

}  // namespace longmaze
