#include "search/chain/strategy.hpp"

#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/score/reference.hpp"

namespace longmaze {

Json scored_to_json(const Problem& problem, const Scored& scored) {
  if (scored.score == blocked) return {};
  return {{"score", scored.score}, {"grid", grid_rows(problem, scored.layout)}};
}

Scored scored_from_json(const Problem& problem, const Json& json) {
  if (json.is_null()) return {};
  Layout layout = with_start(problem, layout_from_json(problem, json));
  require_stated_score(problem, layout, json);
  return {static_cast<int>(integer_at(json, "score")), std::move(layout)};
}

}  // namespace longmaze
