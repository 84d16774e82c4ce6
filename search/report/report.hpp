#pragma once

#include <filesystem>

#include "search/compare/summary.hpp"

namespace longmaze {

/// In a comparison's folder: the config that ranks first.
inline constexpr const char* winner_file = "winner.json";

/// Writes the web page, the plots, the data files and the winner. docs/compare.md lists them.
void write_report(const Summary& summary, const std::filesystem::path& folder);

}  // namespace longmaze
