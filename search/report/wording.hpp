// A comparison in words, for the terminal and the web page alike. Nothing here is escaped yet.
#pragma once

#include <string>
#include <vector>

#include "search/compare/summary.hpp"

namespace longmaze {

/// What was run, and what counts as the target.
std::vector<std::string> setup_sentences(const Summary& summary);

/// The first is the headline.
std::vector<std::string> verdict_sentences(const Summary& summary);

/// Empty unless different strategies are judged by evaluations.
std::string currency_warning(const Summary& summary);

/// All of the above, and the tables.
std::string summary_text(const Summary& summary);

}  // namespace longmaze
