#include "core/support/quantities.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <map>

#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

template <class Number>
std::optional<Number> whole_text_as(std::string_view text) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

/// A positive number followed by one of the units, in either case.
std::optional<double> with_unit(std::string_view text, const std::map<std::string, double>& units) {
  const std::size_t digits = text.find_last_of("0123456789.") + 1;
  std::string unit(trim(text.substr(digits)));
  for (char& letter : unit) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  const std::optional<double> number = to_number(text.substr(0, digits));
  if (!number || *number <= 0 || !units.contains(unit)) return std::nullopt;
  return *number * units.at(unit);
}

std::string scaled(double value, double base, std::string_view prefixes, std::string_view gap) {
  std::size_t power = 0;
  for (; value >= 999.5 && power < prefixes.size(); ++power) value /= base;
  return fmt::format("{:.3g}{}{}", value, gap, power == 0 ? "" : prefixes.substr(power - 1, 1));
}

}  // namespace

std::optional<double> to_number(std::string_view text) {
  const std::optional<double> number = whole_text_as<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::int64_t parse_integer(std::string_view text, std::int64_t lowest, std::int64_t highest) {
  std::optional<std::int64_t> value = whole_text_as<std::int64_t>(text);
  if (const std::optional<double> number = to_number(text); !value && number) {
    if (*number == std::floor(*number) && std::abs(*number) < 9e18)
      value = static_cast<std::int64_t>(*number);
  }
  if (!value || *value < lowest || *value > highest) {
    throw InputError("'{}' is not a whole number from {} to {}", printable(text), lowest, highest);
  }
  return *value;
}

double parse_seconds(std::string_view text) {
  const std::optional<double> seconds =
      with_unit(text, {{"", 1}, {"ms", 1e-3}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}, {"d", 86400}});
  if (seconds > 1e9)
    throw InputError("'{}' is longer than the limit of 1e9 seconds, about 31 years", printable(text));
  if (!seconds) {
    throw InputError("'{}' is not a duration; write a positive one, such as 0.5s, 10m or 8h",
                     printable(text));
  }
  return *seconds;
}

std::int64_t parse_bytes(std::string_view text) {
  std::map<std::string, double> units = {{"", 1}, {"b", 1}};
  double factor = 1;
  for (const std::string prefix : {"k", "m", "g", "t"}) {
    factor *= 1024;
    for (const char* suffix : {"", "b", "ib"}) units[prefix + suffix] = factor;
  }
  const std::optional<double> bytes = with_unit(text, units);
  if (bytes > 1e18) throw InputError("'{}' is more than the limit of 1e18 bytes", printable(text));
  if (!bytes || *bytes < 1) {
    throw InputError("'{}' is not an amount of memory; write one such as 512M or 8G", printable(text));
  }
  return static_cast<std::int64_t>(*bytes);
}

std::string format_seconds(double seconds) {
  if (seconds < 0.9995) return fmt::format("{:.3g} ms", seconds * 1000);
  if (seconds < 100) return fmt::format("{:.3g} s", seconds);
  const long whole = std::lround(seconds);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

std::string format_bytes(double bytes) { return scaled(bytes, 1024, "KMGTPE", " ") + "B"; }

std::string format_count(double count) { return scaled(count, 1000, "kMGTPE", ""); }

}  // namespace longmaze
