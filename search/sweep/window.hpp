#pragma once

#include <optional>
#include <vector>

#include "search/sweep/frontier.hpp"

namespace longmaze {

/// A sweep that decides some cells anew while the rest of the snake stays as it is.
struct SweepPlan {
  std::vector<Step> steps;
  int frontier_bytes = first_slot;
  CellFlags outside;  // the snake's cells that stay
};

/// Plans a sweep of `window`, in that order. Outside it, `snake` must consist of paths that run into it.
/// A window cell beside such a path keeps its state, even against a rock. None if the frontier gets too long.
std::optional<SweepPlan> plan_sweep(const SnakeBoard& board, const CellFlags& snake,
                                    const std::vector<Cell>& window);

struct Rectangle {
  int top;
  int left;
  Size size;
};

/// The part of the rectangle that lies on the board, in lines across its shorter side. The two low bits of
/// `turn` choose the corner to start from; the third, the direction in a square.
std::vector<Cell> sweep_order(Size board, Rectangle rectangle, unsigned turn);

/// Reorders a `sweep_order` into slanted bands. The frontier is then twice as long, but runs along the
/// staircases of a good snake and not across them, so that few strands are pending and a beam ranks its
/// states better.
std::vector<Cell> slanted(Size board, std::vector<Cell> order);

}  // namespace longmaze
