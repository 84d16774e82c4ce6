#pragma once

#include <map>
#include <string>

#include "search/config/parameter.hpp"

namespace longmaze {

/// A strategy, with a valid value for each of its parameters.
class Config {
 public:
  /// The strategy with its defaults. Throws InputError, as all else here does, with the nearest valid name.
  explicit Config(const std::string& strategy = "auto");
  static Config from_json(const Json& json);

  static Config load(const std::string& path);

  /// The same settings, as far as the other strategy has them.
  Config with_strategy(const std::string& strategy) const;

  /// Takes "KEY=VALUE".
  void set(const std::string& assignment);

  const std::string& strategy() const { return strategy_; }
  const std::map<std::string, Setting>& settings() const { return settings_; }

  template <class Type>
  const Type& get(const std::string& name) const {
    return std::get<Type>(settings_.at(name));
  }

  Json to_json() const;

  bool operator==(const Config&) const = default;

 private:
  Parameter parameter(const std::string& name) const;

  std::string strategy_;
  std::map<std::string, Setting> settings_;
};

}  // namespace longmaze
