#include "core/formats/drawn/sheet_maze.hpp"

#include <algorithm>
#include <span>

#include "core/formats/drawn/edges.hpp"
#include "core/formats/drawn/symbols.hpp"
#include "core/formats/encoding.hpp"
#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// Whether the line has the separator, and no field that looks like a whole row of a text maze.
bool splits_into_cells(std::string_view text, char separator) {
  text = text.substr(0, 200);
  const std::vector<std::string_view> fields = split(text, separator);
  return fields.size() > (has_word(text) ? 2 : 1) && std::ranges::none_of(fields, [](std::string_view field) {
           return std::ranges::count_if(
                      field, [](char byte) { return byte == '.' || byte == '#' || byte == '\xe2'; }) > 1;
         });
}

/// "0.0 1.0 0.0" or "0 255 0", as numerical programs write a matrix.
bool is_row_of_long_numbers(const Line& line) {
  const Fields words = fields_of({line.number, line.text.substr(0, 200)}, Separator::space);
  const auto is_long = [](std::string_view word) { return word.size() > 1 && to_number(word); };
  const auto is_short = [](std::string_view word) { return word.size() == 1 && word != "." && word != "#"; };
  const auto is_value = [&](std::string_view word) {
    return is_long(word) && word.find_first_not_of("01") != std::string_view::npos;
  };
  return std::ranges::adjacent_find(words, std::greater_equal(), to_number) !=
             words.end() &&  // which a ruler is not
         std::ranges::any_of(std::span(words).subspan(1), is_value) &&
         std::ranges::all_of(words, [&](std::string_view word) { return is_long(word) || is_short(word); });
}

/// Whether the fields count up from 0 or 1, or from A as a spreadsheet's columns do.
bool counts_up(std::span<const std::string> fields) {
  if (fields.size() < 2) return false;
  const bool letters = lower_case(fields[0]) == "a";
  const int first = fields[0] == "0" ? 0 : 1;
  for (int index = 0; index < std::min<int>(std::ssize(fields), letters ? 26 : largest_side); ++index) {
    const std::string expected =
        letters ? std::string(1, static_cast<char>('a' + index)) : std::to_string(first + index);
    if (lower_case(fields[index]) != expected) return false;
  }
  return true;
}

class SheetReader {
 public:
  SheetReader(const Lines& lines, Separator separator, const Legend& legend)
      : lines_(sheet_records(lines, separator)), separator_(separator), legend_(legend) {
    FieldDecoder decoder(legend);
    int written = 0;
    for (const Line& line : lines_) {
      const bool empty =
          line.text.find_first_not_of(separator == Separator::tab ? " " : " \t") == std::string_view::npos;
      drawing_.rows.push_back({line.number, empty ? "" : decoder.decode(fields_of(line, separator))});
      if (!empty && ++written > largest_side + 100) require_grid_within_limits(written, 0);
    }
  }

  GridRows read(const ReadOptions& options, Notes& notes) {
    const int title = options.lines ? 0 : strip_titles(notes);
    const bool headed = !options.lines && strip_header();
    options.columns ? drawing_.keep_columns(*options.columns) : strip_label_column(headed);
    settle_symbols(drawing_,
                   unknown_keys(drawing_, [&](std::size_t row) { return fields(drawing_.rows[row]); }),
                   legend_, notes);
    drop_spacing_lines();
    if (!options.lines) settle_blank_rows(drawing_, notes);
    if (title > 0 && !headed && drawing_.rows.front().blank())
      ask_for_range("lines", drawing_.rows.front().line, "this may be open cells or a gap below the title");
    options.columns ? drawing_.fill_rows(options.columns->count()) : settle_margins(drawing_, notes);
    return finish_drawing(std::move(drawing_), legend_);
  }

 private:
  const Line& line_of(const DrawnRow& row) const { return line_numbered(lines_, row.line); }
  Fields fields(const DrawnRow& row) const { return fields_of(line_of(row), separator_); }

  /// A title starts with a word that it does not repeat, and holds no cell but perhaps a number, as in
  /// "Level,3".
  bool is_title(const DrawnRow& row) const {
    const std::string_view symbols = trim(row.symbols);
    if (!symbols.starts_with(unknown_symbol) || symbols.find_first_of(".#W_SG") != std::string_view::npos)
      return false;
    const Fields words = fields(row);
    const std::string_view word = words[row.symbols.find(unknown_symbol)];
    return word.size() > 2 && std::ranges::count(words, word) == 1 && !to_number(word) &&
           !(word.size() == 7 && word[0] == '#') && std::ranges::count_if(symbols, is_digit) <= 1;
  }

