// A comparison in cells, for the terminal and the web page alike. Nothing here is escaped yet.
#pragma once

#include <string>
#include <vector>

#include "search/compare/summary.hpp"

namespace longmaze {

struct TextTable {
  std::string title;
  std::vector<std::vector<std::string>> rows;  // the headings, then the contenders from the first down
};

/// The ranking, the scores and the costs; in a suite, also a table for each problem.
std::vector<TextTable> comparison_tables(const Summary& summary);

std::string aligned_text(const TextTable& table);

std::string score_text(const Scoreboard& scoreboard, double score);
std::string cost_text(const Summary& summary, double cost);

}  // namespace longmaze
