#include "search/order/ordering.hpp"

#include <algorithm>

#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/support/files.hpp"
#include "search/run/seal.hpp"
#include "search/support/stopwatch.hpp"

namespace longmaze {
namespace {

constexpr FileFormat unfinished_order_format = {"longmaze-unfinished-order", 1};
constexpr double order_checkpoint_seconds = 1;

std::string task_of(const Maze& maze, const OrderPlan& plan) {
  return digest(json_line({problem_fingerprint(maze.problem), layout_to_json(maze.problem, maze.layout),
                           plan.purses.amounts, plan.purses.in_gold}));
}

Json effort_of(const OrderPlan& plan) {
  return {
      {"evaluations", or_null(plan.evaluations)}, {"seconds", or_null(plan.seconds)}, {"seed", plan.seed}};
}

/// Under other limits the work begins anew, from the stored order.
OrderProgress progress_in(const Json& file, const Maze& maze, const OrderPlan& plan) {
  require_format(file, unfinished_order_format.name, unfinished_order_format.version);
  if (text_at(file, "task") != task_of(maze, plan))
    throw InputError("it is for another maze or other rounds");
  OrderProgress progress = {.share =
                                member(file, "effort") == effort_of(plan) ? number_at(file, "share") : 0};
  std::vector<bool> is_listed(maze.layout.tower_count());
  for (const Json& tower : array_at(file, "order")) {
    if (!tower.is_number_unsigned() || tower >= is_listed.size() || is_listed[tower.get<int>()]) break;
    is_listed[progress.best.emplace_back(tower.get<int>())] = true;
  }
  if (progress.best.size() != is_listed.size()) throw InputError("'order' must list each tower once");
  progress.share = std::clamp(progress.share, 0.0, 1.0);
  return progress;
}

class OrderKeeper {
 public:
  OrderKeeper(const Maze& maze, const OrderPlan& plan) : maze_(maze), plan_(plan) {}

  std::optional<OrderProgress> load() const {
    if (std::error_code ignored; !std::filesystem::exists(plan_.side_file, ignored)) return std::nullopt;
    try {
      OrderProgress progress = progress_in(parse_json(read_file(plan_.side_file)), maze_, plan_);
      note(fmt::format("Going on at {:.0f}% from {}", 100 * progress.share, plan_.side_file.string()));
      return progress;
    } catch (const InputError& error) {
      note(fmt::format("warning: {}: {}; the search starts anew", plan_.side_file.string(), error.what()));
      return std::nullopt;
    }
  }

  void save(const OrderProgress& progress) {
    if (plan_.side_file.empty()) return;
    Json file = json_header(unfinished_order_format.name, unfinished_order_format.version);
    if (task_.empty()) task_ = task_of(maze_, plan_);
    file.update(
        {{"task", task_}, {"effort", effort_of(plan_)}, {"share", progress.share}, {"order", progress.best}});
    try {
      require_writable(plan_.side_file);
      write_file(plan_.side_file, json_line(file) + '\n');
    } catch (const std::exception& error) {
      if (!std::exchange(has_warned_, true))
        note(fmt::format("warning: {}; the search goes on", error.what()));
    }
    since_save_ = {};
  }

  bool is_due() const { return since_save_.seconds() >= order_checkpoint_seconds; }

 private:
  void note(const std::string& text) const {
    if (plan_.on_note) plan_.on_note(text);
  }

  const Maze& maze_;
  const OrderPlan& plan_;
  std::string task_;
  Stopwatch since_save_;
  bool has_warned_ = false;
};

}  // namespace

std::filesystem::path order_side_file(const Maze& maze, const OrderPlan& plan,
                                      const std::optional<std::string>& out) {
  return out ? *out + ".unfinished" : fmt::format("runs/order-{}.unfinished", task_of(maze, plan));
}

std::vector<Round> find_order(const Maze& maze, const OrderPlan& plan) {
  const Stopwatch watch;
  OrderKeeper keeper(maze, plan);
  OrderSettings settings = {.purses = plan.purses,
                            .evaluations = plan.evaluations,
                            .seed = plan.seed,
                            .should_stop = [&] { return plan.stop != nullptr && plan.stop->is_requested(); },
                            .from = keeper.load()};
  if (plan.seconds) settings.time_spent = [&] { return watch.seconds() / *plan.seconds; };
  settings.on_progress = [&](const OrderProgress& progress) {
    if (keeper.is_due() || settings.should_stop()) keeper.save(progress);
    if (plan.on_progress) plan.on_progress(progress.share);
  };
  return build_order(maze, settings);
}

}  // namespace longmaze
