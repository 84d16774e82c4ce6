#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "core/formats/boards/amounts.hpp"
#include "core/formats/boards/board.hpp"
#include "core/formats/drawn/array_text.hpp"
#include "core/formats/drawn/size_line.hpp"
#include "core/formats/encoding.hpp"
#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// The first of tab, semicolon and comma that most lines of numbers hold; otherwise blanks.
Separator board_separator(const Lines& lines) {
  std::vector<std::string_view> samples;
  for (const Line& line : lines) {
    const std::string_view text = trim(line.text).substr(0, 1000);
    if (samples.size() < 100 && std::ranges::any_of(text, is_digit)) samples.push_back(text);
  }
  if (!std::ranges::all_of(samples, has_word)) std::erase_if(samples, has_word);
  for (const Separator separator : {Separator::tab, Separator::semicolon, Separator::comma}) {
    const auto holders = std::ranges::count_if(samples, [&](std::string_view text) {
      return text.find(static_cast<char>(separator)) != std::string_view::npos;
    });
    if (2 * holders > std::ssize(samples)) return separator;
  }
  return Separator::space;
}

bool is_amount(std::string_view field) { return parse_amount(field, '.') || parse_amount(field, ','); }

/// Whether the fields count up from 0 or 1.
bool are_indices(std::span<const std::string> fields) {
  for (std::size_t index = 0; index < fields.size(); ++index) {
    if (fields[index] != std::to_string(index + (fields[0] == "0" ? 0 : 1))) return false;
  }
  return fields.size() > 1;
}

/// As numbers of rows, years and lanes do.
bool rise_evenly(const Fields& fields) {
  std::vector<double> steps(fields.size());
  std::ranges::transform(fields, steps.begin(),
                         [](const std::string& field) { return to_number(field).value_or(NAN); });
  std::adjacent_difference(steps.begin(), steps.end(), steps.begin());
  return are_indices(fields) ||
         (steps.size() > 2 && steps[1] > 0 &&
          std::ranges::count(steps.begin() + 1, steps.end(), steps[1]) == std::ssize(steps) - 1);
}

/// Whether the other headings form a series, such as A B C or "Week 1" "Week 2", which the first is no part
/// of.
bool is_odd_one_out(const Fields& headings) {
  const auto stem = [](const std::string& heading) {
    return heading.size() == 1 ? "" : heading.substr(0, heading.find_last_not_of("0123456789") + 1);
  };
  return headings.size() > 2 && stem(headings[0]) != stem(headings[1]) &&
         std::ranges::count(headings, stem(headings[1]), stem) == std::ssize(headings) - 1;
}

double square_value(int line, std::size_t column, std::string_view field, char mark) {
  const std::optional<double> number = parse_amount(field, mark);
  if (number && std::abs(*number) <= largest_profit) return *number;
  const std::string place = fmt::format("line {}, column {}", line, column + 1);
  if (number) throw InputError("{}: {} is past the limit of {:g}", place, excerpt(field), largest_profit);
  if (field.empty()) throw InputError("{}: the square is empty; write 0 if it earns nothing", place);
  throw InputError(
      "{}: '{}' is not a number; mend it, or check --separator, --decimal, --lines and --columns", place,
      excerpt(field));
}

ProfitBoard read_array_board(const Line& array, Notes& notes) {
  ProfitBoard board;
  for_each_array_row(array, notes, [&](const ArrayRow& row) {
    board.size = {static_cast<int>(row.fields.size()), board.size.height + 1};
    for (std::size_t column = 0; column < row.fields.size(); ++column)
      board.values.push_back(square_value(row.line, column, row.fields[column], '.'));
  });
  return board;
}

/// Only JSON can give a square three profits, or null.
bool is_json_board(std::string_view text) {
  std::string head(text.substr(0, 200));
  std::erase_if(head, [](char byte) { return byte >= 0 && byte <= ' '; });
  return (head.starts_with('{') && !head.starts_with("{{")) || head.starts_with("[[[") ||
         head.starts_with("[[null");
}

class BoardGridReader {
 public:
  BoardGridReader(const Lines& lines, const ReadOptions& options, Notes& notes)
      : options_(options), notes_(notes), separator_(options.separator.value_or(board_separator(lines))) {
    lines_ = sheet_records(lines, separator_);
    std::erase_if(lines_, [](const Line& line) {
      return line.text.find_first_not_of(" \t,;\"") == std::string_view::npos;
    });
    if (lines_.size() > largest_side + 100) require_grid_within_limits(lines_.size(), 0);
    if (!options.lines) {
      strip_size_line();
      strip_titles();
      strip_numeric_header();
    }
    if (lines_.empty()) throw InputError("no line holds a row of numbers");
    if (options.columns) first_column_ = options.columns->first - 1;
    if (!options.columns) strip_labels();
  }

