// What a user can say about a file whose content alone is ambiguous.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/formats/rules.hpp"

namespace longmaze {

/// Lines or columns as an editor counts them: from 1, both ends included.
struct TextRange {
  int first = 1;
  int last = 1;

  int count() const { return last - first + 1; }
};

enum class Separator : char { none = 0, comma = ',', semicolon = ';', tab = '\t', space = ' ' };

struct ReadOptions {
  std::string legend;                  // "X=rock,o=open"
  std::optional<TextRange> lines;      // exactly these lines are the grid's rows
  std::optional<TextRange> columns;    // exactly these characters, or fields, of each line are its cells
  std::optional<Separator> separator;  // `none`: a text maze
  std::optional<int> cell_width;       // the characters or pixels that one cell takes
  std::optional<char> decimal_mark;    // on a profit board
  std::optional<std::filesystem::path> folder;  // where a Tiled map's tilesets lie; none: no file is opened
  Rules rules;  // applied to what is read; the characters that they name stand for themselves
  /// If set, it sees the path of each such file first, and may refuse it with an InputError.
  std::function<void(const std::filesystem::path&)> vet;
  std::string part;  // the name or number of the sheet, level or array, where a file has several

  /// Takes an option as the command line has it, without the dashes. Throws InputError if it is malformed.
  void set(const std::string& name, const std::string& value);
};

/// What a reader skipped or assumed, for the user to see.
using Notes = std::vector<std::string>;

}  // namespace longmaze
