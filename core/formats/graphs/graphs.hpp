// Readers of graphs. Each throws InputError with the line, or the element, that is wrong.
#pragma once

#include "core/formats/read_options.hpp"

namespace longmaze {

/// As networkx writes it: `A B`, `A B COST` or `A B {'weight': COST}` on each line. Or a table
/// of them, whose heading may name the columns.
Network read_edge_list(std::string_view text, const ReadOptions& options, Notes& notes);

/// Whether the text begins as one.
bool looks_like_edge_list(std::string_view text);

/// Whether the text has DIMACS's problem line, after its comments.
bool is_dimacs(std::string_view text);
/// With `e` lines for edges, or `a` lines for arcs that all have their reverse.
Network read_dimacs(std::string_view text);

/// An edge's cost is its `weight`, `cost` or `length`.
Network read_graphml(std::string_view text, Notes& notes);

}  // namespace longmaze
