#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace longmaze {

/// A folder's files whose names are a number between `before` and `after`, sorted.
std::vector<std::filesystem::path> numbered_files(const std::filesystem::path& folder,
                                                  std::string_view before, std::string_view after);

}  // namespace longmaze
