#include "apps/serve/folder.hpp"

#include <algorithm>
#include <set>

#include "core/formats/encoding.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {

std::filesystem::path Folder::path_of(const std::string& name) const {
  namespace fs = std::filesystem;
  std::error_code error;
  fs::path path = fs::weakly_canonical(root_ / name, error);
  const fs::path inside = path.lexically_relative(root_);
  const auto is_hidden = [](const fs::path& part) { return part.string().starts_with('.'); };
  // What is still a link at this point leads nowhere yet, and writing to it could create a file anywhere.
  const auto is_link = [](fs::path part) {
    std::error_code ignored;
    while (part.has_relative_path() && !fs::is_symlink(part, ignored)) part = part.parent_path();
    return part.has_relative_path();
  };
  if (error || name != printable(name) || inside.empty() || std::ranges::any_of(inside, is_hidden) ||
      is_link(path))
    throw InputError("'{}' is no visible file inside the workbench's folder", printable(name));
  if (fs::exists(path) && !fs::is_regular_file(path)) throw InputError("'{}' is no ordinary file", name);
  return path;
}

std::vector<std::string> Folder::listed_folders() const {
  constexpr std::size_t most_folders = 50;
  std::set<std::string> names = {"", "runs"};
  std::error_code ignored;
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(root_, ignored)) {
    const std::string name = entry.path().filename();
    if (names.size() < most_folders && entry.is_directory(ignored) && !name.starts_with('.') &&
        name != shelf_folder)
      names.insert(name);
  }
  return {names.begin(), names.end()};
}

std::vector<std::string> Folder::mazes(const std::vector<std::string>& folders) const {
  namespace fs = std::filesystem;
  constexpr std::size_t most_listed = 200;
  const std::set<std::string> endings = {".json", ".txt", ".csv", ".tsv", ".map", ".tmj",  ".tmx", ".ldtk",
                                         ".png",  ".pbm", ".pgm", ".ppm", ".npy", ".xlsx", ".ods"};
  std::vector<std::pair<fs::file_time_type, std::string>> found;
  for (const std::string& name : folders) {
    const fs::path folder = root_ / name;
    std::error_code ignored;
    if (fs::is_symlink(folder, ignored)) continue;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
      const fs::path& path = entry.path();
      if (fs::is_regular_file(entry.symlink_status(ignored)) &&
          endings.contains(lower_case(path.extension().string())) &&
          !path.filename().string().starts_with('.'))
        found.emplace_back(entry.last_write_time(ignored), path.lexically_relative(root_));
    }
  }
  std::ranges::sort(found, std::greater());
  std::vector<std::string> names(std::min(found.size(), most_listed));
  for (std::size_t index = 0; index < names.size(); ++index) names[index] = found[index].second;
  return names;
}

}  // namespace longmaze
