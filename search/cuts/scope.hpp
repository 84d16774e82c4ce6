// The rules and sizes for which each argument about budgets holds.
#pragma once

#include <string>

#include "core/kernels/planes.hpp"
#include "core/model/towers.hpp"

namespace longmaze {

inline constexpr int most_proof_cells = 128 * 128;
inline constexpr int most_proof_towers = 256;
inline constexpr int most_proof_planes = 8;
inline constexpr int most_path_proof_cells = 1024;

/// What keeps the budget prover from the problem, such as "--entrance"; empty if nothing does.
std::string budget_obstacle(const Problem& problem);

/// Throws InputError that names it.
void require_budget_scope(const Problem& problem);

/// Whether the prover takes the problem, and would by a rough guess be through within a minute.
bool budget_proof_in_reach(const Problem& problem);

/// Whether a best layout is a longest induced path, on a board small enough to try them.
bool is_proven_by_paths(const Problem& problem);

/// Whether the score is made of distances between fixed places, so that a wall can only raise it or block.
bool walls_only_lengthen(const Problem& problem);

/// The board's planes, if bitboard floods can find its witnesses.
std::optional<PlaneGeometry> planes_for_proof(const Problem& problem);

}  // namespace longmaze
