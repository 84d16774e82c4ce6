#include "core/model/grid.hpp"

#include <algorithm>
#include <charconv>

#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {

Size parse_size(std::string_view text) {
  const auto side = [&](std::string_view digits) {
    int length = 0;
    const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), length).ptr;
    if (end == digits.data() + digits.size() && length >= 1 && length <= largest_side) return length;
    throw InputError("'{}' is not a size; write columns x rows, such as 20x10, each from 1 to {}",
                     printable(text), largest_side);
  };
  const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
  return {side(text.substr(0, cross)), side(text.substr(std::min(cross + 1, text.size())))};
}

std::string format_size(Size size) { return fmt::format("{}x{}", size.width, size.height); }

}  // namespace longmaze
