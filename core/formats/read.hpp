// The one door through which mazes come in. The format is told from the content.
#pragma once

#include <string>
#include <string_view>

#include "core/model/maze.hpp"

namespace longmaze {

struct ReadOptions {
  std::string legend;  // "X=rock,o=open"
};

struct Document {
  Maze maze;
  bool holds_rules = false;  // JSON and Pathery codes hold a whole problem; the other formats, only cells
};

/// The text of a file as UTF-8, without a byte-order mark.
std::string read_text(const std::string& path);

Document parse_document(std::string_view bytes, const ReadOptions& options = {});

/// `source` is a file, "-" for standard input, or a Pathery code. Errors start with its name.
Document read_document(const std::string& source, const ReadOptions& options = {});

}  // namespace longmaze
