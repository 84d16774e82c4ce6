// Witnesses as masks: from bitboard floods where the rules allow them, and else from a WitnessSearch.
#pragma once

#include "core/kernels/planes.hpp"
#include "search/cuts/cell_mask.hpp"
#include "search/cuts/witness.hpp"

namespace longmaze {

template <int Words>
class SearchFinder {
 public:
  using Mask = CellMask<Words>;

  SearchFinder(const Problem& problem, std::unique_ptr<WitnessSearch> search)
      : cells_(problem.size.cells()), search_(std::move(search)) {}

  int bit_of(Cell cell) const { return cell; }
  void aim(const std::vector<Trip>& trips) { search_->aim(trips); }
  Mask alike(int /*bit*/, const Mask& /*walls*/, const Mask& /*undecided*/) const { return {}; }

  Finding find(const Mask& walls, const Mask& undecided, Score best, Mask& witness, std::int64_t& work) {
    unpack(walls, walls_);
    unpack(undecided, undecided_);
    const Finding finding = search_->find(walls_, undecided_, best, witness_);
    work += search_->work_per_call();
    witness = {};
    for (const Cell cell : witness_) witness.add(cell);
    return finding;
  }

 private:
  void unpack(const Mask& mask, CellFlags& flags) const {
    flags.assign(cells_, 0);
    mask.for_each([&](Cell cell) { flags[cell] = 1; });
  }

  int cells_;
  std::unique_ptr<WitnessSearch> search_;
  CellFlags walls_;
  CellFlags undecided_;
  Cells witness_;
};

/// For 4 moves that cost 1 and trips that add up, on a board that planes.hpp deals over so many words.
template <int Words>
class PlaneFinder {
 public:
  using Mask = CellMask<Words>;

  PlaneFinder(const Problem& problem, PlaneGeometry geometry)
      : geometry_(std::move(geometry)),
        row_shift_(geometry_.row_shift()),
        neighbours_(Mask::bits),
        layers_((undecided_penalties.front() + 1) * (Mask::bits + 2)),
        held_back_(layers_.size()) {
    for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
      if (!problem.is_rock(cell)) ground_.add(bit_of(cell));
    }
    ground_.for_each([&](int bit) {
      neighbours_[bit].add(bit);
      neighbours_[bit] = beside(neighbours_[bit]) & ground_;
    });
    for (const Lane& lane : problem.lanes) lane_grounds_.push_back(ground_ - mask_of(lane.rocks));
  }

  int bit_of(Cell cell) const { return 64 * geometry_.spot(cell).plane + geometry_.spot(cell).bit; }

  void aim(const std::vector<Trip>& trips) {
    legs_.clear();
    for (const Trip& trip : trips)
      legs_.push_back({mask_of(trip.from), mask_of(trip.to), lane_grounds_[trip.lane]});
  }

  /// The undecided cells of the corridor that holds a cell. A wall has the same effect on any of them.
  Mask alike(int bit, const Mask& walls, const Mask& undecided) const {
    Mask corridor;
    Mask waiting;
    for (waiting.add(bit); waiting.any(); waiting.remove(bit)) {
      bit = waiting.first();
      const Mask ways = neighbours_[bit] - walls;
      if (ways.count() != 2) continue;
      corridor.add(bit);
      waiting |= (ways & undecided) - corridor;
    }
    return corridor;
  }

  Finding find(const Mask& walls, const Mask& undecided, Score best, Mask& witness, std::int64_t& work) {
    for (const PlaneLeg& leg : legs_) {
      if (!connects(leg, leg.ground - walls)) return Finding::no_way;
    }
    for (const int penalty : undecided_penalties) {
      witness = {};
      Score length = 0;
      for (const PlaneLeg& leg : legs_)
        length += add_route(leg, leg.ground - walls, undecided - witness, penalty, witness);
      work += std::ssize(legs_);
      if (length <= best) return Finding::witness;
    }
    return Finding::better;
  }

 private:
  struct PlaneLeg {
    Mask from;
    Mask to;
    Mask ground;
  };

  Mask mask_of(const Cells& cells) const {
    Mask mask;
    for (const Cell cell : cells) mask.add(bit_of(cell));
    return mask;
  }

  /// One plane of the cells that lie a step from the mask's.
  std::uint64_t beside(const Mask& mask, int plane) const {
    const std::uint64_t before = plane > 0 ? mask.words[plane - 1] : mask.words[Words - 1] << 1;
    const std::uint64_t after = plane < Words - 1 ? mask.words[plane + 1] : mask.words[0] >> 1;
    return before | before << row_shift_ | after | after >> row_shift_;
  }

  Mask beside(const Mask& mask) const {
    Mask result;
    LONGMAZE_UNROLL
    for (int plane = 0; plane < Words; ++plane) result.words[plane] = beside(mask, plane);
    return result;
  }

  /// It floods in place, so that a pass takes several steps.
  bool connects(const PlaneLeg& leg, const Mask& open) const {
    for (Mask reached = leg.from; !reached.meets(leg.to);) {
      const Mask before = reached;
      LONGMAZE_UNROLL
      for (int half = 0; half < Words; ++half) {
        const int plane = 2 * half % Words + 2 * half / Words;
        reached.words[plane] |= beside(reached, plane) & open.words[plane];
      }
      if (!(reached - before).any()) return false;
    }
    return true;
  }

  /// A flood in which a charged cell is held back for `penalty` more layers. Returns the route's steps.
  int add_route(const PlaneLeg& leg, Mask unseen, const Mask& charged, int penalty, Mask& route) {
    Mask layer = layers_[0] = leg.from;
    unseen -= layer;
    int time = 0;
    while (!layer.meets(leg.to)) {
      const Mask last = layer;
      ++time;
      Mask& held = held_back_[time + penalty];
      const Mask& released = time > penalty ? held_back_[time] : nothing_;
      LONGMAZE_UNROLL
      for (int plane = 0; plane < Words; ++plane) {
        const std::uint64_t reached = beside(last, plane) & unseen.words[plane];
        unseen.words[plane] ^= reached;
        held.words[plane] = reached & charged.words[plane];
        layer.words[plane] = (reached & ~charged.words[plane]) | released.words[plane];
      }
      layers_[time] = layer;
    }
    int steps = 0;
    for (Mask choices = layer & leg.to; time > 0; ++steps) {
      const int bit = choices.first();
      route.add(bit);
      time -= charged.has(bit) ? 1 + penalty : 1;
      choices = neighbours_[bit] & layers_[time];
    }
    return steps;
  }

  PlaneGeometry geometry_;
  int row_shift_;
  Mask nothing_;
  Mask ground_;
  std::vector<Mask> lane_grounds_;
  std::vector<Mask> neighbours_;
  std::vector<PlaneLeg> legs_;
  std::vector<Mask> layers_;
  std::vector<Mask> held_back_;  // by the time of release
};

}  // namespace longmaze
