// Quantities as people type and read them. Each parser throws an InputError that shows a valid example.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace longmaze {

/// A finite decimal number that fills the whole of `text`.
std::optional<double> to_number(std::string_view text);

/// "12" or "5e6", within the given range.
std::int64_t parse_integer(std::string_view text, std::int64_t lowest, std::int64_t highest);

/// "250ms", "0.5s", "10m", "8h", "2d" or a bare number of seconds.
double parse_seconds(std::string_view text);

/// "512M", "8G", "8GiB" or a bare number of bytes. The units are powers of 1024.
std::int64_t parse_bytes(std::string_view text);

std::string format_seconds(double seconds);
std::string format_bytes(double bytes);

/// "950", "12.3k", "4.56M".
std::string format_count(double count);

}  // namespace longmaze
