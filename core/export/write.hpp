// The one door through which mazes go out. The file's ending picks the format.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/model/maze.hpp"
#include "core/pictures/picture_options.hpp"

namespace longmaze {

enum class OutputFormat : std::uint8_t { svg, png, html, text, csv, json, tiled };

struct WriteOptions {
  PictureOptions picture;
  bool distances = false;  // a CSV file holds the flow field's distances in place of the cells
};

struct Written {
  std::vector<std::filesystem::path> files;  // a Tiled map comes with its tileset's picture
  std::vector<std::string> dropped;          // what the format cannot hold
};

/// Throws InputError unless the path ends in .svg, .png, .html, .txt, .csv, .json or .tmj.
OutputFormat output_format(const std::filesystem::path& path);

/// Replaces the file. Throws InputError, before anything is written, if the path or the options are bad.
Written write_maze(const Maze& maze, const std::filesystem::path& path, const WriteOptions& options = {});

}  // namespace longmaze
