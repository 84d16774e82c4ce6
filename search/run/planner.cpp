#include "search/run/planner.hpp"

#include "search/sweep/snake.hpp"

namespace longmaze {

void plan(RunSettings& settings) {
  if (settings.config.strategy() != "auto") return;
  settings.automatic = true;
  settings.config =
      settings.config.with_strategy(snake_obstacle(settings.problem).empty() ? "sweep" : "anneal");
}

}  // namespace longmaze
