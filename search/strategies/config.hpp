#pragma once

#include <string>

#include "search/chain/parameter.hpp"

namespace longmaze {

/// A tuning as people make it: from the defaults, files and assignments.
class Config : public Tuning {
 public:
  /// The strategy with its defaults. Throws InputError, as all else here does, with the nearest valid name.
  explicit Config(const std::string& strategy = "auto");
  static Config from_json(const Json& json);

  static Config load(const std::string& path);

  /// The same settings, as far as the other strategy has them.
  Config with_strategy(const std::string& strategy) const;

  /// Takes "KEY=VALUE".
  void set(const std::string& assignment);

  Json to_json() const;

  bool operator==(const Config&) const = default;

 private:
  Parameter parameter(const std::string& name) const;
};

/// A strategy with some KEY=VALUE assignments.
Config tuned(const std::string& strategy, std::initializer_list<const char*> settings);

}  // namespace longmaze
