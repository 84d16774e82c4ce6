#include "search/chain/parameter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/formats/json.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

template <class Type>
bool is_a(const Setting& setting) {
  return std::holds_alternative<Type>(setting);
}

Json number_or_text(std::string_view text) {
  const std::optional<double> number = to_number(trim(text));
  return number ? Json(*number) : Json(text);
}

}  // namespace

std::string Parameter::domain() const {
  if (is_a<bool>(fallback)) return "true or false";
  if (is_a<std::string>(fallback)) return "one of " + join(choices, ", ");
  const char* kind = is_a<int>(fallback)      ? "a whole number"
                     : is_a<double>(fallback) ? "a number"
                                              : "a list of numbers";
  return fmt::format("{} from {} to {}", kind, lowest, highest);
}

Setting Parameter::from_json(const Json& value) const {
  const auto in_range = [&](const Json& item) {
    return item.is_number() && item.get<double>() >= lowest && item.get<double>() <= highest;
  };
  if (is_a<bool>(fallback) && value.is_boolean()) return value.get<bool>();
  if (is_a<double>(fallback) && in_range(value)) return value.get<double>();
  if (is_a<int>(fallback) && in_range(value) && std::floor(value.get<double>()) == value.get<double>()) {
    return value.get<int>();
  }
  if (is_a<std::vector<double>>(fallback) && value.is_array() && !value.empty() &&
      std::ranges::all_of(value, in_range)) {
    return value.get<std::vector<double>>();
  }
  if (is_a<std::string>(fallback) && value.is_string()) {
    auto word = value.get<std::string>();
    if (std::ranges::find(choices, word) != choices.end()) return word;
    throw InputError("'{}' cannot be '{}'; {}", name, printable(word), suggestion(word, choices));
  }
  throw InputError("'{}' must be {}, not {}", name, domain(), json_line(value).substr(0, 40));
}

Setting Parameter::from_text(const std::string& text) const {
  if (is_a<std::string>(fallback)) return from_json(text);
  if (is_a<bool>(fallback) && (text == "true" || text == "on")) return true;
  if (is_a<bool>(fallback) && (text == "false" || text == "off")) return false;
  if (!is_a<std::vector<double>>(fallback)) return from_json(number_or_text(text));

  const bool bracketed = text.starts_with('[') && text.ends_with(']');
  const std::string items = bracketed ? text.substr(1, text.size() - 2) : text;
  Json list = Json::array();
  for (const std::string_view item : split(items, ',')) list.push_back(number_or_text(item));
  return from_json(list);
}

Json to_json(const Setting& setting) {
  return std::visit([](const auto& value) { return Json(value); }, setting);
}

std::string to_text(const Setting& setting) {
  if (const auto* list = std::get_if<std::vector<double>>(&setting))
    return fmt::format("{}", fmt::join(*list, ","));
  if (const auto* number = std::get_if<double>(&setting)) return fmt::format("{}", *number);
  return is_a<std::string>(setting) ? std::get<std::string>(setting) : json_line(to_json(setting));
}

}  // namespace longmaze
