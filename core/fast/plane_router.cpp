#include <algorithm>

#include "core/fast/router.hpp"

namespace longmaze {
namespace {

class PlaneRouter final : public Router {
 public:
  PlaneRouter(const Problem& problem, PlaneGeometry geometry)
      : geometry_(std::move(geometry)),
        ice_cells_(problem.size.cells()),
        icy_(!problem.tiles.ice.empty()),
        layer_words_(geometry_.planes() * (icy_ ? 2 : 1)),
        layers_((2 * problem.size.cells() + 3) * layer_words_),
        sides_(problem.size.cells()) {
    if (icy_) {
      ice_ = geometry_.pack(problem.tiles.ice);
      for (const Cell cell : problem.tiles.ice) ice_cells_[cell] = 1;
    }
    for (int direction = 0; direction < 4; ++direction) add_sides(problem.size, direction);
    flood_ = {.ice = &ice_, .row_shift = geometry_.row_shift(), .layers = layers_.data()};
  }

  void assign(const CellFlags& open) override { open_ = geometry_.pack(open); }
  void flip(Cell cell) override { geometry_.flip(open_, cell); }

  void prepare(Terminal& terminal) const override {
    terminal.bits = geometry_.pack(terminal.cells);
    terminal.flood_from = leg_kernel(geometry_.planes(), icy_, colour_of(terminal.bits));
  }

  Effort flood(const Terminal& sources, const Terminal& goals, bool to_every_source,
               Planes& unseen) override {
    flood_.goals = &goals.bits;
    flood_.sources = &sources.bits;
    flood_.to_every_source = to_every_source;
    flood_.unseen = open_;
    nearest_ = goals.flood_from(flood_);
    // Solid cells count as unseen, so that the summary stays true when they are opened.
    for (int k = 0; k < geometry_.planes(); ++k) unseen[k] = flood_.unseen[k] | ~open_[k];
    return nearest_ < 0 ? Effort() : Effort{nearest_, nearest_};
  }

  bool is_nearest(Cell source) const override { return lies_at(source, nearest_); }

  void trace(Cell source, Cells& path, Cells& /*sides*/) const override {
    int distance = nearest_;
    while (!lies_at(source, distance)) ++distance;
    path.resize(path.size() + distance + 1);
    Cell* out = &*(path.end() - distance - 1);
    *out = source;
    int heading = 0;
    for (Cell cell = source; distance > 0;) {
      const std::uint64_t* layer = &layers_[--distance * layer_words_];
      const Sides& sides = sides_[cell];
      const auto leads_on = [&](int direction) {
        return (layer[sides.word[direction]] & sides.mask[direction]) != 0;
      };
      // Branches beat arithmetic here: a search traces much the same way again and again.
      if (ice_cells_[cell]) {
        cell += steps_[heading];
      } else if (leads_on(0)) {
        cell += steps_[heading = 0];
      } else if (leads_on(1)) {
        cell += steps_[heading = 1];
      } else if (leads_on(2)) {
        cell += steps_[heading = 2];
      } else {
        cell += steps_[heading = 3];
      }
      *++out = cell;
    }
  }

  bool may_have_met(const Planes& unseen, const Terminal& terminal) const override {
    std::uint64_t met = 0;
    for (int k = 0; k < geometry_.planes(); ++k) met |= terminal.bits[k] & ~unseen[k];
    return met != 0;
  }

  bool may_have_touched(const Planes& unseen, Cell cell) const override {
    const Sides& sides = sides_[cell];
    std::uint64_t met = 0;
    for (int direction = 0; direction < 4; ++direction)
      met |= sides.mask[direction] & ~unseen[sides.plane[direction]];
    return met != 0;
  }

 private:
  /// Where a cell's four neighbours are found. Beyond the edge the mask is empty.
  struct Sides {
    std::array<std::uint64_t, 4> mask;
    std::array<std::uint8_t, 4> plane;
    std::array<std::uint8_t, 4> word;  // within a layer
  };

  bool lies_at(Cell source, int distance) const {
    const PlaneGeometry::Spot spot = geometry_.spot(source);
    const GoalColour colour = colour_of(*flood_.goals);
    const bool written =
        colour == GoalColour::both || (spot.plane + distance) % 2 == (colour == GoalColour::odd);
    return written && (layers_[distance * layer_words_ + spot.plane] >> spot.bit & 1) != 0;
  }

  void add_sides(Size size, int direction) {
    const Direction& step = compass[direction];
    const bool by_column = (step.rows != 0) != geometry_.transposed();
    steps_[direction] = size.cell(step.rows, step.columns);
    for (Cell cell = 0; cell < size.cells(); ++cell) {
      if (!size.contains(size.row(cell) + step.rows, size.column(cell) + step.columns)) continue;
      const Cell next = cell + steps_[direction];
      sides_[cell].mask[direction] = geometry_.mask(next);
      sides_[cell].plane[direction] = geometry_.spot(next).plane;
      sides_[cell].word[direction] =
          geometry_.spot(next).plane + (icy_ && by_column ? geometry_.planes() : 0);
    }
  }

  GoalColour colour_of(const Planes& bits) const {
    std::array<std::uint64_t, 2> by_colour{};
    for (int k = 0; k < geometry_.planes(); ++k) by_colour[k % 2] |= bits[k];
    if (by_colour[1] == 0) return GoalColour::even;
    return by_colour[0] == 0 ? GoalColour::odd : GoalColour::both;
  }

  PlaneGeometry geometry_;
  CellFlags ice_cells_;
  bool icy_;
  int layer_words_;
  std::vector<std::uint64_t> layers_;
  std::vector<Sides> sides_;
  std::array<int, 4> steps_{};
  Planes ice_{};
  Planes open_{};
  LegFlood flood_;
  int nearest_ = 0;
};

}  // namespace

std::unique_ptr<Router> make_plane_router(const Problem& problem) {
  std::optional<PlaneGeometry> geometry = PlaneGeometry::fit(problem.size);
  if (!geometry) return nullptr;
  return std::make_unique<PlaneRouter>(problem, std::move(*geometry));
}

}  // namespace longmaze
