#include "core/formats/graphs/edge_lines.hpp"

#include <algorithm>

#include "core/formats/encoding.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {

void for_each_written_line(std::string_view text, const std::function<bool(const Line&)>& read) {
  for (int number = 1; !text.empty(); ++number) {
    const Line line = {number, trim(take_line(text))};
    const std::string place = fmt::format("line {}", number);
    if (!line.text.empty() && !at_place(place, [&] { return read(line); })) return;
  }
}

double edge_cost(std::string_view text) {
  std::string plain(trim(text));
  if (const std::size_t comma = plain.find(','); comma != std::string::npos) {
    if (comma + 4 == plain.size() && plain[0] != '0')
      throw InputError("the comma in '{}' may mark decimals or thousands; remove it, or add a fourth decimal",
                       excerpt(plain));
    plain[comma] = '.';
  }
  const std::optional<double> cost = to_number(plain);
  if (!cost) throw InputError("'{}' is no cost; write a number, such as 2.5", excerpt(text));
  return *cost;
}

void note_unread_edge_value(std::string_view name, Notes& notes) {
  const std::string note =
      fmt::format("the edges' '{}' was left out; if it is their cost, call it 'weight'", excerpt(name));
  if (notes.size() < 5 && std::ranges::count(notes, note) == 0) notes.push_back(note);
}

}  // namespace longmaze
