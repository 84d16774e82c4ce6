// The one door through which mazes come in. The format is told from the content.
#pragma once

#include <string>
#include <string_view>

#include "core/formats/read_options.hpp"
#include "core/model/maze.hpp"

namespace longmaze {

struct Document {
  Maze maze;
  bool holds_rules = false;  // JSON and Pathery codes hold a whole problem; the other formats, only cells
  Notes notes;
};

/// The text of a file as UTF-8, without a byte-order mark.
std::string read_text(const std::string& path);

Document parse_document(std::string_view bytes, const ReadOptions& options = {});

/// `source` is a file, "-" for standard input, or a Pathery code. Errors and notes start with its name.
Document read_document(const std::string& source, const ReadOptions& options = {});

/// How messages call a file.
inline std::string source_name(const std::string& path) { return path == "-" ? "standard input" : path; }

}  // namespace longmaze
