#pragma once

#include <filesystem>
#include <functional>

#include "core/model/maze.hpp"

namespace longmaze {

/// Writes the layouts that it is given as snake-1.txt and so on. Throws InputError at once if the folder
/// holds such files and `may_replace` is false. The problem must outlive it.
std::function<void(const Layout&, std::uint64_t count)> snake_writer(const Problem& problem,
                                                                     const std::filesystem::path& folder,
                                                                     bool may_replace);

}  // namespace longmaze
