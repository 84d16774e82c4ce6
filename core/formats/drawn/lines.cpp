#include "core/formats/drawn/lines.hpp"

#include <csv.h>

#include <algorithm>

#include "core/formats/encoding.hpp"
#include "core/model/grid.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// Room for titles, rulers, and a blank line after every row.
constexpr int most_lines = 3 * largest_side;

/// Room for a row of long numbers.
constexpr std::size_t longest_line = 1 << 20;

bool is_code_fence(std::string_view line) { return trim(line).starts_with("```") || trim(line) == "~~~"; }

class RecordParser {
 public:
  explicit RecordParser(Separator separator) {
    csv_init(&parser_, CSV_REPALL_NL);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
  }
  RecordParser(const RecordParser&) = delete;
  RecordParser& operator=(const RecordParser&) = delete;
  ~RecordParser() { csv_free(&parser_); }

  /// Returns whether the record ends with this line.
  bool take_line(std::string_view text) {
    const auto on_field = [](void* field, std::size_t size, void* self) {
      static_cast<RecordParser*>(self)->fields.emplace_back(trim({static_cast<const char*>(field), size}));
    };
    const auto on_end = [](int /*ending*/, void* self) {
      static_cast<RecordParser*>(self)->has_ended_ = true;
    };
    has_ended_ = false;
    for (const std::string_view part : {text, std::string_view("\n")})
      csv_parse(&parser_, part.data(), part.size(), on_field, on_end, this);
    return has_ended_;
  }

  Fields fields;

 private:
  csv_parser parser_{};
  bool has_ended_ = false;
};

}  // namespace

std::string_view take_line(std::string_view& text) {
  const std::string_view line =
      text.substr(0, std::ranges::find_first_of(text, std::string_view("\r\n")) - text.begin());
  text.remove_prefix(line.size());
  for (const std::string_view ending : {"\n", "\r\n", "\r\r\n", "\r"}) {
    if (!text.starts_with(ending)) continue;
    text.remove_prefix(ending.size());
    break;
  }
  return line;
}

std::string_view fenced_text(std::string_view text, const ReadOptions& options) {
  if (options.lines) return text;
  std::string_view inside = text;
  std::string_view rest = text;
  int fences = 0;
  for (int number = 1; !rest.empty() && number <= most_lines; ++number) {
    const std::string_view line = take_line(rest);
    if (line.size() > longest_line) break;
    if (!is_code_fence(line)) continue;
    if (++fences == 1) inside = rest;
    if (fences == 2) inside = inside.substr(0, line.data() - inside.data());
    if (fences == 3) ask_for_range("lines", number, "a second code block");
  }
  // A lone fence at the end closes a block whose first line was not copied.
  if (fences == 1 && trim(inside).empty()) return text.substr(0, text.find_last_not_of("`~ \r\n") + 1);
  return inside;
}

Lines content_lines(std::string_view text, const ReadOptions& options) {
  std::string_view rest = fenced_text(text, options);
  int number = 0;
  for (std::string_view above = text.substr(0, rest.data() - text.data()); !above.empty(); take_line(above))
    ++number;
  Lines lines;
  while (!rest.empty() && (!options.lines || number < options.lines->last)) {
    const Line line{++number, take_line(rest)};
    if (line.text.size() > longest_line) {
      throw InputError("line {}: longer than any row; a board has at most {} columns", number, largest_side);
    }
    if (!options.lines || number >= options.lines->first) lines.push_back(line);
    if (lines.size() > most_lines) {
      throw InputError("over {} lines, but a board has at most {} rows", most_lines, largest_side);
    }
  }
  if (options.lines && number < options.lines->last) {
    throw InputError("--lines: the file has only {}", counted(number, "line"));
  }
  if (std::ranges::all_of(lines, [](const Line& line) { return trim(line.text).empty(); })) {
    throw InputError("{} empty", options.lines ? "--lines: those lines are" : "the file is");
  }
  return lines;
}

bool has_word(std::string_view text) {
  text = text.substr(0, 200);
  const auto both_letters = [](char byte, bool) { return is_letter(byte); };
  return std::search_n(text.begin(), text.end(), 3, true, both_letters) != text.end();
}

Lines sheet_records(const Lines& lines, Separator separator) {
  Lines records;
  RecordParser parser(separator);
  bool inside = false;
  for (const Line& line : lines) {
    if (inside) {
      records.back().text = {records.back().text.begin(), line.text.end()};
    } else {
      records.push_back(line);
    }
    if (line.text.find('"') != std::string_view::npos) inside = !parser.take_line(line.text);
    parser.fields.clear();
  }
  if (inside) throw InputError("line {}: a quote is not closed", records.back().number);
  return records;
}

Fields characters_of(std::string_view text) {
  Fields characters;
  for (; !text.empty(); text.remove_prefix(characters.back().size()))
    characters.emplace_back(first_grapheme(text));
  return characters;
}

const Line& line_numbered(const Lines& lines, int number) {
  return *std::ranges::lower_bound(lines, number, {}, &Line::number);
}

Fields fields_of(const Line& line, Separator separator) {
  std::string text(line.text);
  if (separator == Separator::space) std::ranges::replace(text, '\t', ' ');
  RecordParser parser(separator);
  parser.take_line(text);
  if (separator == Separator::space) std::erase(parser.fields, "");
  if (parser.fields.empty()) parser.fields.emplace_back();
  if (parser.fields.size() > largest_side + 2)
    throw InputError("line {}: more cells than the limit of {}", line.number, largest_side);
  return std::move(parser.fields);
}

void require_grid_within_limits(std::size_t rows, std::size_t columns) {
  if (rows > largest_side || columns > largest_side) {
    throw InputError("the grid has more {} than the limit of {}", rows > largest_side ? "rows" : "columns",
                     largest_side);
  }
}

void ask_for_range(std::string_view option, int line, std::string_view doubt) {
  throw InputError("line {0}: {1}; name the grid's {2} with --{2} FIRST-LAST", line, doubt, option);
}

void note_skipped(const Line& line, Notes& notes) {
  constexpr std::size_t most_notes = 5;
  if (notes.size() >= most_notes) return;
  notes.push_back(
      fmt::format("line {} is no row and was skipped: {}", line.number, excerpt(trim(line.text))));
}

}  // namespace longmaze
