// The workbench over HTTP, for one person on this computer.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "apps/serve/workbench.hpp"

namespace longmaze {

inline constexpr int usual_port = 8421;

/// Listens on loopback until a stop signal comes. Without a port it takes the usual one if that is free, and
/// with port 0 any. Tells `announce` the page's address. Throws InputError if it cannot listen.
void serve(Workbench& workbench, std::optional<int> port,
           const std::function<void(const std::string&)>& announce);

}  // namespace longmaze
