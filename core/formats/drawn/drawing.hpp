// What the text and spreadsheet readers share: rows of symbols among which blanks may be floor or margin.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/formats/grid_text.hpp"
#include "core/formats/legend.hpp"
#include "core/formats/read_options.hpp"

namespace longmaze {

struct DrawnRow {
  int line = 0;
  std::string symbols;  // the output legend, '0', and ' ' for a blank

  bool blank() const { return symbols.find_first_not_of(' ') == std::string::npos; }
};

struct Drawing {
  std::vector<DrawnRow> rows;
  int columns_cut = 0;  // at the left, so that messages can count as the file does
  bool sheet = false;

  /// Whether any of `symbols` occurs.
  bool has(std::string_view symbols) const;

  /// Whether the open cells are written out, so that blanks at the edges cannot be floor.
  bool spells_open() const { return has(".0"); }

  /// Whether digits could be waypoints.
  bool has_route() const { return has("S") && has("G"); }

  void cut_left(std::size_t columns);
  void keep_columns(TextRange columns);
  void fill_rows(std::size_t width);
};

/// Drops the blank rows that are no floor. Throws InputError where only --lines can tell.
void settle_blank_rows(Drawing& drawing, Notes& notes);

/// Drops the blank columns at the edges that are no floor. Throws InputError where only --columns can tell.
void settle_margins(Drawing& drawing, Notes& notes);

/// The finished rows: blanks are open, and a matrix of 0 and 1 is open and rock.
/// Throws InputError on a row that is short for no reason.
GridRows finish_drawing(Drawing drawing, const Legend& legend);

}  // namespace longmaze
