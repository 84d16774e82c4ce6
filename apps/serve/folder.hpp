#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace longmaze {

inline constexpr const char* shelf_folder = "replaced";

/// The one folder, with those below it, whose files the page may name.
class Folder {
 public:
  explicit Folder(const std::filesystem::path& root) : root_(std::filesystem::canonical(root)) {}

  const std::filesystem::path& root() const { return root_; }

  /// Throws InputError if the name is hidden, leads outside, also through a link, or is no ordinary file.
  std::filesystem::path path_of(const std::string& name) const;

  /// Itself and the first of the visible folders in it, but for the shelf.
  std::vector<std::string> listed_folders() const;

  /// The newest files that may hold a maze, in those of its folders.
  std::vector<std::string> mazes(const std::vector<std::string>& folders = {""}) const;

 private:
  std::filesystem::path root_;
};

}  // namespace longmaze