  ProfitBoard read() const {
    ProfitBoard board{{static_cast<int>(fields(lines_.front()).size()), static_cast<int>(lines_.size())}};
    require_grid_within_limits(board.size.height, board.size.width);
    if (board.size.width == 0)
      throw InputError("line {} has no numbers in those columns", lines_.front().number);
    const char mark = options_.decimal_mark ? *options_.decimal_mark : decimal_mark();
    board.values.reserve(board.size.cells());
    for (const Line& line : lines_) {
      const Fields row = fields(line);
      if (std::ssize(row) != board.size.width) {
        throw InputError(
            "line {} has {}, but line {} has {}; fill every square, or check --separator and --lines",
            line.number, counted(std::ssize(row), "value"), lines_.front().number, board.size.width);
      }
      for (std::size_t column = 0; column < row.size(); ++column)
        board.values.push_back(square_value(line.number, first_column_ + column, row[column], mark));
    }
    return board;
  }

 private:
  Fields all_fields(const Line& line) const {
    Fields row = fields_of(line, separator_);
    while (!row.empty() && row.back().empty()) row.pop_back();
    return row;
  }

  Fields fields(const Line& line) const {
    Fields row = all_fields(line);
    if (options_.columns && std::ssize(row) > options_.columns->last) row.resize(options_.columns->last);
    row.erase(row.begin(), row.begin() + std::min<std::ptrdiff_t>(first_column_, std::ssize(row)));
    return row;
  }

  /// A line is a title if it has no number, or if it starts with a word and is not as wide as the board.
  bool is_title(const Line& line, std::size_t width) const {
    const Fields row = all_fields(line);
    const auto is_placeholder = [](std::string_view field) {
      return field.starts_with("#N") || lower_case(field) == "nan" || lower_case(field) == "n/a" ||
             lower_case(field) == "inf";
    };
    if (std::ranges::any_of(row, is_placeholder)) return false;
    return std::ranges::none_of(row, is_amount) || (has_word(row[0]) && row.size() != width) ||
           (row[0] == "#" && separator_ == Separator::space);
  }

  void strip_titles() {
    if (lines_.empty()) return;
    const auto wordless = std::ranges::find_if(lines_, [](const Line& line) {
      return !has_word(line.text) && std::ranges::any_of(line.text, is_digit);
    });
    const std::size_t width = all_fields(wordless == lines_.end() ? lines_.back() : *wordless).size();
    const auto title = [&](const Line& line) { return is_title(line, width); };
    const auto first = std::ranges::find_if_not(lines_, title);
    for (auto line = lines_.begin(); line != first; ++line) note_skipped(*line, notes_);
    headed_ = first != lines_.begin() && all_fields(first[-1]).size() == width;
    if (headed_ && width > 1) {
      const Fields headings = all_fields(first[-1]);
      unnamed_corner_ = headings[0].empty();
      has_odd_heading_ = is_odd_one_out(headings);
    }
    lines_.erase(lines_.begin(), first);
    while (!lines_.empty() && title(lines_.back()) && all_fields(lines_.back()).size() != width) {
      note_skipped(lines_.back(), notes_);
      lines_.pop_back();
    }
  }

  void strip_size_line() {
    const std::optional<SizeLine> size = find_size_line(lines_);
    if (!size) return;
    const auto below = lines_.begin() + static_cast<std::ptrdiff_t>(size->end);
    const auto end = std::find_if(below, lines_.end(), [](const Line& line) { return has_word(line.text); });
    const std::size_t width = all_fields(*below).size();
    if (end - below < 2 || !size->fits({static_cast<int>(width), static_cast<int>(end - below)})) return;
    if (const Fields top = all_fields(below[-1]); top.size() == width && is_amount(top[0])) {
      if (size->sides.size() == 1 && size->sides[0] != end - below) return;
      throw InputError(
          "line {0} may be the board's size or its first row; add --lines {1}-{2} to skip it, or --lines "
          "{0}-{2} to count it",
          lines_[size->begin].number, below->number, end[-1].number);
    }
    for (auto line = lines_.begin(); line != below; ++line) note_skipped(*line, notes_);
    lines_.erase(lines_.begin(), below);
  }

