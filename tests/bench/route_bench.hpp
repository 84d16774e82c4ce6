#pragma once

namespace longmaze {

void register_route_benchmarks();

}  // namespace longmaze
