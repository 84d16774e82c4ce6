#include "search/config/config.hpp"

#include <algorithm>
#include <filesystem>

#include "core/formats/json.hpp"
#include "core/formats/read.hpp"
#include "core/support/words.hpp"
#include "search/strategies/registry.hpp"

namespace longmaze {
namespace {

constexpr std::string_view config_format = "longmaze-config";

std::string locate_config(const std::string& file, const std::filesystem::path& ready_folder) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const bool is_here = file == "-" || (fs::exists(file, ignored) && !fs::is_directory(file, ignored));
  if (is_here || file.find('/') != std::string::npos) return file;
  std::vector<std::string> names;
  for (const fs::path& path : fs::directory_iterator(ready_folder, ignored)) {
    if (path.extension() != ".json") continue;
    if (path.stem() == file || path.filename() == file) return path;
    names.push_back(path.stem());
  }
  std::ranges::sort(names);
  throw InputError("{}: no such file, and no ready config of that name; {}", file, suggestion(file, names));
}

}  // namespace

Config::Config(const std::string& strategy) : strategy_(strategy) {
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
  if (!json.is_object()) throw InputError(R"(a config is a JSON object, such as {{"strategy": "anneal"}})");
  Json header = json_header(config_format, 1);
  header.update(json);
  require_format(header, config_format, 1);

  Config config(json.contains("strategy") ? text_at(json, "strategy") : "auto");
  for (const auto& [key, value] : json.items()) {
    if (key == "format" || key == "version" || key == "strategy" || key == "description") continue;
    const Setting setting = config.parameter(key).from_json(value);
    config.settings_[key] = setting;
  }
  return config;
}

Config Config::load(const std::string& file, const std::string& ready_folder) {
  const std::string path = locate_config(file, ready_folder);
  const std::string text = read_text(path);
  return at_place(path, [&] { return from_json(parse_json(text)); });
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

}  // namespace longmaze
