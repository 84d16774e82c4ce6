#include "core/formats/drawn/size_line.hpp"

#include <algorithm>

#include "core/formats/encoding.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// The numbers of a line that holds nothing but sides of a board and what may stand between them.
std::vector<int> sides_in(std::string_view text) {
  constexpr std::string_view between = " \t,;\"xX*×";
  std::vector<int> sides;
  for (std::size_t at = text.find_first_not_of(between); at != std::string_view::npos && sides.size() < 3;) {
    const std::string_view number = text.substr(at, text.find_first_of(between, at) - at);
    if (number.size() > 4 || number[0] == '0' || !std::ranges::all_of(number, is_digit)) return {};
    sides.push_back(std::stoi(std::string(number)));
    at = text.find_first_not_of(between, at + number.size());
  }
  return sides;
}

}  // namespace

bool SizeLine::fits(Size size) const {
  if (sides.size() == 1) return sides[0] == size.height || sides[0] == size.width;
  return std::ranges::is_permutation(sides, std::vector{size.width, size.height});
}

std::optional<SizeLine> find_size_line(const Lines& lines) {
  SizeLine size;
  for (std::size_t index = 0; index + 1 < lines.size() && size.sides.size() < 2; ++index) {
    const std::string_view text = trim(lines[index].text);
    if (text.empty() || (size.sides.empty() && has_word(text))) continue;
    const std::vector<int> sides = sides_in(text);
    const bool bits = text.find_first_of("23456789xX") == std::string_view::npos &&
                      text.size() == trim(lines[index + 1].text).size() && index + 2 < lines.size() &&
                      text.size() == trim(lines[index + 2].text).size();
    if (sides.empty() || bits || size.sides.size() + sides.size() > 2) break;
    if (size.sides.empty()) size.begin = index;
    size.sides.insert(size.sides.end(), sides.begin(), sides.end());
    size.end = index + 1;
  }
  const bool possible = !size.sides.empty() && std::ranges::min(size.sides) <= largest_side;
  return possible ? std::optional(size) : std::nullopt;
}

}  // namespace longmaze
