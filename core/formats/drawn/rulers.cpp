#include "core/formats/drawn/rulers.hpp"

#include <algorithm>
#include <functional>

#include "core/formats/drawn/symbols.hpp"
#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

using NumberedRows = std::vector<DrawnRow*>;

NumberedRows written_rows(Drawing& drawing) {
  NumberedRows rows;
  for (DrawnRow& row : drawing.rows) {
    if (!row.blank()) rows.push_back(&row);
  }
  return rows;
}

/// The digits of a line that holds nothing else but blanks; otherwise none.
std::string digits_alone(std::string_view text) {
  if (text.find_first_not_of("0123456789 ") != std::string_view::npos) return {};
  std::string digits(text);
  std::erase(digits, ' ');
  return digits;
}

/// Whether a line holds nothing but column numbers that count up: "0123456789012" or "1  2  3".
bool is_ruler(std::string_view text) {
  const std::string digits = digits_alone(text);
  if (digits.size() < 2 || digits.front() > '1') return false;
  const auto breaks_cycle = [](char one, char next) { return (one - '0' + 1) % 10 != next - '0'; };
  if (std::ranges::adjacent_find(digits, breaks_cycle) == digits.end()) return true;
  std::vector<double> numbers;
  for (const std::string_view word : split(text, ' ')) {
    if (!word.empty()) numbers.push_back(to_number(word).value_or(0));
  }
  return numbers.size() > 2 && numbers[0] <= 1 && numbers.back() >= 10 &&
         std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end();
}

/// The line of tens that goes with a ruler of single digits.
bool is_tens_line(std::string_view text) {
  const std::string digits = digits_alone(text);
  return !digits.empty() && std::ranges::is_sorted(digits) && digits.back() != '0';
}

struct Numbering {
  int first;
  int step;
  enum { whole, last_digit, padded } style;

  std::string label(int index, int count) const {
    const int number = first + step * index;
    const std::size_t digits = std::to_string(std::max(first, first + step * (count - 1))).size();
    return fmt::format("{:0{}}", style == last_digit ? number % 10 : number,
                       style == padded ? std::max<std::size_t>(2, digits) : 1);
  }
};

/// The rows' numbers, if every row starts with its own, or ends with it after a gap.
std::vector<std::string> row_labels(const NumberedRows& rows, bool left) {
  const int count = static_cast<int>(rows.size());
  for (const auto style : {Numbering::padded, Numbering::whole, Numbering::last_digit}) {
    for (const Numbering numbering :
         {Numbering{0, 1, style}, {1, 1, style}, {count, -1, style}, {count - 1, -1, style}}) {
      std::vector<std::string> labels;
      for (const DrawnRow* row : rows) {
        std::string label = numbering.label(static_cast<int>(labels.size()), count);
        if (!(left ? trim(row->symbols).starts_with(label) : trim(row->symbols).ends_with(' ' + label)))
          break;
        labels.push_back(std::move(label));
      }
      if (labels.size() == rows.size()) return labels;
    }
  }
  return {};
}

/// Whether a gap sets the numbers apart from cells that have no gaps between them.
bool stand_apart(const NumberedRows& rows, bool left) {
  return std::ranges::all_of(rows, [&](const DrawnRow* row) {
    const std::string_view text = trim(row->symbols);
    return text.size() > 3 && text[left ? 1 : text.size() - 2] == ' ' &&
           text[left ? 3 : text.size() - 4] != ' ';
  });
}

bool are_row_numbers(const Drawing& drawing, const NumberedRows& rows, bool left, const Legend& legend) {
  const std::vector<std::string> labels = row_labels(rows, left);
  const bool doubtful = labels.size() <= 10 && could_be_cells(join(labels, ""), drawing, legend);
  if (labels.empty() || (labels.size() < 3 && !drawing.has(".#"))) return false;
  if (!doubtful || (drawing.has(".") && stand_apart(rows, left))) return true;
  if (labels.size() < 3) return false;
  ask_for_range("columns", rows.front()->line, "the digits down an edge may be row numbers or cells");
}

