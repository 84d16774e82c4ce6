#include "search/strategies/windings.hpp"

#include "core/score/reference.hpp"
#include "core/support/random.hpp"

namespace longmaze {
namespace {

/// A lane's start is its stop 0.
Windings round_every_other_stop(const Problem& problem, std::size_t first) {
  Cells poles;
  for (const Lane& lane : problem.lanes) {
    for (std::size_t stop = first; stop <= lane.stops.size(); stop += 2) {
      const Cells& cells = stop == 0 ? lane.starts : lane.stops[stop - 1].cells;
      if (!cells.empty()) poles.push_back(cells.front());
    }
  }
  return {problem.size, poles};
}

}  // namespace

Windings::Windings(Size size, const Cells& poles)
    : size_(size), poles_below_(poles.empty() ? 0 : size.cells()) {
  for (const Cell pole : poles) {
    if (pole >= size.width) poles_below_[pole - size.width] = scramble(pole);
  }
  for (auto cell = std::ssize(poles_below_) - 1; cell >= size.width; --cell)
    poles_below_[cell - size.width] += poles_below_[cell];
}

std::uint64_t Windings::of(const Cells& way) const {
  std::uint64_t sum = 0;
  for (std::size_t step = 1; has_poles() && step < way.size(); ++step) {
    const Cell from = way[step - 1], to = way[step];
    const int eastwards = size_.column(to) - size_.column(from);
    sum += eastwards == 1 ? poles_below_[from] : eastwards == -1 ? -poles_below_[to] : 0;
  }
  return sum;
}

PlanNamer::PlanNamer(const Problem& problem)
    : problem_(problem),
      round_stops_{round_every_other_stop(problem, 0), round_every_other_stop(problem, 1)} {}

std::uint32_t PlanNamer::name_of(const Layout& layout) const {
  const std::vector<Leg> legs = judge(problem_, layout).legs;
  std::uint64_t name = 0;
  std::size_t first = 0;
  for (const Lane& lane : problem_.lanes) {
    for (std::size_t leg = first + 1; leg < std::min(first + lane.stops.size(), legs.size()); ++leg) {
      const Windings& round = round_stops_[(leg - first) % 2];
      name = scramble(name + round.of(legs[leg - 1].path) + round.of(legs[leg].path));
    }
    first += lane.stops.size();
  }
  return name >> 32;
}

}  // namespace longmaze
