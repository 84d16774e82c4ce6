#include "search/strategies/registry.hpp"

#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {

// Each is defined in the file of its name.
StrategyKind anneal_kind(), beam_kind(), branch_kind(), climb_kind(), cull_kind(), race_kind(), evolve_kind(),
    grow_kind(), coil_kind(), mix_kind(), restart_kind(), sweep_kind();

const std::vector<StrategyKind>& strategy_kinds() {
  static const std::vector<StrategyKind> kinds = [] {
    std::vector<StrategyKind> all = {
        {.name = "auto",
         .summary = "picks the strongest strategy for the problem, and stops at a proven optimum"},
        anneal_kind(),
        climb_kind(),
        restart_kind(),
        beam_kind(),
        sweep_kind(),
        grow_kind(),
        evolve_kind(),
        cull_kind(),
        race_kind(),
        coil_kind(),
        branch_kind(),
        mix_kind(),
    };
    for (StrategyKind& kind : all) {
      kind.parameters.push_back(
          {.name = "share", .fallback = true, .help = "workers pass their best layouts on"});
    }
    return all;
  }();
  return kinds;
}

const StrategyKind& find_strategy(const std::string& name) {
  std::vector<std::string> names;
  for (const StrategyKind& kind : strategy_kinds()) {
    if (kind.name == name) return kind;
    names.push_back(kind.name);
  }
  throw InputError("unknown strategy '{}'; {}", printable(name), suggestion(name, names));
}

}  // namespace longmaze
