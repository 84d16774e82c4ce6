#pragma once

#include <nlohmann/json_fwd.hpp>

namespace longmaze {

/// Keeps keys in the order written, so that files start with what matters most.
using Json = nlohmann::ordered_json;

}  // namespace longmaze
