// Witnesses by Dijkstra's search, on any graph.
#include <algorithm>

#include "core/model/graph.hpp"
#include "search/cuts/witness.hpp"

namespace longmaze {
namespace {

class RouteSearch final : public WitnessSearch {
 public:
  explicit RouteSearch(const Problem& problem)
      : problem_(problem), unit_(problem.unit()), graph_(graph_of(problem)) {
    for (const Lane& lane : problem.lanes) {
      CellFlags& ground = grounds_.emplace_back(open_cells(problem, no_walls(problem)));
      for (const Cell cell : lane.rocks) ground[cell] = 0;
    }
  }

  void aim(const std::vector<Trip>& trips) override { trips_ = trips; }

  int work_per_call() const override {
    return 1 + static_cast<int>(trips_.size() * graph_.all().size() / 140);
  }

  Finding find(const CellFlags& walls, const CellFlags& undecided, Score best, Cells& witness) override {
    for (const int penalty : undecided_penalties) {
      const std::optional<Score> score = route_lanes(walls, undecided, penalty * unit_, witness);
      if (!score) return Finding::no_way;
      if (*score <= best) return Finding::witness;
    }
    return Finding::better;
  }

 private:
  /// The last step to a node.
  struct Arrival {
    Node from = 0;
    const Arc* arc = nullptr;
  };

  /// Calls `use` with each cell that the step needs open. Returns false if it is shut.
  template <class Use>
  bool for_each_needed(const Arc& arc, const CellFlags& ground, const CellFlags& walls, Use use) const {
    if (walls[arc.cell] || !ground[arc.cell]) return false;
    use(arc.cell);
    if (arc.sides_needed == 0) return true;
    const auto rank = [&](Cell side) {
      return side == no_cell || !ground[side] || walls[side] ? 2 : int{charged_[side]};
    };
    const auto [better, worse] = std::ranges::minmax(arc.sides, {}, rank);
    if (rank(arc.sides_needed == 2 ? worse : better) == 2) return false;
    use(better);
    if (arc.sides_needed == 2) use(worse);
    return true;
  }

  /// The score of the routes, whose cells it puts in `witness`. Nothing if one is blocked.
  std::optional<Score> route_lanes(const CellFlags& walls, const CellFlags& undecided, Score penalty,
                                   Cells& witness) {
    const bool takes_shortest = problem_.combine == Combine::min;
    std::optional<Score> score;
    for (auto trip = trips_.begin(); trip != trips_.end();) {
      charged_ = undecided;
      route_.clear();
      Score length = 0;
      for (const int lane = trip->lane; trip != trips_.end() && (trip->lane == lane || !takes_shortest);
           ++trip) {
        const std::optional<int> goal = flood(*trip, walls, penalty);
        if (!goal) return std::nullopt;
        for (Arrival step = arrivals_[*goal]; step.arc != nullptr; step = arrivals_[step.from]) {
          length += step.arc->cost;
          for_each_needed(*step.arc, grounds_[trip->lane], walls, [&](Cell cell) { route_.push_back(cell); });
        }
        for (const Cell cell : route_) charged_[cell] = 0;
      }
      if (score && *score <= length) continue;
      score = length;
      witness = route_;
    }
    return score;
  }

  /// Returns the goal that is cheapest to reach.
  std::optional<int> flood(const Trip& trip, const CellFlags& walls, Score penalty) {
    prices_paid_.assign(graph_.size(), INT64_MAX);
    arrivals_.assign(graph_.size(), {});
    waiting_.clear();
    const auto offer = [&](int node, Score price, Arrival arrival) {
      if (price >= prices_paid_[node]) return;
      prices_paid_[node] = price;
      arrivals_[node] = arrival;
      waiting_.emplace_back(price, node);
      std::ranges::push_heap(waiting_, std::greater<>());
    };
    for (const Cell source : trip.from) offer(source, 0, {});
    while (!waiting_.empty()) {
      std::ranges::pop_heap(waiting_, std::greater<>());
      const auto [paid, node] = waiting_.back();
      waiting_.pop_back();
      if (paid != prices_paid_[node]) continue;
      if (std::ranges::find(trip.to, node) != trip.to.end()) return node;
      for (const Arc& arc : graph_[node]) {
        Score price = paid + arc.cost;
        if (price < prices_paid_[arc.to] &&
            for_each_needed(
                arc, grounds_[trip.lane], walls, [&](Cell cell) { price += penalty * charged_[cell]; }))
          offer(arc.to, price, {node, &arc});
      }
    }
    return std::nullopt;
  }

  const Problem& problem_;
  Score unit_;
  Graph graph_;
  std::vector<CellFlags> grounds_;  // by lane: the cells that are no rock to it
  std::vector<Trip> trips_;

  CellFlags charged_;  // undecided, and not yet on the route
  Cells route_;
  std::vector<Score> prices_paid_;
  std::vector<Arrival> arrivals_;
  std::vector<std::pair<Score, int>> waiting_;
};

}  // namespace

std::unique_ptr<WitnessSearch> make_route_search(const Problem& problem) {
  return std::make_unique<RouteSearch>(problem);
}

}  // namespace longmaze
