#include "core/formats/hex_text.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {

Lines without_hex_indentation(Lines lines) {
  std::vector<Line*> written;
  for (Line& line : lines) {
    if (!trim(line.text).empty()) written.push_back(&line);
  }
  const auto indent = [&](std::size_t index) { return written[index]->text.find_first_not_of(" \t"); };
  for (std::size_t first = 0, end = 0; first + 1 < written.size(); first = std::max(first + 1, end - 1)) {
    for (end = first + 2; end < written.size() && indent(end) == indent(end - 2);) ++end;
    if (indent(first) == indent(first + 1) || 2 * (end - first) <= written.size()) continue;
    if (indent(first) > indent(first + 1)) {
      throw InputError(
          "line {} is indented, but it is the odd rows, counted from 0, that lie to the right; mirror the "
          "map, or "
          "put a row of # on top",
          written[first]->number);
    }
    const std::size_t shift = indent(first + 1) - indent(first);
    for (std::size_t index = first + 1; index < end; index += 2) written[index]->text.remove_prefix(shift);
    break;
  }
  return lines;
}

}  // namespace longmaze
