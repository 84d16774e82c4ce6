// Witnesses from the reference scorer's own walk.
//
// Walls that spare a planned route leave its cells' distances as they are, and only raise the others'. So the
// same source is nearest, the same step comes first at each cell, and the whole walk is the same.
#include <algorithm>

#include "core/model/traits.hpp"
#include "core/score/reference.hpp"
#include "search/cuts/witness.hpp"

namespace longmaze {
namespace {

class ReplaySearch final : public WitnessSearch {
 public:
  explicit ReplaySearch(Problem problem) : problem_(std::move(problem)) {
    problem_.entries = {TowerKind()};
    problem_.gold.reset();
    problem_.wall_budget.reset();
    for (const Teleport& teleport : problem_.tiles.teleports)
      exits_.insert(exits_.end(), teleport.exits.begin(), teleport.exits.end());
  }

  int work_per_call() const override { return 2 + problem_.legs() * problem_.size.cells() / 40; }

  Finding find(const CellFlags& walls, const CellFlags& /*undecided*/, Score best, Cells& witness) override {
    const Layout layout = {walls};
    const Verdict verdict = judge(problem_, layout);
    witness.clear();
    if (problem_.tiles.teleports.empty()) return find_among_legs(verdict, best, witness);
    auto leg = verdict.legs.begin();
    for (const Lane& lane : problem_.lanes) {
      const Cells* before = &lane.starts;
      for (const Stop& stop : lane.stops) {
        if (leg == verdict.legs.end()) {
          Cells sources = *before;
          sources.insert(sources.end(), exits_.begin(), exits_.end());
          const FlowField field = add_plans(layout, lane, stop, sources, witness);
          return field.nearest(*before) ? Finding::witness : Finding::no_way;
        }
        add_plans(layout, lane, stop, beginnings(*leg), witness);
        before = &stop.cells;
        ++leg;
      }
    }
    return verdict.score > best ? Finding::better : Finding::witness;
  }

 private:
  /// Only a stop of several cells lets more walls open a way: they can send a walker to another of them.
  Finding find_among_legs(const Verdict& verdict, Score best, Cells& witness) const {
    if (!verdict.score && !traits_of(problem_).has(Trait::wide_waypoints)) return Finding::no_way;
    for (const Leg& leg : verdict.legs) add_route(leg.path, witness);
    return verdict.score > best ? Finding::better : Finding::witness;
  }

  /// The cells at which the leg's walker may have planned anew.
  Cells beginnings(const Leg& leg) const {
    Cells cells = {leg.path.front()};
    for (const Cell cell : leg.path) {
      if (std::ranges::find(exits_, cell) != exits_.end()) cells.push_back(cell);
    }
    return cells;
  }

  /// Adds the whole routes from those sources, with the part that a teleport cuts off.
  FlowField add_plans(const Layout& layout, const Lane& lane, const Stop& stop, const Cells& sources,
                      Cells& witness) const {
    FlowField field(problem_, layout, lane);
    field.flood_towards(stop.cells);
    for (const Cell source : sources) add_route(field.way_back(source), witness);
    return field;
  }

  void add_route(const Cells& route, Cells& witness) const {
    witness.insert(witness.end(), route.begin(), route.end());
    std::vector<Link> links;
    for (std::size_t step = 1; step < route.size(); ++step, links.clear()) {
      board_->add_links(route[step - 1], links);
      for (const Link& link : links) {
        if (link.to == route[step] && link.sides_needed > 0)
          std::ranges::remove_copy(link.sides, std::back_inserter(witness), no_cell);
      }
    }
  }

  Problem problem_;  // with any walls legal
  std::shared_ptr<const Board> board_ = make_board(problem_);
  Cells exits_;
};

}  // namespace

std::unique_ptr<WitnessSearch> make_replay_search(const Problem& problem) {
  return std::make_unique<ReplaySearch>(problem);
}

}  // namespace longmaze
