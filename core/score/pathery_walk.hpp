#pragma once

#include "core/score/reference.hpp"

namespace longmaze {

/// Walks a legal layout by Pathery's rules, plainly. Fills in the verdict's legs, or its failure.
void walk_pathery(const Problem& problem, const Layout& layout, Verdict& verdict);

}  // namespace longmaze
