#include "core/formats/drawn/edges.hpp"

#include <algorithm>

#include "core/formats/drawn/lines.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// The columns from the first symbol of any row to the last.
struct InkedColumns {
  std::size_t begin = std::string::npos;
  std::size_t end = 0;
};

InkedColumns inked_columns(const Drawing& drawing) {
  InkedColumns ink;
  for (const DrawnRow& row : drawing.rows) {
    ink.begin = std::min(ink.begin, row.symbols.find_first_not_of(' '));
    ink.end = std::max(ink.end, row.symbols.find_last_not_of(' ') + 1);
  }
  if (ink.end == 0) throw InputError("the grid has no cells; write '.' for an open one");
  return ink;
}

/// The symbols along each side of what is written. An empty line of text is no part of any.
struct DrawnSides {
  std::string top;
  std::string bottom;
  std::string left;
  std::string right;
};

DrawnSides drawn_sides(const Drawing& drawing, InkedColumns ink) {
  DrawnSides sides;
  std::size_t height = 0;
  for (const DrawnRow& row : drawing.rows) {
    if (row.blank() && (height == 0 || row.symbols.size() < ink.end)) continue;
    std::string cells = row.symbols.substr(ink.begin);
    cells.resize(ink.end - ink.begin, ' ');
    sides.left += cells.front();
    sides.right += cells.back();
    if (height == 0) sides.top = cells;
    if (row.blank()) continue;
    sides.bottom = cells;
    height = sides.left.size();
  }
  sides.left.resize(height);
  sides.right.resize(height);
  return sides;
}

std::ptrdiff_t doors_in(std::string_view side) {
  return std::ranges::count_if(side, [](char symbol) { return symbol != '#' && symbol != 'W'; });
}

/// Whether the outer walls are drawn all round, but for a way in and a way out.
bool is_walled_in(const DrawnSides& sides) {
  const auto between_corners = [](std::string_view side) { return side.substr(1, side.size() - 2); };
  return sides.top.size() > 2 && sides.left.size() > 2 &&
         doors_in(sides.left) + doors_in(sides.right) + doors_in(between_corners(sides.top)) +
                 doors_in(between_corners(sides.bottom)) <=
             2;
}

/// What the blanks beyond a side are.
enum class Beyond { margin, likely_margin, likely_floor, unknown };

/// Nothing walks past a closed side, and text around a walled maze is indentation. A spreadsheet keeps the
/// empty cells before its content, which makes them likely floor, but has no reason to write any after it.
Beyond blanks_beyond(std::string_view side, bool before, const DrawnSides& sides, const Drawing& drawing) {
  if (drawing.spells_open() || doors_in(side) == 0) return Beyond::margin;
  if (!is_walled_in(sides)) return drawing.sheet && before ? Beyond::likely_floor : Beyond::unknown;
  if (!drawing.sheet) return Beyond::margin;
  return side.find(' ') == std::string_view::npos ? Beyond::likely_margin : Beyond::unknown;
}

/// Blank lines inside one maze stand after every row, or part its start from its goal, or cut off a single
/// row.
void refuse_second_maze(const Drawing& drawing) {
  std::vector<Drawing> blocks;
  for (bool is_apart = true; const DrawnRow& row : drawing.rows) {
    if (!row.blank() && is_apart) blocks.emplace_back();
    is_apart = row.blank();
    if (!is_apart) blocks.back().rows.push_back(row);
  }
  const auto count = [&](auto holds) { return std::ranges::count_if(blocks, holds); };
  const auto tall = count([](const Drawing& block) { return block.rows.size() > 1; });
  const auto starts = count([](const Drawing& block) { return block.has("S"); });
  const bool is_one_route = starts == 1 && drawing.has("G") &&
                            count([](const Drawing& block) { return block.has("S") && block.has("G"); }) == 0;
  if (blocks.size() < 2 || tall == 0 || (starts < 2 && (is_one_route || tall < 2 || !drawing.spells_open())))
    return;
  ask_for_range("lines", blocks[1].rows.front().line, "below a blank line, a second maze may begin");
}

[[noreturn]] void ask_about_blank_line(int line, const Drawing& drawing) {
  throw InputError(
      "line {} is blank, and may be a row of open cells or nothing; remove it, or count it with --lines "
      "{}-{}",
      line, drawing.rows.front().line, drawing.rows.back().line);
}

