// Short forms for the tests of readers.
#pragma once

#include <string>

#include "core/formats/grid_text.hpp"
#include "core/formats/read.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {

/// The message with which `read` refuses its input, or "accepted".
template <class Read>
std::string message_of_refusal(Read read) {
  try {
    read();
    return "accepted";
  } catch (const InputError& error) {
    return error.what();
  }
}

inline std::string maze_refusal(std::string_view bytes, const ReadOptions& options = {}) {
  return message_of_refusal([&] { parse_document(bytes, options); });
}

/// The rows in the output legend, joined by '/'; or the message that refuses them.
inline std::string cells_read(std::string_view bytes, const ReadOptions& options = {}) {
  std::string cells;
  const std::string message = message_of_refusal([&] {
    const Maze maze = parse_document(bytes, options).maze;
    cells = join(grid_rows(maze.problem, maze.layout), "/");
  });
  return cells.empty() ? message : cells;
}

}  // namespace longmaze
