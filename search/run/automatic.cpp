#include "search/run/automatic.hpp"

#include "core/score/solvable.hpp"
#include "search/local/landscape.hpp"
#include "search/strategies/entrance.hpp"
#include "search/sweep/snake.hpp"

namespace longmaze {

namespace {

std::string strongest_for(const Problem& problem) {
  if (problem.border_entrance)
    return strongest_for(behind_entrance(problem, possible_entrances(problem).front()));
  if (snake_obstacle(problem).empty()) return "sweep";
  if (is_corridor_map(problem)) return "grow";
  return problem.budget_binds() ? "evolve" : "anneal";
}

}  // namespace

void resolve_auto(RunSettings& settings) {
  if (settings.config.strategy() != "auto") return;
  settings.automatic = true;
  settings.config = settings.config.with_strategy(strongest_for(settings.problem));
}

}  // namespace longmaze
