// The lines of a file that may hold a grid, and the fields of those lines.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/formats/read_options.hpp"

namespace longmaze {

struct Line {
  int number = 0;  // from 1
  std::string_view text;
};
using Lines = std::vector<Line>;
using Fields = std::vector<std::string>;

/// Takes the first line off `text`.
std::string_view take_line(std::string_view& text);

/// The inside of the text's code fence if it has one, and otherwise all of it. --lines overrules fences.
std::string_view fenced_text(std::string_view text, const ReadOptions& options);

/// The lines that --lines names, or else those of `fenced_text`. They may end in LF, CRLF or CR.
/// Throws InputError if all are blank, or if there are more than any board needs.
Lines content_lines(std::string_view text, const ReadOptions& options);

/// Whether three letters stand in a row, as in a title.
bool has_word(std::string_view text);

/// A spreadsheet's rows: as RFC 4180 has it, a quoted field may go on over several lines.
Lines sheet_records(const Lines& lines, Separator separator);

/// As people see them.
Fields characters_of(std::string_view text);

const Line& line_numbered(const Lines& lines, int number);

/// A spreadsheet row's fields, without their quotes and the blanks around them. `Separator::space` takes any
/// run of blanks. Throws InputError if there are more than any board needs.
Fields fields_of(const Line& line, Separator separator);

/// Throws InputError if a grid of that many rows and columns is past the limit.
void require_grid_within_limits(std::size_t rows, std::size_t columns);

/// Throws the question about a line that `--lines` or `--columns` settles.
[[noreturn]] void ask_for_range(std::string_view option, int line, std::string_view doubt);

/// Tells the user that a line was taken for a title or a remark.
void note_skipped(const Line& line, Notes& notes);

}  // namespace longmaze
