#include "core/formats/drawn/text_maze.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/formats/drawn/edges.hpp"
#include "core/formats/drawn/rulers.hpp"
#include "core/formats/drawn/symbols.hpp"
#include "core/formats/encoding.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// Tabs at the ends of a line, and the mark after a row number, are no cells.
void blank_out_frame(std::string_view text, std::string& symbols) {
  const std::size_t cells = std::min(text.find_first_not_of("0123456789 \t:|"), text.size());
  for (std::size_t at = 0; at < std::min(cells, symbols.size()); ++at) {
    const bool after_number = text.find_first_of("0123456789") < at && cells < text.size();
    if (symbols[at] == unknown_symbol && (text[at] == '\t' || after_number)) symbols[at] = ' ';
  }
  const std::size_t trailing = text.size() - (text.find_last_not_of(" \t") + 1);
  std::fill(symbols.end() - static_cast<std::ptrdiff_t>(std::min(trailing, symbols.size())), symbols.end(),
            ' ');
}

std::string symbols_of(const Line& line, FieldDecoder& decoder) {
  constexpr std::size_t longest = std::size_t{5} * largest_side;  // cells may have blanks between them
  std::string symbols;
  for (std::string_view rest = line.text, character; !rest.empty() && symbols.size() <= longest;
       rest.remove_prefix(character.size()))
    symbols += decoder.decode(character = first_grapheme(rest));
  const bool spaced = symbols.find(' ') != std::string::npos;
  if (symbols.size() > (spaced ? longest : largest_side + 8) && symbols.find(unknown_symbol) > 100)
    throw InputError("line {}: more cells than the limit of {}", line.number, largest_side);
  blank_out_frame(line.text, symbols);
  return symbols;
}

bool has_unknown(const DrawnRow& row) { return row.symbols.find(unknown_symbol) != std::string::npos; }

/// Whether a line with unknown characters reads as words, not as a row with a slip or in another legend.
/// `neighbour` is the length of the grid's row next to it, or 0.
bool is_remark(const Line& line, const DrawnRow& row, std::size_t neighbour) {
  const std::string_view text = trim(line.text).substr(0, 200);
  const std::set<char> kinds(text.begin(), text.end());
  const auto cells = std::ranges::count_if(
      row.symbols, [](char symbol) { return symbol == '.' || symbol == '#' || symbol == '_'; });
  const bool lines_up = trim(row.symbols).size() == neighbour;
  if (text.find_first_not_of("-=") == std::string_view::npos) return !lines_up;
  const auto unknown = std::ranges::count(row.symbols, unknown_symbol);
  if (lines_up) return has_word(text) && kinds.size() > 3 && cells <= 1 && unknown > 2;
  const bool reads_as_words = has_word(text) || (cells <= 1 && kinds.size() > 3 &&
                                                 (unknown > 1 || row.symbols.find('S') == std::string::npos));
  return reads_as_words && kinds.size() > 2 && 2 * cells < std::ssize(trim(row.symbols));
}

void strip_remarks(Drawing& drawing, const Lines& lines, Notes& notes) {
  std::vector<DrawnRow>& rows = drawing.rows;
  const auto is_row = [](const DrawnRow& row) { return !row.blank() && !has_unknown(row); };
  const int count = static_cast<int>(rows.size());
  const auto remark = [&](int index, int inward) {
    const bool beside = index + inward >= 0 && index + inward < count;
    return is_remark(lines[index], rows[index], beside ? trim(rows[index + inward].symbols).size() : 0);
  };
  if (std::ranges::none_of(rows, is_row)) return;
  int begin = 0;
  for (int index = 0; !is_row(rows[index]) && (rows[index].blank() || remark(index, 1)); ++index) {
    if (!rows[index].blank()) begin = index + 1;
  }
  int end = count;
  for (int index = count - 1; !is_row(rows[index]) && (rows[index].blank() || remark(index, -1)); --index) {
    if (!rows[index].blank()) end = index;
  }
  for (int index = 0; index < count; ++index) {
    if ((index < begin || index >= end) && !rows[index].blank()) note_skipped(lines[index], notes);
  }
  rows.erase(rows.begin() + end, rows.end());
  rows.erase(rows.begin(), rows.begin() + begin);
}

/// A size, a start or a score beside the grid would pass for cells.
void refuse_lone_number(const Drawing& drawing) {
  std::vector<const DrawnRow*> rows;
  std::size_t width = 0;
  for (const DrawnRow& row : drawing.rows) {
    if (!row.blank()) rows.push_back(&row);
    width = std::max(width, trim(row.symbols).size());
  }
  if (rows.size() < 2) return;
  for (const DrawnRow* row : {rows.front(), rows.back()}) {
    const std::string_view text = trim(row->symbols);
    if (text.find_first_not_of("0123456789 ") != std::string_view::npos || row->symbols.size() >= width ||
        !is_digit(row->symbols[0]) || !drawing.has("#0"))
      continue;
    ask_for_range(
        "lines", row->line,
        fmt::format("'{}' is not the grid's size, and may be a short row or other text", excerpt(text)));
  }
}