  /// Returns the number of titles above the grid.
  int strip_titles(Notes& notes) {
    std::vector<DrawnRow>& rows = drawing_.rows;
    const auto is_cells = [&](const DrawnRow& row) { return !row.blank() && !is_title(row); };
    const auto first = std::ranges::find_if(rows, is_cells);
    if (first == rows.end()) return 0;
    const int top = first->line;
    int begin = 0;
    int titles = 0;
    for (auto row = rows.begin(); row != first; ++row) {
      if (row->blank()) continue;
      note_skipped(line_of(*row), notes);
      begin = row->line;
      ++titles;
    }
    int end = lines_.back().number + 1;
    for (auto row = rows.rbegin(); row->line > top && !is_cells(*row); ++row) {
      if (row->blank()) continue;
      note_skipped(line_of(*row), notes);
      end = row->line;
    }
    std::erase_if(rows, [&](const DrawnRow& row) { return row.line <= begin || row.line >= end; });
    return titles;
  }

  Fields first_column(std::size_t from) const {
    Fields column;
    for (const DrawnRow& row : std::span(drawing_.rows).subspan(from)) {
      // Only the first field is wanted, so the rest of a long line is not split.
      if (!row.blank())
        column.push_back(fields_of({row.line, line_of(row).text.substr(0, 100)}, separator_).front());
    }
    return column;
  }

  bool are_doubtful(std::span<const std::string> labels) const {
    return labels.size() <= 10 &&
           could_be_cells(join(Fields(labels.begin(), labels.end()), ""), drawing_, legend_);
  }

  bool strip_header() {
    std::vector<DrawnRow>& rows = drawing_.rows;
    const auto header = std::ranges::find_if_not(rows, &DrawnRow::blank);
    if (rows.end() - header < 2) return false;
    Fields names = fields(*header);
    while (names.size() > 1 && names.back().empty()) names.pop_back();
    const bool corner =
        counts_up(std::span(names).subspan(1)) && counts_up(first_column(header - rows.begin() + 1));
    if (!corner) {
      if (!counts_up(names) ||
          (names.size() < 3 && (is_digit(names[0][0]) && !(names[0] == "0" && drawing_.has(".#")))))
        return false;
      if (are_doubtful(names))
        ask_for_range("lines", header->line, "this may name the columns or hold cells");
    } else if (header->symbols[0] != ' ' && header->symbols[0] != unknown_symbol) {
      return false;
    }
    rows.erase(rows.begin(), header + 1);
    return true;
  }

  void strip_label_column(bool headed) {
    const Fields labels = first_column(0);
    if (!counts_up(labels) || (labels.size() < 3 && !headed)) return;
    if (!headed && are_doubtful(labels))
      ask_for_range("columns", drawing_.rows.front().line, "the first column may hold row numbers or cells");
    drawing_.cut_left(1);
  }

  /// A line without separators is no row if the open cells are written out, or if all other rows are.
  void drop_spacing_lines() {
    std::vector<DrawnRow>& rows = drawing_.rows;
    std::size_t width = 0;
    for (const DrawnRow& row : rows) width = std::max(width, row.symbols.size());
    const auto is_ragged = [&](const DrawnRow& row) {
      return !row.symbols.empty() && row.symbols.size() < width;
    };
    if (drawing_.spells_open() || std::ranges::none_of(rows, is_ragged))
      std::erase_if(rows, [](const DrawnRow& row) { return row.symbols.empty(); });
  }

  Lines lines_;
  Separator separator_;
  const Legend& legend_;
  Drawing drawing_{.sheet = true};
};

}  // namespace

Separator maze_separator(const Lines& lines, const Legend& legend) {
  Separator best = Separator::none;
  int best_lead = 0;
  for (const Separator separator : {Separator::tab, Separator::semicolon, Separator::comma}) {
    const char mark = static_cast<char>(separator);
    if (legend.own(std::string(1, mark))) continue;
    int lead = 0;
    for (const Line& line : std::span(lines).first(std::min<std::size_t>(lines.size(), 100))) {
      if (splits_into_cells(line.text, mark)) {
        ++lead;
      } else if (!trim(line.text).empty() && !has_word(line.text)) {
        --lead;
      }
    }
    if (lead > best_lead) best = separator;
    best_lead = std::max(best_lead, lead);
  }
  return best == Separator::none &&
                 std::ranges::any_of(std::span(lines).first(std::min<std::size_t>(lines.size(), 100)),
                                     is_row_of_long_numbers)
             ? Separator::space
             : best;
}

GridRows read_sheet_maze(const Lines& lines, Separator separator, const Legend& legend,
                         const ReadOptions& options, Notes& notes) {
  return SheetReader(lines, separator, legend).read(options, notes);
}

}  // namespace longmaze
