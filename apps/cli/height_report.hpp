#pragma once

#include <string>

#include "core/formats/json_fwd.hpp"
#include "search/exact/periodic.hpp"

namespace longmaze {

Json height_json(int height, const HeightReport& report, double seconds);
std::string height_text(int height, const HeightReport& report);

}  // namespace longmaze
