// What the readers of text, sheets and arrays share: rows of symbols among which blanks may be floor or
// margin.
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
  std::string
      symbols;  // from `drawn_symbol` until `settle_symbols`, then of the output legend; ' ' is a blank

  bool blank() const { return symbols.find_first_not_of(' ') == std::string::npos; }
};

struct Drawing {
  std::vector<DrawnRow> rows;
  int columns_cut = 0;  // at the left, so that messages can count as the file does
  bool sheet = false;

  /// Whether any of `symbols` occurs.
  bool has(std::string_view symbols) const;

  /// Whether a blank stands between two symbols of a row.
  bool has_blanks_inside() const;

  /// Whether blanks stand between all symbols, so that they may only be separators.
  bool is_spaced() const;

  /// Whether the open cells are written out, so that blanks at the edges cannot be floor.
  bool spells_open() const { return has(".") && !(sheet && has_blanks_inside()); }

  /// Whether digits could be waypoints.
  bool has_route() const { return has("SsHh") && has("GgTtCcEe"); }

  void cut_left(std::size_t columns);
  void keep_columns(TextRange columns);
  void fill_rows(std::size_t width);
};

/// The finished rows, in which blanks are open. Throws InputError on a row that is short for no reason.
GridRows finish_drawing(Drawing drawing, const Legend& legend);

}  // namespace longmaze
