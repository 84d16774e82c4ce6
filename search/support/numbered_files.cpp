#include "search/support/numbered_files.hpp"

#include <algorithm>

namespace longmaze {

std::vector<std::filesystem::path> numbered_files(const std::filesystem::path& folder,
                                                  std::string_view before, std::string_view after) {
  std::vector<std::filesystem::path> paths;
  std::error_code ignored;
  for (const std::filesystem::path& path : std::filesystem::directory_iterator(folder, ignored)) {
    const std::string name = path.filename();
    const std::size_t end = name.find_first_not_of("0123456789", before.size());
    if (name.starts_with(before) && end > before.size() && end < name.size() && name.substr(end) == after)
      paths.push_back(path);
  }
  std::ranges::sort(paths);
  return paths;
}

}  // namespace longmaze
