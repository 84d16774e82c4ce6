// --entrance border: any strategy searches the box behind one entrance, and this picks the entrances.
#pragma once

#include "search/strategies/registry.hpp"

namespace longmaze {

/// The problem with its start fixed there, and the rest of its edge as rock.
Problem behind_entrance(const Problem& problem, Cell entrance);

std::unique_ptr<Strategy> make_entrance_search(const ChainSetup& setup, MakeChain make);

}  // namespace longmaze
