#include "core/formats/drawn/drawing.hpp"

#include <algorithm>

#include "core/formats/drawn/lines.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// Editors strip blanks from the ends of lines, so a short row is whole if blanks are the floor.
void require_whole_rows(const Drawing& drawing) {
  if (!drawing.spells_open() || drawing.has_blanks_inside()) return;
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

bool Drawing::has_blanks_inside() const {
  return std::ranges::any_of(
      rows, [](const DrawnRow& row) { return trim(row.symbols).find(' ') != std::string::npos; });
}

bool Drawing::is_spaced() const {
  const auto touch = [](char one, char next) { return one != ' ' && next != ' '; };
  return std::ranges::all_of(rows, [&](const DrawnRow& row) {
    return std::ranges::adjacent_find(row.symbols, touch) == row.symbols.end();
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

GridRows finish_drawing(Drawing drawing, const Legend& legend) {
  std::size_t width = 0;
  for (const DrawnRow& row : drawing.rows) width = std::max(width, row.symbols.size());
  require_grid_within_limits(drawing.rows.size(), width);
  require_whole_rows(drawing);
  drawing.fill_rows(width);
  const char blank = legend.own(" ").value_or('.');
  GridRows rows;
  for (DrawnRow& row : drawing.rows) {
    std::ranges::replace(row.symbols, ' ', blank);
    rows.push_back(std::move(row.symbols));
  }
  return rows;
}

}  // namespace longmaze
