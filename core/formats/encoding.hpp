#pragma once

#include <string>
#include <string_view>

namespace longmaze {

/// A file's text as UTF-8. A byte-order mark names the encoding, and without one the bytes stay as they are.
/// Throws InputError, with the way to save it instead, on a file that is no text.
std::string to_utf8(std::string bytes);

/// The first character of `text`, which must not be empty. A byte that is no UTF-8 comes alone.
std::string_view first_character(std::string_view text);

/// The same as people see it: with its accents, selectors and joined emoji.
std::string_view first_grapheme(std::string_view text);

/// Without the selectors that only ask for the text or emoji form of a sign.
std::string without_selectors(std::string_view text);

/// A piece of a file, short and safe enough for a message.
std::string excerpt(std::string_view text);

/// With the letters A to Z in lower case.
std::string lower_case(std::string_view text);

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

}  // namespace longmaze
