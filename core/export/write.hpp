// The one door through which mazes go out. The file's ending picks the format.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/formats/maze_json.hpp"
#include "core/pictures/picture_options.hpp"

namespace longmaze {

enum class OutputFormat : std::uint8_t { png, svg, pdf, html, text, csv, json, tiled, graphml, dot };

/// ".png" and the others, in that order.
const std::vector<std::string>& output_endings();

/// Throws InputError unless the path has one of those endings.
OutputFormat output_format(const std::filesystem::path& path);

constexpr bool is_picture(OutputFormat format) { return format <= OutputFormat::html; }

struct WriteOptions {
  PictureOptions picture;  // with values, a CSV file holds those in place of the cells
  bool distances = false;  // a CSV file holds the flow field's distances in place of the cells
};

struct Written {
  std::vector<std::filesystem::path> files;
  std::vector<std::string> dropped;
};

/// Throws InputError if the format cannot take such a board or these options. It is quick.
void require_exportable(const Problem& problem, OutputFormat format, const WriteOptions& options);

/// The path itself and, for a Tiled map, that of its tileset's picture.
std::vector<std::filesystem::path> exported_paths(const std::filesystem::path& path);

/// What each of those files is to hold.
std::vector<std::string> exported_bytes(const Maze& maze, const std::filesystem::path& path,
                                        const WriteOptions& options = {});

/// What is lost by a format that holds only cells.
std::vector<std::string> dropped_by(OutputFormat format, const Maze& maze);

/// Replaces the file. Throws InputError, before anything is written, if the path or the options are bad.
Written write_maze(const Maze& maze, const std::filesystem::path& path, const WriteOptions& options = {});

/// Whether a file says that it is of that format. A damaged one counts too, since nothing is parsed.
bool holds_format(const std::filesystem::path& path, FileFormat format);

}  // namespace longmaze
