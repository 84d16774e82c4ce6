// A curve as people and programs read it.
#pragma once

#include <filesystem>

#include "search/curve/curve.hpp"

namespace longmaze {

std::string curve_table(const CurvePlan& plan, const std::vector<CurvePoint>& curve);
std::string curve_csv(const CurvePlan& plan, const std::vector<CurvePoint>& curve);
std::string curve_plot(const CurvePlan& plan, const std::vector<CurvePoint>& curve);
Json curve_json(const CurvePlan& plan, const std::vector<CurvePoint>& curve,
                const std::filesystem::path& folder);

}  // namespace longmaze
