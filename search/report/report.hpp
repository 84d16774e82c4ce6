#pragma once

#include <filesystem>

#include "search/compare/summary.hpp"

namespace longmaze {

Json summary_to_json(const Summary& summary);

/// Writes report.html, the plots, runs.csv, traces.csv and summary.json.
void write_report(const Summary& summary, const std::filesystem::path& folder);

}  // namespace longmaze
