#include "core/formats/json.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <set>

#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// Stops deep nesting and doubled keys while the text is parsed, before they cost anything.
class JsonGuard {
 public:
  bool operator()(int depth, Json::parse_event_t event, const Json& parsed) {
    using Event = Json::parse_event_t;
    if ((event == Event::object_start || event == Event::array_start) && depth >= deepest_json) {
      throw InputError("the JSON is nested more than {} deep", deepest_json);
    }
    if (event == Event::object_start) keys_.emplace_back();
    if (event == Event::object_end) keys_.pop_back();
    if (event == Event::key && !keys_.back().insert(parsed.get<std::string>()).second) {
      throw InputError("the key {} is given twice; keep one", json_line(parsed));
    }
    return true;
  }

 private:
  std::vector<std::set<std::string>> keys_;
};

[[noreturn]] void throw_wrong_type(std::string_view key, std::string_view wanted, const Json& found) {
  throw InputError("'{}' must be {}, not {}", key, wanted, json_line(found).substr(0, 40));
}

}  // namespace

Json parse_json(std::string_view text) {
  try {
    return Json::parse(text, JsonGuard(), /*allow_exceptions=*/true, /*ignore_comments=*/true);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();  // "[json.exception.parse_error.101] parse error at ..."
    throw InputError("not valid JSON, or cut short: {}",
                     printable(message.substr(message.find(']') + 2, 200)));
  }
}

std::string json_file_text(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string json_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json json_header(std::string_view format, int version) { return {{"format", format}, {"version", version}}; }

void require_format(const Json& json, std::string_view format, int newest) {
  if (!has_value(json, "format") || text_at(json, "format") != format) {
    throw InputError("not a {0} file: its 'format' must be \"{0}\"", format);
  }
  if (const std::int64_t version = integer_at(json, "version", 1); version > newest) {
    throw InputError("version {} of {} is newer than this program reads ({}); upgrade longmaze", version,
                     format, newest);
  }
}

void require_known_keys(const Json& object, const std::vector<std::string>& known) {
  if (!object.is_object()) throw InputError("expected a JSON object, not {}", object.type_name());
  for (const auto& item : object.items()) {
    if (std::ranges::find(known, item.key()) == known.end()) {
      throw InputError("unknown key '{}'; {}", printable(item.key()), suggestion(item.key(), known));
    }
  }
}

const Json& member(const Json& object, std::string_view key) {
  const auto found = object.find(std::string(key));
  if (found == object.end()) throw InputError("'{}' is missing", key);
  return *found;
}

bool has_value(const Json& object, std::string_view key) {
  const auto found = object.find(std::string(key));
  return found != object.end() && !found->is_null();
}

const Json& array_at(const Json& object, std::string_view key) {
  const Json& value = member(object, key);
  if (!value.is_array()) throw_wrong_type(key, "a list", value);
  return value;
}

std::string text_at(const Json& object, std::string_view key) {
  const Json& value = member(object, key);
  if (!value.is_string()) throw_wrong_type(key, "a string", value);
  return value.get<std::string>();
}

std::vector<std::string> texts_at(const Json& object, std::string_view key) {
  const Json& list = array_at(object, key);
  if (!std::ranges::all_of(list, &Json::is_string)) throw_wrong_type(key, "a list of strings", list);
  return list.get<std::vector<std::string>>();
}

bool flag_at(const Json& object, std::string_view key) {
  const Json& value = member(object, key);
  if (!value.is_boolean()) throw_wrong_type(key, "true or false", value);
  return value.get<bool>();
}

double number_at(const Json& object, std::string_view key) {
  const Json& value = member(object, key);
  if (!value.is_number()) throw_wrong_type(key, "a number", value);
  return value.get<double>();
}

std::int64_t integer_at(const Json& object, std::string_view key, std::int64_t lowest, std::int64_t highest) {
  const Json& value = member(object, key);
  const double number = value.is_number() ? value.get<double>() : NAN;
  const bool fits = value.is_number_unsigned() ? value.get<std::uint64_t>() <= INT64_MAX
                                               : value.is_number_integer() || (number == std::floor(number) &&
                                                                               std::abs(number) < 9e18);
  if (!fits || value.get<std::int64_t>() < lowest || value.get<std::int64_t>() > highest) {
    throw_wrong_type(key, fmt::format("a whole number from {} to {}", lowest, highest), value);
  }
  return value.get<std::int64_t>();
}

std::optional<int> optional_count_at(const Json& object, std::string_view key) {
  if (!has_value(object, key)) return std::nullopt;
  return static_cast<int>(integer_at(object, key, 0, INT_MAX));
}

}  // namespace longmaze
