#include "core/formats/drawn/drawing.hpp"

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

bool is_solid_symbol(char symbol) { return symbol == '#' || symbol == 'W'; }

/// Nothing can walk past a border, so whatever is blank beyond it is margin.
bool is_border_column(const Drawing& drawing, std::size_t column) {
  return std::ranges::all_of(drawing.rows, [&](const DrawnRow& row) {
    return row.blank() || (column < row.symbols.size() && is_solid_symbol(row.symbols[column]));
  });
}

bool is_border_row(const DrawnRow& row, InkedColumns ink) {
  return row.symbols.size() >= ink.end &&
         std::all_of(row.symbols.data() + ink.begin, row.symbols.data() + ink.end, is_solid_symbol);
}

/// Whether the outer walls are drawn all round, but for a few doors.
bool is_walled_in(const Drawing& drawing, InkedColumns ink) {
  std::vector<const std::string*> rows;
  for (const DrawnRow& row : drawing.rows) {
    if (!row.blank()) rows.push_back(&row.symbols);
  }
  int doors = 0;
  const auto pass = [&](const std::string& row, std::size_t column) {
    doors += column < row.size() && is_solid_symbol(row[column]) ? 0 : 1;
  };
  for (const std::string* row : rows) {
    for (const std::size_t column : {ink.begin, ink.end - 1}) pass(*row, column);
  }
  for (std::size_t column = ink.begin + 1; column + 1 < ink.end; ++column) {
    for (const std::string* row : {rows.front(), rows.back()}) pass(*row, column);
  }
  return doors <= 2 && rows.size() > 2 && ink.end - ink.begin > 2;
}

void refuse_second_maze(const Drawing& drawing) {
  bool start_above = false;
  bool gap = false;
  const bool double_spaced =
      3 * std::ranges::count_if(drawing.rows, &DrawnRow::blank) > std::ssize(drawing.rows);
  for (const DrawnRow& row : drawing.rows) {
    gap = gap || (start_above && row.blank());
    if (row.symbols.find('S') == std::string::npos) continue;
    if (gap && !double_spaced) {
      throw InputError(
          "line {}: a second start below a blank line, as in a second maze; name one maze's lines "
          "with --lines FIRST-LAST",
          row.line);
    }
    start_above = true;
  }
}

void read_as_matrix(Drawing& drawing, const Legend& legend) {
  const bool only_bits = !drawing.has(".#W_23456789");
  for (const DrawnRow& row : drawing.rows) {
    if (!only_bits && row.symbols.find('0') != std::string::npos) {
      throw InputError(
          "line {}: 0 stands among cells that are not 0 or 1; say what the digits mean, as with "
          "--legend '0=open,1=rock', or name the grid with --lines and --columns",
          row.line);
    }
  }
  if (!only_bits || legend.own("1")) return;
  // Without a 0 to show that this is a matrix, a few 1s between a start and a goal may be a waypoint.
  constexpr std::ptrdiff_t few = 4;
  std::ptrdiff_t ones = 0;
  for (const DrawnRow& row : drawing.rows) ones += std::ranges::count(row.symbols, '1');
  if (!drawing.has("0") && drawing.has_route() && ones <= few) {
    for (const DrawnRow& row : drawing.rows) {
      if (row.symbols.find('1') == std::string::npos || !drawing.sheet || !drawing.has(" ")) continue;
      throw InputError("line {}: 1 may be a wall or a waypoint; add --legend 1=rock or --legend 1=waypoint1",
                       row.line);
    }
    return;
  }
  for (DrawnRow& row : drawing.rows) std::ranges::replace(row.symbols, '1', '#');
}

/// Editors strip blanks from the ends of lines, so a short row is whole if blanks are the floor.
void require_whole_rows(const Drawing& drawing) {
  const bool blanks_inside = !drawing.sheet && std::ranges::any_of(drawing.rows, [](const DrawnRow& row) {
    return trim(row.symbols).find(' ') != std::string::npos;
  });
  if (!drawing.spells_open() || blanks_inside) return;
  const DrawnRow& first = drawing.rows.front();
  for (const DrawnRow& row : drawing.rows) {
    if (row.symbols.size() == first.symbols.size()) continue;
    throw InputError(
        "line {} has {}, but line {} has {}; mend the row, skip other text with --lines FIRST-LAST, "
        "or fill short rows with open cells with --columns FIRST-LAST",
        row.line, counted(std::ssize(row.symbols), "cell"), first.line, first.symbols.size());
  }
}

}  // namespace

bool Drawing::has(std::string_view symbols) const {
  return std::ranges::any_of(symbols, [&](char symbol) {
    return std::ranges::any_of(
        rows, [&](const DrawnRow& row) { return row.symbols.find(symbol) != std::string::npos; });
  });
}

