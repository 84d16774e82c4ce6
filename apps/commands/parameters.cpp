#include <algorithm>
#include <cmath>

#include "apps/cli/output.hpp"
#include "apps/cli/search_options.hpp"
#include "apps/commands/commands.hpp"
#include "core/formats/json.hpp"
#include "core/support/words.hpp"
#include "search/strategies/registry.hpp"

namespace longmaze {
namespace {

/// A type and range in irace's words; empty for a list, which irace cannot tune. Numbers range over a factor
/// of 8 either side of the default, since their full ranges are mostly absurd. A default of 0 has no such
/// factor, and gets the range up to 8, or up to its limit.
std::string irace_domain(const Parameter& parameter) {
  if (std::holds_alternative<bool>(parameter.fallback)) return "c (true, false)";
  if (!parameter.choices.empty()) return fmt::format("c ({})", join(parameter.choices, ", "));
  const Json fallback = to_json(parameter.fallback);
  if (!fallback.is_number()) return "";
  const double low = std::max(fallback.get<double>() / 8, parameter.lowest);
  const double high = std::min(fallback == 0 ? 8 : fallback.get<double>() * 8, parameter.highest);
  if (low >= high) return "";
  if (fallback.is_number_integer()) return fmt::format("i ({:.0f}, {:.0f})", low, high);
  if (fallback == 0) return fmt::format("r ({}, {})", low, high);
  // irace takes four decimals, and a logarithmic range must stay above 0.
  constexpr double steps = 1e4;
  return fmt::format("r,log ({}, {})", std::max(std::ceil(low * steps - 1e-6), 1.0) / steps,
                     std::floor(high * steps + 1e-6) / steps);
}

std::string irace_parameters(const StrategyKind& kind) {
  std::string text = fmt::format(
      "# Made by: longmaze parameters {0} --irace\nstrategy \"--strategy \" c ({0})\n", kind.name);
  for (const Parameter& parameter : kind.parameters) {
    const std::string domain = irace_domain(parameter);
    if (!domain.empty()) text += fmt::format("{0} \"--set {0}=\" {1}\n", parameter.name, domain);
  }
  return text;
}

int run_parameters(const Arguments& arguments) {
  const StrategyKind& kind = find_strategy(arguments.operands.front());
  if (arguments.json()) {
    Json json = json_header("longmaze-config", 1);
    json.update(Config(kind.name).to_json());
    print_json(json);
  } else {
    print(arguments.has("irace") ? irace_parameters(kind) : strategy_help(kind));
  }
  return exit_done;
}

}  // namespace

Command parameters_command() {
  return {.name = "parameters",
          .summary = "List a strategy's parameters: for you, as a config, or for irace",
          .usage = "STRATEGY [OPTIONS]",
          .fewest_operands = 1,
          .most_operands = 1,
          .options = {{"irace", "", "print a parameter file for the irace tuner"}},
          .examples = {"longmaze parameters anneal", "longmaze parameters anneal --json > mine.json",
                       "longmaze parameters anneal --irace > parameters.txt"},
          .run = run_parameters};
}

}  // namespace longmaze
