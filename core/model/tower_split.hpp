// A drawing shows walls. These find the towers in them.
#pragma once

#include "core/model/maze.hpp"

namespace longmaze {

/// Gives each tower that has `no_entry` one of its shape, as far as the counts allow: one that neither shoots
/// nor slows if it can, and then the cheapest. The layout lists all towers that have one.
void assign_entries(const Problem& problem, std::vector<Tower> towers, Layout& layout);

/// The same towers, each of the plainest entry of its shape that the problem has.
Layout with_entries_of(const Problem& problem, const Layout& layout);

/// Adds the drawn walls to the layout as towers, with the same preference. Where that cannot be, it makes as
/// many as fit, for the scorer to name a wall that is left over. Throws InputError if it cannot tell quickly.
void build_drawn_walls(const Problem& problem, const CellFlags& drawn, Layout& layout);

/// Leaves sound towers as they are. Others were made for other entries, or are mere walls, and are made anew.
void split_into_towers(const Problem& problem, Layout& layout);

/// The problem's kept towers, or else a split of its kept cells into the entries' shapes. Those have
/// `no_entry`, and a cell that fits none is a tower by itself.
std::vector<Tower> kept_towers_of(const Problem& problem);

}  // namespace longmaze
