#pragma once

#include <memory>

#include "search/config/config.hpp"
#include "search/strategies/strategy.hpp"

namespace longmaze {

/// All that a new chain is told. The problem outlives the chain.
struct ChainSetup {
  const Problem& problem;
  const Config& config;
  std::uint64_t seed = 0;
  int worker = 0;
  int workers = 1;
  std::int64_t memory = 0;      // for all workers together
  std::optional<Layout> first;  // legal and not blocked
};

struct StrategyKind {
  std::string name;
  std::string summary;
  std::vector<Parameter> parameters;

  /// Throws InputError if the strategy cannot serve the problem. Null for `auto`, which picks another.
  std::unique_ptr<Strategy> (*make)(const ChainSetup&) = nullptr;
};

template <class Chain>
std::unique_ptr<Strategy> make_chain(const ChainSetup& setup) {
  return std::make_unique<Chain>(setup);
}

const std::vector<StrategyKind>& strategy_kinds();

/// Throws InputError with the nearest valid name.
const StrategyKind& find_strategy(const std::string& name);

}  // namespace longmaze
