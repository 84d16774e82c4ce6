#pragma once

#include "search/cuts/witness.hpp"

namespace longmaze {

/// The places between which a route may run, by number. A map with stops has one choice. A box's score is its
/// longest distance, so each farthest cell, and each free start, makes a map with stops of its own. Paths are
/// tried from each cell at which they may begin, and choose their other end themselves.
class Ends {
 public:
  explicit Ends(const Problem& problem);

  std::int64_t count() const;

  /// False for ends that are solid, or that mirror or reverse those with a lower number.
  bool needs_proof(std::int64_t index) const;

  std::vector<Trip> trips(std::int64_t index) const;
  Cell origin(std::int64_t index) const { return origins_[index]; }

 private:
  const Problem& problem_;
  std::vector<Cells> symmetries_;  // for each, the image of each cell
  bool is_reversible_ = false;
  Cells origins_;  // of paths
  CellFlags is_end_;
  Cells starts_;  // if the start is free: the cells that are first among their images
};

}  // namespace longmaze
