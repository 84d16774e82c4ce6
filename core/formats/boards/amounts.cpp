#include "core/formats/boards/amounts.hpp"

#include <algorithm>
#include <string>

#include "core/formats/encoding.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// With typographic signs and spaces made plain, and without a currency sign.
std::string plain_amount(std::string_view field) {
  std::string plain;
  while (!field.empty()) {
    const std::string_view character = first_character(field);
    field.remove_prefix(character.size());
    if (character == "\u2212" || character == "\u2013") {
      plain += '-';
    } else if (character == "\u00a0" || character == "\u202f" || character == "\xa0") {
      plain += ' ';
    } else if (character != "$" && character != "€" && character != "£") {
      plain += character;
    }
  }
  return plain;
}

/// The digits before the decimal mark without their group marks; none unless the groups are of three.
std::optional<std::string> ungrouped(std::string_view whole) {
  const std::size_t first_mark = whole.find_first_of(".,' ");
  if (first_mark == std::string_view::npos) return std::string(whole);
  if (first_mark == 0 || first_mark > 3 || whole.front() == '0') return std::nullopt;
  std::string digits;
  for (const std::string_view group : split(whole, whole[first_mark])) {
    if ((!digits.empty() && group.size() != 3) || !std::ranges::all_of(group, is_digit)) return std::nullopt;
    digits += group;
  }
  return digits;
}

}  // namespace

std::optional<double> parse_amount(std::string_view field, char decimal_mark) {
  if (decimal_mark == '.' || field.find('.') == std::string_view::npos) {
    if (const std::optional<double> number = to_number(field)) return number;
  }
  if (field.size() > 100) return std::nullopt;
  const std::string plain = plain_amount(field);
  std::string_view text = trim(plain);
  const bool bracketed = text.starts_with('(') && text.ends_with(')');
  const bool negative = bracketed || text.starts_with('-') || text.ends_with('-');
  if (bracketed || text.starts_with('-') || text.starts_with('+')) {
    text = text.substr(1, text.size() - (bracketed ? 2 : 1));
  } else if (negative) {
    text.remove_suffix(1);
  }
  const std::size_t mark = std::min(text.find(decimal_mark), text.size());
  std::optional<std::string> digits = ungrouped(text.substr(0, mark));
  if (!digits || digits->starts_with('-')) return std::nullopt;
  if (mark < text.size()) digits->append(".").append(text.substr(mark + 1));
  const std::optional<double> number = to_number(*digits);
  return number && negative ? -*number : number;
}

}  // namespace longmaze