/// Settles the blank rows above and below what is written. A line too short for a row is none.
void settle_outer_rows(Drawing& drawing, InkedColumns ink, Notes& notes) {
  std::vector<DrawnRow>& rows = drawing.rows;
  const DrawnSides sides = drawn_sides(drawing, ink);
  const int top = std::ranges::find_if_not(rows, &DrawnRow::blank)->line;
  const int bottom = std::ranges::find_if_not(rows.rbegin(), rows.rend(), &DrawnRow::blank)->line;
  std::erase_if(rows, [&](const DrawnRow& row) {
    return (row.line < top || row.line > bottom) && row.symbols.size() < ink.end;
  });
  for (const bool above : {true, false}) {
    const int line = (above ? rows.front() : rows.back()).line;
    if (line == (above ? top : bottom)) continue;
    const Beyond beyond = blanks_beyond(above ? sides.top : sides.bottom, above, sides, drawing);
    if (beyond == Beyond::unknown && drawing.sheet) ask_about_blank_line(line, drawing);
    if (beyond == Beyond::unknown || beyond == Beyond::likely_floor) {
      notes.push_back(fmt::format("blank line {} was read as open cells; --lines {}-{} leaves it out", line,
                                  top, bottom));
      continue;
    }
    if (beyond == Beyond::likely_margin) {
      notes.push_back(fmt::format("blank line {} outside the walls was left out; --lines {}-{} counts it",
                                  line, rows.front().line, rows.back().line));
    }
    std::erase_if(rows, [&](const DrawnRow& row) { return above ? row.line < top : row.line > bottom; });
  }
}

}  // namespace

void settle_blank_rows(Drawing& drawing, Notes& notes) {
  const InkedColumns ink = inked_columns(drawing);
  std::vector<DrawnRow>& rows = drawing.rows;
  if (drawing.spells_open()) {
    refuse_second_maze(drawing);
    std::erase_if(rows, [](const DrawnRow& row) { return row.blank(); });
    return;
  }
  settle_outer_rows(drawing, ink, notes);
  const DrawnSides sides = drawn_sides(drawing, ink);
  if (doors_in(sides.left) == std::ranges::count_if(rows, &DrawnRow::blank) || is_walled_in(sides))
    refuse_second_maze(drawing);
  const auto is_empty = [&](const DrawnRow& row) { return row.blank() && row.symbols.size() < ink.end; };
  const auto empty = std::ranges::find_if(rows, is_empty);
  if (empty == rows.end()) return;
  if (!is_walled_in(sides)) ask_about_blank_line(empty->line, drawing);
  notes.push_back(fmt::format("empty line {} was left out; --lines {}-{} reads it as open cells", empty->line,
                              rows.front().line, rows.back().line));
  std::erase_if(rows, is_empty);
}

void settle_margins(Drawing& drawing, Notes& notes) {
  const InkedColumns ink = inked_columns(drawing);
  const DrawnSides sides = drawn_sides(drawing, ink);
  std::size_t shortest = std::string::npos;
  for (const DrawnRow& row : drawing.rows) shortest = std::min(shortest, row.symbols.size());
  const Beyond left = ink.begin > 0 ? blanks_beyond(sides.left, true, sides, drawing) : Beyond::margin;
  const Beyond right =
      shortest > ink.end ? blanks_beyond(sides.right, false, sides, drawing) : Beyond::margin;
  const std::size_t cut = drawing.columns_cut;
  const std::string with = fmt::format("--columns {}-{}", cut + 1, cut + std::max(shortest, ink.end));
  const std::string without = fmt::format("--columns {}-{}", cut + ink.begin + 1, cut + ink.end);
  if (left == Beyond::unknown || right == Beyond::unknown) {
    throw InputError(
        "line {}: the blanks at the {} of every row may be open cells or a margin; add {} to count them, or "
        "{} to leave them out",
        drawing.rows.front().line, right == Beyond::unknown ? "end" : "start", with, without);
  }
  if (left == Beyond::likely_floor) {
    notes.push_back(
        fmt::format("empty column {} was read as open cells; {} leaves it out", cut + 1, without));
  } else if (left == Beyond::likely_margin || right == Beyond::likely_margin) {
    notes.push_back(fmt::format("the empty columns outside the walls were left out; {} counts them", with));
  }
  for (DrawnRow& row : drawing.rows) {
    row.symbols.resize(
        std::min(row.symbols.size(), drawing.sheet ? ink.end : row.symbols.find_last_not_of(' ') + 1));
  }
  if (left != Beyond::likely_floor) drawing.cut_left(ink.begin);
}

}  // namespace longmaze