  /// Removes a line that numbers the columns.
  void strip_numeric_header() {
    if (lines_.size() < 2) return;

    const Fields top = all_fields(lines_[0]);
    const Fields next = all_fields(lines_[1]);
    const bool corner = top.size() > 1 && !is_amount(top[0]) && !next.empty() && !next[0].empty() &&
                        are_indices(std::span(top).subspan(1)) &&
                        (top[0].empty() || (is_amount(next[0]) && are_indices(column_of(0, 1))));
    if (corner || (separator_ == Separator::space && are_indices(top) && top.size() + 1 == next.size())) {
      lines_.erase(lines_.begin());
      headed_ = unnamed_corner_ = true;
    } else if (top.size() > 2 && top[0] == "0" && are_indices(top)) {
      notes_.push_back(
          fmt::format("line {} was read as the first row; if it numbers the columns, add --lines {}-{}",
                      lines_[0].number, lines_[1].number, lines_.back().number));
    }
  }

  Fields column_of(std::size_t column, std::size_t from_line = 0) const {
    Fields values;
    for (const Line& line : std::span(lines_).subspan(from_line)) {
      const Fields row = all_fields(line);
      values.push_back(column < row.size() ? row[column] : "");
    }
    return values;
  }

  void strip_labels() {
    const Fields top = all_fields(lines_.front());
    const auto written = std::ranges::find_if(top, [](std::string_view field) { return !field.empty(); });
    const std::size_t margin = written - top.begin();
    // An empty square in the first row is no margin unless the whole column is empty.
    while (first_column_ < margin && first_column_ < 20 &&
           std::ranges::all_of(column_of(first_column_), &std::string::empty))
      ++first_column_;
    if (written == top.end() || written + 1 == top.end() || (is_amount(*written) && !headed_)) return;
    const Fields labels = column_of(first_column_);
    if (std::ranges::none_of(labels, is_amount) || (unnamed_corner_ && are_indices(labels))) {
      if (lower_case(labels.back()).starts_with("total")) {
        throw InputError("line {} holds totals; name the board's lines with --lines FIRST-LAST",
                         lines_.back().number);
      }
      notes_.push_back(fmt::format("column {} names the rows and was skipped", ++first_column_));
    } else if (headed_ && (has_odd_heading_ || rise_evenly(labels))) {
      throw InputError(
          "line {0}: the first column may hold labels or profits; add --columns {1}-{2} to skip it, "
          "or --columns {3}-{2} to count it",
          lines_.front().number, first_column_ + 2, top.size(), first_column_ + 1);
    }
  }

  /// The first number that can be read in only one way settles the mark for all.
  char decimal_mark() const {
    std::optional<std::pair<int, std::string>> doubtful;
    for (const Line& line : lines_) {
      if (line.text.find_first_of(separator_ == Separator::comma ? ".\"" : ".,") == std::string_view::npos)
        continue;
      for (const std::string_view field : fields(line)) {
        const std::optional<double> with_point = parse_amount(field, '.');
        const std::optional<double> with_comma = parse_amount(field, ',');
        if (with_point.has_value() != with_comma.has_value()) return with_point ? '.' : ',';
        // Semicolons come from places where 1.200 is twelve hundred; elsewhere a point is taken as it stands.
        const bool usual = separator_ != Separator::semicolon && field.find(',') == std::string_view::npos;
        if (with_point != with_comma && !usual && !doubtful) doubtful.emplace(line.number, field);
      }
    }
    if (!doubtful) return '.';
    throw InputError(
        "line {}: the mark in {} may be decimal or group thousands; add --decimal point or --decimal comma",
        doubtful->first, excerpt(doubtful->second));
  }

  Lines lines_;
  const ReadOptions& options_;
  Notes& notes_;
  Separator separator_;
  bool headed_ = false;           // a line names the columns
  bool unnamed_corner_ = false;   // and gives the first one no name
  bool has_odd_heading_ = false;  // or one unlike the others
  std::size_t first_column_ = 0;
};

}  // namespace

ProfitBoard parse_profit_board(std::string_view text, const ReadOptions& options, Notes& notes) {
  const std::string_view content = trim(fenced_text(text, options));
  if (is_json_board(content)) return parse_json_board(content);
  if (const std::optional<Line> array = find_array(text, options)) return read_array_board(*array, notes);
  return BoardGridReader(content_lines(text, options), options, notes).read();
}

}  // namespace longmaze
