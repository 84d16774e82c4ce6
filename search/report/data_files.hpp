// A comparison's figures for other programs.
#pragma once

#include <string>

#include "search/compare/summary.hpp"

namespace longmaze {

std::string runs_csv(const Summary& summary);
std::string traces_csv(const Summary& summary);
Json summary_to_json(const Summary& summary);

}  // namespace longmaze
