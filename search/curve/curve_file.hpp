// curve.json: a curve's plan, its mazes and how far it has come.
#pragma once

#include "search/curve/curve.hpp"

namespace longmaze {

Json curve_state_to_json(const CurvePlan& plan, const CurveState& state);

/// Whether the file is about the plan's problem and budgets. Throws InputError if it is no curve's.
bool is_curve_of(const Json& file, const CurvePlan& plan);

/// Under another search or other limits, the passes begin again with the stored mazes and bounds. Throws
/// InputError if the file is damaged.
CurveState curve_state_from_json(const Json& file, const CurvePlan& plan);

}  // namespace longmaze
