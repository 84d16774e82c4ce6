#pragma once

#include <memory>

#include "search/chain/strategy.hpp"
#include "search/strategies/config.hpp"

namespace longmaze {

using MakeChain = std::unique_ptr<Strategy> (*)(const ChainSetup&);

struct StrategyKind {
  std::string name;
  std::string summary;
  std::vector<Parameter> parameters;

  /// Throws InputError if the strategy cannot serve the problem. Null for `auto`, which picks another.
  MakeChain make = nullptr;
};

template <class Chain>
std::unique_ptr<Strategy> make_chain(const ChainSetup& setup) {
  return std::make_unique<Chain>(setup);
}

const std::vector<StrategyKind>& strategy_kinds();

/// Throws InputError with the nearest valid name.
const StrategyKind& find_strategy(const std::string& name);

}  // namespace longmaze
