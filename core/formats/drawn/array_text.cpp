#include "core/formats/drawn/array_text.hpp"

#include <algorithm>

#include "core/formats/encoding.hpp"
#include "core/model/grid.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

class ArrayScanner {
 public:
  explicit ArrayScanner(const Line& array) : rest_(array.text), line_(array.number) {}

  int line() const { return line_; }
  std::string_view rest() const { return rest_; }

  /// Passes blanks, commas and comments. Returns whether one of `characters` follows.
  bool comes(std::string_view characters) {
    while (!rest_.empty()) {
      if (rest_[0] == '#' || (rest_[0] == '/' && rest_.starts_with("//"))) {
        rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
        continue;
      }
      if (rest_[0] > ' ' ? rest_[0] != ',' : rest_[0] < 0)
        return characters.find(rest_[0]) != std::string_view::npos;
      line_ += rest_[0] == '\n' || (rest_[0] == '\r' && !rest_.starts_with("\r\n")) ? 1 : 0;
      rest_.remove_prefix(1);
    }
    return false;
  }

  bool take(std::string_view characters) {
    const bool found = comes(characters);
    if (found) rest_.remove_prefix(1);
    return found;
  }

  std::string_view take_value() {
    const bool quoted = comes(quotes);
    if (rest_.empty()) throw InputError("line {}: the array is cut short", line_);
    if (comes(openers)) throw InputError("line {}: the array has more than two dimensions", line_);
    const std::size_t end = quoted ? rest_.find(rest_[0], 1) : rest_.find_first_of(" ,]\r\n\t)}", 1);
    if (end == std::string_view::npos) throw InputError("line {}: the array is cut short", line_);
    const std::string_view value = quoted ? rest_.substr(1, end - 1) : rest_.substr(0, end);
    if (!quoted && value == "...") {
      throw InputError(
          "line {}: numpy left values out; print all with numpy.set_printoptions(threshold=sys.maxsize)",
          line_);
    }
    rest_.remove_prefix(end + (quoted ? 1 : 0));
    return value;
  }

  ArrayRow take_row() {
    const bool string = comes(quotes);
    ArrayRow row = {line_};
    if (string) {
      const std::string_view text = take_value();
      require_grid_within_limits(0, text.size() / 16);
      row.fields = characters_of(text);
    } else if (take(openers)) {
      while (!take(closers)) {
        row.fields.emplace_back(take_value());
        require_grid_within_limits(0, row.fields.size());
      }
    } else {
      const std::string_view value = take_value();
      throw InputError("line {}: expected a row in brackets or quotes, not '{}'", line_, excerpt(value));
    }
    return row;
  }

  static constexpr std::string_view openers = "[({";
  static constexpr std::string_view closers = "])}";
  static constexpr std::string_view quotes = "\"'";

 private:
  std::string_view rest_;
  int line_;
};

/// Whether rows in brackets follow each other without brackets around them all, as a loop prints them.
bool has_bare_rows(std::string_view text) {
  const std::size_t end = text.find_first_of("\r\n");
  if (!text.starts_with('[') || end == std::string_view::npos) return false;
  const std::string_view first = trim(text.substr(1, end - 1));
  return (first.ends_with(']') || first.ends_with("],")) && first.find('[') == std::string_view::npos &&
         trim(text.substr(end)).starts_with('[');
}

bool opens_array(std::string_view text) {
  ArrayScanner scanner({1, text.substr(0, 10'000)});
  return scanner.take(ArrayScanner::openers) &&
         (scanner.comes(text.starts_with('[') ? "[(" : text.substr(0, 1)) ||
          scanner.comes(ArrayScanner::quotes) || has_bare_rows(text));
}

}  // namespace

std::optional<Line> find_array(std::string_view file, const ReadOptions& options) {
  std::string_view text = fenced_text(file, options);
  if (options.lines) {
    const Lines lines = content_lines(file, options);
    text = {lines.front().text.begin(), lines.back().text.end()};
  }
  const std::string_view head = text.substr(0, 2000);
  for (std::size_t at = head.find_first_of(ArrayScanner::openers); at != std::string_view::npos;
       at = head.find_first_of(ArrayScanner::openers, at + 1)) {
    const std::size_t before = head.substr(0, at).find_last_not_of(" \t");
    const bool placed = before == std::string_view::npos ||
                        std::string_view("\r\n=(:]").find(head[before]) != std::string_view::npos;
    if (!placed || !opens_array(text.substr(at))) continue;
    const auto above = std::count(file.begin(), text.begin() + at, '\n');
    return Line{static_cast<int>(1 + above), text.substr(at)};
  }
  return std::nullopt;
}

void for_each_array_row(const Line& array, Notes& notes, const std::function<void(const ArrayRow&)>& visit) {
  ArrayScanner scanner(array);
  const bool bare = has_bare_rows(array.text);
  if (!bare) scanner.take(ArrayScanner::openers);
  std::size_t rows = 0;
  std::size_t width = 0;
  while (bare ? scanner.comes("[") : !scanner.take(ArrayScanner::closers)) {
    const ArrayRow row = scanner.take_row();
    require_grid_within_limits(++rows, row.fields.size());
    if (rows == 1) width = row.fields.size();
    if (row.fields.size() != width) {
      throw InputError("line {}: row {} has {}, but row 0 has {}", row.line, rows - 1,
                       counted(std::ssize(row.fields), "value"), width);
    }
    visit(row);
  }
  if (width == 0) throw InputError("line {}: the array is empty", array.number);
  // The last line may go on as code, such as ", dtype=int)".
  if (trim(scanner.rest()).empty()) return;
  const int above = scanner.line() - 1;
  if (const std::optional<Line> second = find_array(scanner.rest(), {}))
    ask_for_range("lines", above + second->number, "a second array");
  for (Line line : content_lines(scanner.rest(), {})) {
    line.number += above;
    if ((bare || line.number > scanner.line()) &&
        line.text.find_first_not_of(" \t);") != std::string_view::npos)
      note_skipped(line, notes);
  }
}

}  // namespace longmaze
