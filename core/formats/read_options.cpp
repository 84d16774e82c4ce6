#include "core/formats/read_options.hpp"

#include <algorithm>
#include <array>
#include <climits>

#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// "3-12", or "3" alone.
TextRange parse_text_range(const std::string& text, int longest) {
  const std::vector<std::string_view> ends = split(text, '-');
  if (ends.size() > 2) throw InputError("'{}' is no range; write FIRST-LAST, such as 3-12", printable(text));
  const int first = static_cast<int>(parse_integer(ends.front(), 1, INT_MAX / 2));
  return {first, static_cast<int>(parse_integer(ends.back(), first, first + longest))};
}

Separator parse_separator(const std::string& word) {
  const std::vector<std::string> names = {"comma", "semicolon", "tab", "space", "none"};
  constexpr std::array separators = {Separator::comma, Separator::semicolon, Separator::tab, Separator::space,
                                     Separator::none};
  const auto found = std::ranges::find(names, word);
  if (found == names.end()) throw InputError("'{}' is none of {}", printable(word), join(names, ", "));
  return separators[found - names.begin()];
}

}  // namespace

void ReadOptions::set(const std::string& name, const std::string& value) {
  at_place("--" + printable(name), [&] {
    if (name == "legend") {
      legend = value;
    } else if (name == "lines") {
      lines = parse_text_range(value, INT_MAX / 2);
    } else if (name == "columns") {
      columns = parse_text_range(value, 5 * largest_side);
    } else if (name == "separator") {
      separator = parse_separator(value);
    } else if (name == "cell-width") {
      cell_width = static_cast<int>(parse_integer(value, 1, largest_side));
    } else if (name == "part") {
      part = value;
    } else {
      throw InputError(
          "this is no option for reading; choose from legend, lines, columns, separator, cell-width, part");
    }
  });
}

}  // namespace longmaze
