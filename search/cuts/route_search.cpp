// Witnesses by Dijkstra's search, for any moves, costs and ice.
#include <algorithm>

#include "core/score/flow_field.hpp"
#include "search/cuts/witness.hpp"

namespace longmaze {
namespace {

class RouteSearch final : public WitnessSearch {
 public:
  explicit RouteSearch(const Problem& problem)
      : problem_(problem),
        prices_(problem),
        unit_(problem.unit()),
        cells_(problem.size.cells()),
        ice_(cells_) {
    for (const Cell cell : problem.tiles.ice) ice_[cell] = 1;
    for (const Lane& lane : problem.lanes) add_graph(lane);
  }

  void aim(const std::vector<Trip>& trips) override { trips_ = trips; }

  int work_per_call() const override {
    return 1 + static_cast<int>(trips_.size() * directions(problem_.moves).size()) * cells_ / 160;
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
  /// Nodes are cells, and ice has a second one a board further on, as in FlowField.
  struct Arc {
    int from = 0;
    int to = 0;
    Cell cell = 0;
    std::array<Cell, 2> sides = {no_cell, no_cell};  // of a diagonal, where they are not rock
    int sides_needed = 0;
    Score cost = 0;
  };
  using Graph = std::vector<std::vector<Arc>>;

  void add_graph(const Lane& lane) {
    const FlowField field(problem_, no_walls(problem_), lane);
    const auto if_open = [&](Cell cell) { return cell != no_cell && field.is_open(cell) ? cell : no_cell; };
    Graph& graph = graphs_.emplace_back(problem_.tiles.ice.empty() ? cells_ : 2 * cells_);
    for (Cell cell = 0; cell < cells_; ++cell) {
      for (const Direction& direction : directions(problem_.moves)) {
        const Cell next = if_open(problem_.size.offset(cell, direction.rows, direction.columns));
        if (next == no_cell || !field.is_open(cell)) continue;
        const auto node = [&](Cell at) { return ice_[at] && direction.rows != 0 ? at + cells_ : at; };
        Arc arc = {.from = node(cell),
                   .to = node(next),
                   .cell = next,
                   .cost = prices_.cost(next, direction.is_diagonal())};
        if (direction.is_diagonal()) {
          arc.sides = {if_open(cell + direction.columns), if_open(next - direction.columns)};
          arc.sides_needed = sides_needed(problem_.moves);
        }
        graph[arc.from].push_back(arc);
      }
    }
  }

  /// Calls `use` with each cell that the step needs open. Returns false if it is shut.
  template <class Use>
  bool for_each_needed(const Arc& arc, const CellFlags& walls, Use use) const {
    if (walls[arc.cell]) return false;
    use(arc.cell);
    if (arc.sides_needed == 0) return true;
    const auto rank = [&](Cell side) { return side == no_cell || walls[side] ? 2 : int{charged_[side]}; };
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
        for (const Arc* arc = arrivals_[*goal]; arc != nullptr; arc = arrivals_[arc->from]) {
          length += arc->cost;
          for_each_needed(*arc, walls, [&](Cell cell) { route_.push_back(cell); });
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
    const Graph& graph = graphs_[trip.lane];
    prices_paid_.assign(graph.size(), INT64_MAX);
    arrivals_.assign(graph.size(), nullptr);
    waiting_.clear();
    const auto offer = [&](int node, Score price, const Arc* arc) {
      if (price >= prices_paid_[node]) return;
      prices_paid_[node] = price;
      arrivals_[node] = arc;
      waiting_.emplace_back(price, node);
      std::ranges::push_heap(waiting_, std::greater<>());
    };
    for (const Cell source : trip.from) offer(source, 0, nullptr);
    while (!waiting_.empty()) {
      std::ranges::pop_heap(waiting_, std::greater<>());
      const auto [paid, node] = waiting_.back();
      waiting_.pop_back();
      if (paid != prices_paid_[node]) continue;
      if (std::ranges::find(trip.to, node) != trip.to.end()) return node;
      for (const Arc& arc : graph[node]) {
        Score price = paid + arc.cost;
        if (price < prices_paid_[arc.to] &&
            for_each_needed(arc, walls, [&](Cell cell) { price += penalty * charged_[cell]; }))
          offer(arc.to, price, &arc);
      }
    }
    return std::nullopt;
  }

  const Problem& problem_;
  Prices prices_;
  Score unit_;
  int cells_;
  CellFlags ice_;
  std::vector<Graph> graphs_;  // by lane
  std::vector<Trip> trips_;

  CellFlags charged_;  // undecided, and not yet on the route
  Cells route_;
  std::vector<Score> prices_paid_;
  std::vector<const Arc*> arrivals_;
  std::vector<std::pair<Score, int>> waiting_;
};

}  // namespace

std::unique_ptr<WitnessSearch> make_route_search(const Problem& problem) {
  return std::make_unique<RouteSearch>(problem);
}

}  // namespace longmaze
