// A witness for some walls is a set of cells that a better layout must build on: whatever is added to those
// walls elsewhere, the layout is blocked or scores no more than the best.
#pragma once

#include <memory>

#include "core/model/maze.hpp"

namespace longmaze {

enum class Finding : std::uint8_t {
  no_way,  // and more walls cannot open one
  witness,
  better,  // these walls beat the best, unless they are blocked. The cells are a witness once the best is
           // raised
};

/// One leg of a lane, where the legs do not depend on each other.
struct Trip {
  int lane = 0;
  Cells from;
  Cells to;
};

/// What a route pays, in steps, for each undecided cell. The first that gives a route short enough is taken.
inline constexpr std::array undecided_penalties = {3, 1, 0};

class WitnessSearch {
 public:
  virtual ~WitnessSearch() = default;

  virtual void aim(const std::vector<Trip>& /*trips*/) {}

  /// Looks for a witness with few undecided cells.
  virtual Finding find(const CellFlags& walls, const CellFlags& undecided, Score best, Cells& witness) = 0;

  /// The evaluations that a call counts as.
  virtual int work_per_call() const = 0;
};

/// For problems whose score is made of the trips' distances, which walls can only lengthen. Any routes that
/// are no longer than the best are then a witness, and for all walls that leave them open.
std::unique_ptr<WitnessSearch> make_route_search(const Problem& problem);

/// For any problem with stops. The witness is all that the walkers planned, and holds only with the given
/// walls.
std::unique_ptr<WitnessSearch> make_replay_search(const Problem& problem);

}  // namespace longmaze
