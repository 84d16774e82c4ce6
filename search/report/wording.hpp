// A comparison in words and cells, for the terminal and the web page alike. Nothing here is escaped yet.
#pragma once

#include <string>
#include <vector>

#include "search/compare/summary.hpp"

namespace longmaze {

using TextTable = std::vector<std::vector<std::string>>;

/// What was run, and what counts as the target.
std::vector<std::string> setup_sentences(const Summary& summary);

/// A row of headings, then a row for each contender.
TextTable score_table(const Summary& summary);
TextTable target_table(const Summary& summary);

std::vector<std::string> verdict_sentences(const Summary& summary);

/// Empty unless the contenders use different strategies.
std::string currency_warning(const Summary& summary);

/// All of the above, with the tables aligned.
std::string summary_text(const Summary& summary);

}  // namespace longmaze
