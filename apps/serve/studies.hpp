// What the page asks about a draft. None of it needs any state.
#pragma once

#include <functional>

#include "apps/serve/draft.hpp"
#include "core/analysis/order.hpp"
#include "core/analysis/values.hpp"

namespace longmaze {

/// Its scene. A draft that makes no problem is still drawn, with the reason.
Json judged_json(const Draft& draft);

/// Its cells' `values`, or the rounds of its `order`. Either may take minutes.
Json study_request(const std::string& study, const Json& request, const std::function<bool()>& should_stop);

// Those answers, when they come back to be exported.
CellValues values_from_json(const Problem& problem, const Json& list);
std::vector<Round> rounds_from_json(const Maze& maze, const Json& list);

}  // namespace longmaze
