#pragma once

#include "core/formats/json_fwd.hpp"
#include "core/model/problem.hpp"

namespace longmaze {

/// The compiled problem, on which a page with no program behind it walks. page/play/flood.js gives the keys.
Json walk_json(const Problem& problem);

}  // namespace longmaze
