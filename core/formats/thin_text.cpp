#include "core/formats/thin_text.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// Where the first line of posts has them.
struct Posts {
  std::size_t margin = 0;
  std::size_t pitch = 0;
  std::size_t count = 0;
  char sign = '+';

  bool stand_in(std::string_view text) const {
    return text.size() > margin + (count - 1) * pitch && text[margin] == sign &&
           text[margin + (count - 1) * pitch] == sign;
  }
};

std::optional<Posts> posts_in(std::string_view text) {
  const std::string_view drawn = trim(text);
  // Micromouse mazes have o or . for their posts.
  const char sign =
      drawn.find_first_of("o.*") == 0 && drawn.find("--") != std::string_view::npos ? drawn[0] : '+';
  const std::size_t pitch = drawn.find(sign, 1);
  if (!drawn.starts_with(sign) || !drawn.ends_with(sign) || pitch < 2 || pitch > 8 ||
      (drawn.size() - 1) % pitch != 0)
    return std::nullopt;
  const Posts posts = {text.find(sign), pitch, (drawn.size() - 1) / pitch + 1, sign};
  for (std::size_t post = 0; post < posts.count; ++post) {
    if (drawn[post * pitch] != sign) return std::nullopt;
  }
  return posts;
}

char thin_symbol(std::string_view part, bool is_room, const Legend& legend) {
  const std::string_view drawn = trim(part);
  if (drawn.empty() || drawn == ".") return is_room ? '_' : '.';
  const bool is_even = drawn.find_first_not_of(drawn.front()) == std::string_view::npos;
  const std::optional<char> own = legend.own(drawn.substr(0, 1));
  const std::string_view known = is_room ? "_#SG123456789" : "_#W";
  if (is_even && own) return *own == '.' && is_room ? '_' : *own;
  if (is_even && !is_room && (drawn.front() == '-' || drawn.front() == '|') && drawn == part) return '#';
  if (is_even && known.find(drawn.front()) != std::string_view::npos) return drawn.front();
  if (!is_room)
    throw InputError("'{}' is no wall; draw the whole line with - or |, or leave it blank", printable(part));
  throw InputError("'{}' is no cell; use a blank, # S G or 1 to 9, or say what it is with --legend",
                   printable(part));
}

std::string thin_row(const Line& line, const Posts& posts, bool has_rooms, const Legend& legend) {
  const std::size_t end = posts.margin + (posts.count - 1) * posts.pitch + 1;
  std::string text(line.text);
  if (!trim(text.substr(0, posts.margin)).empty() || (text.size() > end && !trim(text.substr(end)).empty()))
    throw InputError("line {} reaches beyond the posts of the first line", line.number);
  text.resize(end, ' ');
  std::string row;
  for (std::size_t at = posts.margin; at < end; at += row.size() % 2 == 1 ? 1 : posts.pitch - 1) {
    const bool is_wide = row.size() % 2 == 1;
    const std::string_view part = std::string_view(text).substr(at, is_wide ? posts.pitch - 1 : 1);
    at_place(fmt::format("line {}, column {}", line.number, at + 1), [&] {
      if (has_rooms || is_wide) return void(row += thin_symbol(part, has_rooms && is_wide, legend));
      if (part[0] != posts.sign && part.find_first_of("+-| ") != 0)
        throw InputError("'{}' stands where a post + belongs", printable(part));
      row += '+';
    });
  }
  return row;
}

/// The rooms alone, if every line is drawn.
std::optional<GridRows> table_cells(const GridRows& rows) {
  GridRows cells(rows.size() / 2);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      const char symbol = rows[row][column];
      if ((row + column) % 2 == 1 && symbol != '#') return std::nullopt;
      if (row % 2 == 1 && column % 2 == 1) cells[row / 2] += symbol == '_' ? '.' : symbol;
    }
  }
  return cells;
}

}  // namespace

std::optional<GridRows> read_thin_drawing(const Lines& lines, const Legend& legend, Notes& notes) {
  const auto first =
      std::ranges::find_if(lines, [](const Line& line) { return posts_in(line.text).has_value(); });
  if (legend.own("+") || lines.end() - first < 3) return std::nullopt;
  const Posts posts = *posts_in(first->text);
  const auto has_posts = [&](const Line& line) { return posts.stand_in(line.text); };
  // A frame around a plain drawing has posts too.
  if (!has_posts(first[2]) || (posts.count == 2 && std::ranges::count_if(lines, has_posts) == 2))
    return std::nullopt;
  const auto end = std::find_if(lines.rbegin(), lines.rend(), has_posts).base();
  if ((end - first) % 2 == 0)
    throw InputError("line {}: lines of posts and of cells must take turns", end[-1].number);
  require_grid_within_limits(end - first, 2 * posts.count - 1);
  GridRows rows;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (line >= first && line < end) {
      rows.push_back(thin_row(*line, posts, rows.size() % 2 == 1, legend));
    } else if (line->text.find_first_of("+|") != std::string_view::npos && !has_word(line->text)) {
      throw InputError("line {} lies outside the posts; a drawing begins and ends with a line of them",
                       line->number);
    } else if (!trim(line->text).empty()) {
      note_skipped(*line, notes);
    }
  }
  const std::optional<GridRows> cells = table_cells(rows);
  if (cells) notes.emplace_back("every line is drawn, so this was read as a table of cells");
  return cells.value_or(rows);
}

GridRows thin_drawing(const GridRows& rows) {
  GridRows lines(rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      const char symbol = rows[row][column];
      const bool is_room = row % 2 == 1 && column % 2 == 1;
      const char drawn = symbol == (is_room ? '_' : '.') ? ' '
                         : symbol != '#' || is_room      ? symbol
                         : row % 2 == 0                  ? '-'
                                                         : '|';
      lines[row] += drawn;
      if (column % 2 == 1) lines[row] += is_room && drawn != '#' ? ' ' : drawn;
    }
  }
  return lines;
}

}  // namespace longmaze
