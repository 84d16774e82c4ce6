#pragma once

#include <functional>

#include "search/chain/strategy.hpp"

namespace longmaze {

/// A chain that is made when it is first needed: on its own thread, and within the run's time.
std::unique_ptr<Strategy> make_lazy_chain(std::function<std::unique_ptr<Strategy>()> make);

}  // namespace longmaze
