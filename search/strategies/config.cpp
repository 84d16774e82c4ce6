#include "search/strategies/config.hpp"

#include <algorithm>

#include "core/formats/json.hpp"
#include "core/support/words.hpp"
#include "search/strategies/registry.hpp"
#include "search/support/settings_file.hpp"

namespace longmaze {
Config::Config(const std::string& strategy) {
  strategy_ = strategy;
  for (const Parameter& declared : find_strategy(strategy).parameters)
    settings_[declared.name] = declared.fallback;
}

Parameter Config::parameter(const std::string& name) const {
  std::vector<std::string> names = {"strategy"};
  for (const Parameter& declared : find_strategy(strategy_).parameters) {
    if (declared.name == name) return declared;
    names.push_back(declared.name);
  }
  for (const StrategyKind& other : strategy_kinds()) {
    if (std::ranges::find(other.parameters, name, &Parameter::name) != other.parameters.end()) {
      throw InputError("'{}' is no parameter of strategy {}, but of {}; choose that one", name, strategy_,
                       other.name);
    }
  }
  throw InputError("strategy {} has no parameter '{}'; {}", strategy_, printable(name),
                   suggestion(name, names));
}

Config Config::from_json(const Json& json) {
  if (!json.is_object()) throw InputError("expected a JSON object, not {}", json.type_name());
  Config config(json.contains("strategy") ? text_at(json, "strategy") : "auto");
  for (const auto& [key, value] : json.items()) {
    if (key == "format" || key == "version" || key == "strategy" || key == "description") continue;
    const Setting setting = config.parameter(key).from_json(value);
    config.settings_[key] = setting;
  }
  return config;
}

Config Config::load(const std::string& path) {
  const Json json = read_settings_file(path, "longmaze-config");
  return at_place(path, [&] { return from_json(json); });
}

Config Config::with_strategy(const std::string& strategy) const {
  const Config defaults(strategy_);
  Config other(strategy);
  for (const auto& [name, setting] : settings_) {
    if (other.settings_.contains(name) && setting != defaults.settings_.at(name)) {
      other.settings_[name] = other.parameter(name).from_json(longmaze::to_json(setting));
    }
  }
  return other;
}

void Config::set(const std::string& assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string::npos)
    throw InputError("'{}' is not of the form KEY=VALUE", printable(assignment));
  const std::string key = assignment.substr(0, equals);
  const std::string value = assignment.substr(equals + 1);
  if (key == "strategy") {
    *this = with_strategy(value);
    return;
  }
  const Setting setting = parameter(key).from_text(value);
  settings_[key] = setting;
}

Json Config::to_json() const {
  Json json = {{"strategy", strategy_}};
  for (const auto& [name, setting] : settings_) json[name] = longmaze::to_json(setting);
  return json;
}

Config tuned(const std::string& strategy, std::initializer_list<const char*> settings) {
  Config config(strategy);
  for (const char* setting : settings) config.set(setting);
  return config;
}

}  // namespace longmaze
