// Checked access to JSON. Heavy to compile: include it from sources, and json_fwd.hpp from headers.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "core/formats/json_fwd.hpp"
#include "core/support/error.hpp"

namespace longmaze {

inline constexpr int deepest_json = 64;

/// Throws InputError on bad syntax, a key given twice, or nesting past the limit.
Json parse_json(std::string_view text);

/// The text of a file: indented, with a line feed at the end.
std::string json_file_text(const Json& json);

/// The text on one line. Like `json_file_text`, it replaces bytes that are no UTF-8.
std::string json_line(const Json& json);

/// A new file's first keys.
Json json_header(std::string_view format, int version);

/// Throws InputError unless `json` is an object of that format, in a version from 1 to `newest`.
void require_format(const Json& json, std::string_view format, int newest);

/// Throws InputError, with the nearest valid name, if the object has another key.
void require_known_keys(const Json& object, const std::vector<std::string>& known);

// Each of these throws an InputError that names the key if it is missing or of another type.
const Json& member(const Json& object, std::string_view key);
const Json& array_at(const Json& object, std::string_view key);
std::string text_at(const Json& object, std::string_view key);
std::vector<std::string> texts_at(const Json& object, std::string_view key);
bool flag_at(const Json& object, std::string_view key);
double number_at(const Json& object, std::string_view key);
std::int64_t integer_at(const Json& object, std::string_view key, std::int64_t lowest = 0,
                        std::int64_t highest = INT64_MAX / 4);

/// Whether `object` has the key with a value other than null.
bool has_value(const Json& object, std::string_view key);

/// A score, bound or budget that may be null or left out.
std::optional<int> optional_count_at(const Json& object, std::string_view key);

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace longmaze