void cut_left_labels(Drawing& drawing, const NumberedRows& rows) {
  const std::vector<std::string> labels = row_labels(rows, true);
  std::vector<std::size_t> ends(labels.size());
  for (std::size_t index = 0; index < labels.size(); ++index) {
    ends[index] = rows[index]->symbols.find_first_not_of(' ') + labels[index].size();
  }
  // Numbers of unequal length either leave the rows in line, or push the later ones to the right.
  const std::size_t last_end = std::ranges::max(ends);
  const auto first_cell = [&](std::size_t index) {
    return rows[index]->symbols.find_first_not_of(' ', ends[index]);
  };
  bool in_line = true;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    in_line = in_line && (ends[index] == last_end || first_cell(index) > last_end);
  }
  if (drawing.has(".") && first_cell(0) - ends.front() == first_cell(rows.size() - 1) - ends.back())
    in_line = false;
  std::size_t gap = std::string::npos;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    rows[index]->symbols.erase(0, in_line ? last_end : ends[index]);
    gap = std::min(gap, rows[index]->symbols.find_first_not_of(' '));
  }
  drawing.columns_cut += static_cast<int>(last_end);
  // Where blanks are the floor, only the first is surely the gap.
  drawing.cut_left(gap == 0 ? 0 : 1);
}

}  // namespace

std::string strip_rulers(Drawing& drawing, const Legend& legend) {
  std::string ruler;
  for (const bool top : {true, false}) {
    NumberedRows rows = written_rows(drawing);
    if (!top) std::ranges::reverse(rows);
    const bool tens_first = rows.size() > 2 && is_tens_line(rows[0]->symbols) && is_ruler(rows[1]->symbols) &&
                            digits_alone(rows[1]->symbols).size() >= 10;
    const std::size_t at = tens_first ? 1 : 0;
    if (rows.size() < 2 || !is_ruler(rows[at]->symbols)) continue;
    const std::string digits = digits_alone(rows[at]->symbols);
    if (digits == "01" && !drawing.has(".#")) continue;
    const bool labelled = !ruler.empty() || !row_labels({rows.begin() + 1, rows.end()}, true).empty() ||
                          (rows.size() > 2 && !row_labels({rows.begin() + 1, rows.end() - 1}, true).empty());
    if (could_be_cells(digits, drawing, legend) && !(labelled && rows.size() > 3)) {
      if (digits.size() < 3) continue;
      ask_for_range("lines", rows[at]->line, "these digits may be column numbers or cells");
    }
    const bool tens_last = !top && !tens_first && digits.size() >= 10 && rows.size() > 2 &&
                           is_tens_line(rows[1]->symbols) && drawing.has(".#");
    ruler = rows[at]->symbols;
    const int inner = rows[tens_last ? 1 : at]->line;
    std::erase_if(drawing.rows,
                  [&](const DrawnRow& row) { return top ? row.line <= inner : row.line >= inner; });
  }
  return ruler;
}

std::optional<TextRange> ruled_columns(const Drawing& drawing, std::string_view ruler) {
  const std::size_t begin = ruler.find_first_not_of(' ');
  const std::size_t width = trim(ruler).size();
  if (width == 0 || digits_alone(ruler).size() != width || drawing.has(".") || !drawing.has("#"))
    return std::nullopt;
  for (const DrawnRow& row : drawing.rows) {
    // Beside the grid there may be row numbers, but no cells.
    const std::string_view symbols = row.symbols;
    constexpr std::string_view beside = "0123456789 ";
    if (symbols.find_first_not_of(beside) < begin || symbols.find_last_not_of(beside) + 1 > begin + width ||
        symbols.find_first_of("0123456789", begin) < begin + width) {
      return std::nullopt;
    }
  }
  return TextRange{static_cast<int>(begin + 1), static_cast<int>(begin + width)};
}

void strip_row_numbers(Drawing& drawing, bool ruled, const Legend& legend) {
  const NumberedRows rows = written_rows(drawing);
  if (rows.empty()) return;
  const bool left = ruled ? !row_labels(rows, true).empty() && (rows.size() > 2 || drawing.has(".#"))
                          : are_row_numbers(drawing, rows, true, legend);
  if (left || ruled || are_row_numbers(drawing, rows, false, legend)) {
    const std::vector<std::string> labels = row_labels(rows, false);
    for (std::size_t index = 0; index < labels.size(); ++index) {
      std::string& symbols = rows[index]->symbols;
      symbols.resize(symbols.find_last_not_of(' ') - labels[index].size());
    }
  }
  if (left && !row_labels(rows, true).empty()) cut_left_labels(drawing, rows);
}

}  // namespace longmaze
