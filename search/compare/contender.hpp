#pragma once

#include <optional>
#include <string>
#include <vector>

#include "search/compare/outside.hpp"
#include "search/strategies/config.hpp"

namespace longmaze {

inline constexpr int most_contenders = 100;

struct Contender {
  std::string name;
  Config config;
  std::optional<OutsideCommand> outside;  // in place of the config

  /// As a config file has it, without the header.
  Json to_json() const;
};

/// A config file, or a ready config by name. Only this way does an outside command come in.
Contender load_contender(const std::string& name);

/// The same where only a strategy will do.
Config load_config(const std::string& name);

/// For "KEY=A,B,C": each contender that has the key, once for each value.
std::vector<Contender> varied(const std::vector<Contender>& contenders, const std::string& values);

}  // namespace longmaze