void Drawing::cut_left(std::size_t columns) {
  for (DrawnRow& row : rows) row.symbols.erase(0, columns);
  columns_cut += static_cast<int>(columns);
}

void Drawing::keep_columns(TextRange columns) {
  cut_left(columns.first - 1);
  for (DrawnRow& row : rows) row.symbols.resize(std::min<std::size_t>(row.symbols.size(), columns.count()));
}

void Drawing::fill_rows(std::size_t width) {
  for (DrawnRow& row : rows) row.symbols.resize(width, ' ');
}

void settle_blank_rows(Drawing& drawing, Notes& notes) {
  const InkedColumns ink = inked_columns(drawing);
  std::vector<DrawnRow>& rows = drawing.rows;
  const bool no_open_rows =
      drawing.spells_open() || is_walled_in(drawing, ink) || is_border_column(drawing, ink.begin);
  if (no_open_rows) {
    refuse_second_maze(drawing);
    std::erase_if(rows, [](const DrawnRow& row) { return row.blank(); });
    return;
  }
  const DrawnRow top = *std::ranges::find_if_not(rows, &DrawnRow::blank);
  const DrawnRow bottom =
      *std::find_if(rows.rbegin(), rows.rend(), [](const DrawnRow& row) { return !row.blank(); });
  const bool closed_above = is_border_row(top, ink);
  const bool closed_below = is_border_row(bottom, ink);
  std::erase_if(rows, [&](const DrawnRow& row) {
    if (row.line >= top.line && row.line <= bottom.line) return false;
    return row.symbols.size() < ink.end || (row.line < top.line ? closed_above : closed_below);
  });
  for (const DrawnRow& row : rows) {
    if (!row.blank()) continue;
    if (row.symbols.size() < ink.end || (drawing.sheet && row.line > bottom.line)) {
      throw InputError(
          "line {} is blank, and may be a row of open cells or nothing; remove it, or count it "
          "with --lines {}-{}",
          row.line, rows.front().line, rows.back().line);
    }
  }
  if (rows.front().blank() || rows.back().blank()) {
    notes.push_back(fmt::format("blank line {} was read as open cells; --lines {}-{} leaves it out",
                                (rows.front().blank() ? rows.front() : rows.back()).line, top.line,
                                bottom.line));
  }
}

void settle_margins(Drawing& drawing, Notes& notes) {
  const InkedColumns ink = inked_columns(drawing);
  const auto length = [](const DrawnRow& row) { return row.symbols.size(); };
  const std::size_t shortest = length(*std::ranges::min_element(drawing.rows, {}, length));
  const bool all_margin = drawing.spells_open() || is_walled_in(drawing, ink);
  const bool left_unsure = ink.begin > 0 && !all_margin && !is_border_column(drawing, ink.begin);
  const bool right_unsure = shortest > ink.end && !all_margin && !is_border_column(drawing, ink.end - 1);
  const std::size_t cut = drawing.columns_cut;
  if (right_unsure || (left_unsure && !drawing.sheet)) {
    throw InputError(
        "line {}: the blanks at the {} of every row may be open cells or a margin; add --columns "
        "{}-{} to count them, or --columns {}-{} to leave them out",
        drawing.rows.front().line, right_unsure ? "end" : "start", cut + 1, cut + std::max(shortest, ink.end),
        cut + ink.begin + 1, cut + ink.end);
  }
  if (left_unsure) {
    notes.push_back(fmt::format("empty column {} was read as open cells; --columns {}-{} leaves it out",
                                cut + 1, cut + ink.begin + 1, cut + ink.end));
  }
  for (DrawnRow& row : drawing.rows) {
    row.symbols.resize(
        std::min(length(row), drawing.sheet ? ink.end : row.symbols.find_last_not_of(' ') + 1));
  }
  if (!left_unsure) drawing.cut_left(ink.begin);
}

GridRows finish_drawing(Drawing drawing, const Legend& legend) {
  std::size_t width = 0;
  for (const DrawnRow& row : drawing.rows) width = std::max(width, row.symbols.size());
  require_grid_within_limits(drawing.rows.size(), width);
  require_whole_rows(drawing);
  read_as_matrix(drawing, legend);
  const char blank = legend.own(" ").value_or('.');
  GridRows rows;
  for (DrawnRow& row : drawing.rows) {
    row.symbols.resize(width, ' ');
    for (char& symbol : row.symbols) symbol = symbol == ' ' ? blank : symbol == '0' ? '.' : symbol;
    rows.push_back(std::move(row.symbols));
  }
  return rows;
}

}  // namespace longmaze
