#include "core/formats/drawn/drawn.hpp"

#include <algorithm>

#include "core/formats/drawn/array_text.hpp"
#include "core/formats/drawn/moving_ai.hpp"
#include "core/formats/drawn/sheet_maze.hpp"
#include "core/formats/drawn/size_line.hpp"
#include "core/formats/drawn/symbols.hpp"
#include "core/formats/drawn/text_maze.hpp"
#include "core/formats/hex_text.hpp"
#include "core/formats/thin_text.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// A spreadsheet that holds a whole row in each cell of one column may put quotes around them.
Lines without_row_quotes(Lines lines) {
  const auto is_quoted = [](const Line& line) {
    return line.text.empty() ||
           (line.text.starts_with('"') && line.text.find('"', 1) == line.text.size() - 1);
  };
  if (!std::ranges::all_of(lines, is_quoted)) return lines;
  for (Line& line : lines) {
    if (!line.text.empty()) line.text = line.text.substr(1, line.text.size() - 2);
  }
  return lines;
}

GridRows read_text_or_sheet(const Lines& lines, const Legend& legend, const ReadOptions& options,
                            Notes& notes) {
  const Separator separator = options.separator ? *options.separator : maze_separator(lines, legend);
  return separator == Separator::none ? read_text_maze(without_row_quotes(lines), legend, options, notes)
                                      : read_sheet_maze(lines, separator, legend, options, notes);
}

/// Whether the sides would do as the next waypoints of these rows.
bool could_be_waypoints(const SizeLine& size, const GridRows& rows) {
  return std::ranges::all_of(size.sides, [&](int side) {
    const auto has_previous = [&](const std::string& row) {
      return row.find(static_cast<char>('0' + side - 1)) != std::string::npos;
    };
    return side == 1 || (side <= 9 && std::ranges::any_of(rows, has_previous));
  });
}

/// The grid below a size line; none unless that line gives its size, or could be no row.
std::optional<GridRows> read_below_size(const SizeLine& size, const Lines& lines, const Legend& legend,
                                        const ReadOptions& options, Notes& notes) {
  const Lines below(lines.begin() + static_cast<std::ptrdiff_t>(size.end), lines.end());
  Notes own;
  for (std::size_t index = 0; index < size.end; ++index) {
    if (!trim(lines[index].text).empty()) note_skipped(lines[index], own);
  }
  GridRows rows;
  try {
    rows = read_text_or_sheet(below, legend, options, own);
  } catch (const InputError&) {
    const auto written =
        std::ranges::count_if(below, [](const Line& line) { return !trim(line.text).empty(); });
    if (std::ranges::find(size.sides, written) != size.sides.end()) throw;
    return std::nullopt;
  }
  const Size cells = {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
  const Size rooms = {cells.width / 2,
                      cells.height / 2};  // which generators count, without the walls between
  const bool no_row = lines[size.begin].text.find('x') != std::string_view::npos && !legend.own("x");
  const bool fits =
      no_row || size.fits(cells) || (cells.width % 2 == 1 && cells.height % 2 == 1 && size.fits(rooms));
  if (!fits || (size.sides.size() == 1 && could_be_waypoints(size, rows))) return std::nullopt;
  notes.insert(notes.end(), own.begin(), own.end());
  return rows;
}

}  // namespace

GridRows read_value_rows(const RowSource& for_each_row, const ReadOptions& options, Notes& notes) {
  const Legend legend = legend_of(options);
  FieldDecoder decoder(legend);
  Drawing drawing = {.sheet = true};
  for_each_row([&](const ArrayRow& row) { drawing.rows.push_back({row.line, decoder.decode(row.fields)}); });
  if (options.columns) drawing.keep_columns(*options.columns);
  // The keys are wanted only for a question, which a few rows settle.
  std::vector<Fields> keys(drawing.rows.size());
  std::size_t index = 0;
  int wanted = 200;
  if (drawing.has({&unknown_symbol, 1})) {
    for_each_row([&](const ArrayRow& row) {
      std::string& symbols = drawing.rows[index].symbols;
      if (symbols.find(unknown_symbol) != std::string::npos)
        wanted-- > 0 ? void(keys[index] = row.fields)
                     : void(std::ranges::replace(symbols, unknown_symbol, ' '));
      ++index;
    });
  }
  settle_symbols(drawing, unknown_keys(drawing, [&](std::size_t row) { return keys[row]; }), legend, notes);
  return finish_drawing(std::move(drawing), legend);
}

GridRows read_drawn_maze(std::string_view file, const ReadOptions& options, Notes& notes) {
  const Legend legend = legend_of(options);
  if (const std::optional<Line> array = find_array(file, options);
      array && !legend.own(array->text.substr(0, 1)))
    return read_value_rows([&](const auto& visit) { for_each_array_row(*array, notes, visit); }, options,
                           notes);
  Lines lines = content_lines(file, options);
  if (std::optional<GridRows> rows = read_thin_drawing(lines, legend, notes)) return std::move(*rows);
  if (std::ranges::count(options.rules, RuleValue{"grid", "hex"}) > 0)
    lines = without_hex_indentation(std::move(lines));
  refuse_moving_ai_scenario(lines);
  if (is_moving_ai_map(lines)) return read_moving_ai_map(lines, legend, notes);
  if (const std::optional<SizeLine> size = options.lines ? std::nullopt : find_size_line(lines)) {
    if (std::optional<GridRows> rows = read_below_size(*size, lines, legend, options, notes))
      return std::move(*rows);
  }
  return read_text_or_sheet(lines, legend, options, notes);
}

}  // namespace longmaze