/// The light shade is floor beside darker blocks, but alone it may be the walls.
void refuse_lone_shade(const Drawing& drawing, const Lines& lines, const Legend& legend) {
  if (drawing.has("#") || legend.own("░")) return;
  for (const Line& line : lines) {
    if (line.text.find("░") == std::string_view::npos) continue;
    legend.ask(fmt::format("line {}: '░' may be wall or floor", line.number), {{"░", ""}});
  }
}

/// That is how hex maps are drawn. With --grid hex the indentation is gone by now.
void refuse_staggered_rows(const Drawing& drawing) {
  const auto indent = [&](std::size_t row) { return drawing.rows[row].symbols.find_first_not_of(' '); };
  if (!drawing.spells_open() || drawing.rows.size() < 2 || indent(0) == indent(1)) return;
  for (std::size_t row = 2; row < drawing.rows.size(); ++row) {
    if (indent(row) != indent(row - 2)) return;
  }
  throw InputError("line {}: every other row is indented; add --grid hex, or put the rows in line",
                   drawing.rows[1].line);
}

/// The distance between the columns that hold symbols.
int symbol_pitch(const Drawing& drawing) {
  int pitch = 0;
  for (const DrawnRow& row : drawing.rows) {
    for (int column = 1; column < std::ssize(row.symbols); ++column) {
      if (row.symbols[column] != ' ' && (pitch == 0 || column % pitch != 0)) pitch = std::gcd(pitch, column);
      if (pitch == 1) return 1;
    }
  }
  return std::max(pitch, 1);
}

/// Blocks are twice as tall as wide, so people draw each cell with two.
bool has_doubled_blocks(const Drawing& drawing, const Lines& lines) {
  const auto paired = [](const DrawnRow& row) {
    for (std::size_t at = 0; at < row.symbols.size(); at += 2) {
      if ((row.symbols[at] == '#') != (row.symbols[at + 1] == '#')) return false;
    }
    return true;
  };
  return std::ranges::all_of(drawing.rows, paired) && drawing.rows.size() > 2 &&
         std::ranges::any_of(lines,
                             [](const Line& line) { return line.text.find("██") != std::string_view::npos; });
}

int guess_cell_width(const Drawing& drawing, const Lines& lines, Notes& notes) {
  if (has_doubled_blocks(drawing, lines)) {
    notes.emplace_back("each two characters were read as one cell; --cell-width 1 reads them apart");
    return 2;
  }
  const int pitch = symbol_pitch(drawing);
  if (drawing.spells_open()) return pitch;
  if (pitch == 2 && drawing.has("#")) {
    notes.emplace_back("the blank columns were read as open cells; --cell-width 2 makes them separators");
  }
  return 1;
}

/// Makes one cell of each `width` characters.
void merge_columns(Drawing& drawing, std::size_t width) {
  for (DrawnRow& row : drawing.rows) {
    std::string cells((row.symbols.size() + width - 1) / width, ' ');
    for (std::size_t at = 0; at < row.symbols.size(); ++at) {
      const char symbol = row.symbols[at];
      char& cell = cells[at / width];
      if (cell == ' ' || (cell == '.' && symbol != ' ')) cell = symbol;
      if (symbol == ' ' || symbol == '.' || symbol == cell) continue;
      throw InputError("line {}, column {}: '{}' and '{}' fall into one cell; check --cell-width", row.line,
                       drawing.columns_cut + at + 1, cell, symbol);
    }
    row.symbols = std::move(cells);
  }
}

}  // namespace

GridRows read_text_maze(const Lines& lines, const Legend& legend, const ReadOptions& options, Notes& notes) {
  FieldDecoder decoder(legend);
  Drawing drawing;
  std::size_t written = 0;
  for (const Line& line : lines) {
    drawing.rows.push_back({line.number, symbols_of(line, decoder)});
    if (!drawing.rows.back().blank() && ++written > largest_side + 100)
      require_grid_within_limits(written, 0);
  }
  if (!options.lines) strip_remarks(drawing, lines, notes);
  const std::string ruler = options.lines ? "" : strip_rulers(drawing, legend);
  if (!options.lines) refuse_lone_number(drawing);
  const std::optional<TextRange> columns = options.columns ? options.columns : ruled_columns(drawing, ruler);
  if (columns) drawing.keep_columns(*columns);
  UnclearKeys unknown = unknown_keys(drawing, [&](std::size_t row) {
    return characters_of(line_numbered(lines, drawing.rows[row].line).text);
  });
  if (!columns) strip_row_numbers(drawing, !ruler.empty(), legend);
  settle_symbols(drawing, std::move(unknown), legend, notes);
  refuse_lone_shade(drawing, lines, legend);
  if (!options.lines) settle_blank_rows(drawing, notes);
  if (!columns) refuse_staggered_rows(drawing);
  columns ? drawing.fill_rows(columns->count()) : settle_margins(drawing, notes);
  const int width = options.cell_width ? *options.cell_width : guess_cell_width(drawing, lines, notes);
  if (width > 1) merge_columns(drawing, width);
  if (width == 1 && !options.cell_width && drawing.spells_open() && drawing.is_spaced()) {
    for (DrawnRow& row : drawing.rows)
      std::erase(row.symbols, ' ');  // typed with one blank here and two there
  }
  return finish_drawing(std::move(drawing), legend);
}

}  // namespace longmaze
