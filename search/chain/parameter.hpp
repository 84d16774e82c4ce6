#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "core/formats/json_fwd.hpp"

namespace longmaze {

/// A switch, a whole number, a number, one of some words, or a list of numbers.
using Setting = std::variant<bool, int, double, std::string, std::vector<double>>;

/// The one declaration of a parameter. Config files, --set, --help, validation and irace all derive from it.
struct Parameter {
  std::string name;
  Setting fallback;  // the default, which also gives the type
  double lowest = 0;
  double highest = 0;
  std::string help;
  std::vector<std::string> choices;

  /// Throws InputError if the value has another type or lies out of range.
  Setting from_json(const Json& value) const;

  /// Reads a value as it is typed after KEY=.
  Setting from_text(const std::string& text) const;

  /// "a number from 0 to 1"
  std::string domain() const;
};

/// A strategy, with a valid value for each of its parameters.
class Tuning {
 public:
  const std::string& strategy() const { return strategy_; }
  const std::map<std::string, Setting>& settings() const { return settings_; }

  template <class Type>
  const Type& get(const std::string& name) const {
    return std::get<Type>(settings_.at(name));
  }

  bool operator==(const Tuning&) const = default;

 protected:
  std::string strategy_;
  std::map<std::string, Setting> settings_;
};

Json to_json(const Setting& setting);

/// The form that `from_text` reads.
std::string to_text(const Setting& setting);

}  // namespace longmaze
