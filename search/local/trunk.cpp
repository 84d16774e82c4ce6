#include "search/local/trunk.hpp"

#include <algorithm>
#include <utility>

#include "core/model/graph.hpp"
#include "core/score/reference.hpp"
#include "search/local/tower_cover.hpp"

namespace longmaze {
namespace {

constexpr int no_side = -1;

/// Gives each stop a side, and joins the stops of each side by ways that keep clear of the other's.
class SideSketch {
 public:
  SideSketch(const Problem& problem, const NodeLists<Node>& ways, Random& random)
      : problem_(problem), ways_(ways), random_(random), sides_(problem.size.cells(), no_side) {}

  /// The side of each cell that has one. Empty if the ways got in each other's way.
  std::vector<int> draw() {
    // A leg that would need many walls may be better left out.
    const int skip_percent = random_.percent(15) ? 25 : 0;
    std::vector<Cells> stops;
    for (const Lane& lane : problem_.lanes) {
      int side = claim(lane.starts, random_.below(2), stops);
      for (const Stop& stop : lane.stops)
        side = claim(stop.cells, random_.percent(skip_percent) ? side : 1 - side, stops);
    }
    CellFlags joined(sides_.size());
    std::array<bool, 2> is_begun{};
    for (; !stops.empty(); stops.pop_back()) {
      std::swap(stops[random_.below(static_cast<int>(stops.size()))], stops.back());
      if (std::exchange(is_begun[sides_[stops.back().front()]], true) && !join(stops.back(), joined))
        return {};
      for (const Cell cell : stops.back()) joined[cell] = 1;
    }
    return is_begun[0] && is_begun[1] ? sides_ : std::vector<int>();
  }

 private:
  /// Gives the side to the cells and the floor around them, unless they have one. Returns the side that they
  /// have.
  int claim(const Cells& cells, int side, std::vector<Cells>& stops) {
    if (sides_[cells.front()] != no_side) return sides_[cells.front()];
    Cells& claimed = stops.emplace_back(cells);
    for (const Cell cell : cells) sides_[cell] = side;
    for (std::size_t index = 0; index < claimed.size(); ++index) {
      for (const Cell next : ways_[claimed[index]]) {
        if (problem_.terrain[next] != Terrain::floor || sides_[next] != no_side) continue;
        sides_[next] = side;
        claimed.push_back(next);
      }
    }
    return side;
  }

  /// By a shortest way round a random patch, so that tries differ in which way they pass other stops.
  bool join(Cells queue, CellFlags& joined) {
    const Size size = problem_.size;
    const int side = sides_[queue.front()];
    const Cell centre = random_.below(size.cells());
    const int radius = random_.below(std::min(size.width, size.height) / 3 + 1);
    const auto is_barred = [&](Cell cell) {
      const int away =
          std::abs(size.row(cell) - size.row(centre)) + std::abs(size.column(cell) - size.column(centre));
      return sides_[cell] == 1 - side || (away < radius && sides_[cell] == no_side) ||
             std::ranges::any_of(ways_[cell], [&](Cell next) { return sides_[next] == 1 - side; });
    };
    std::vector<Cell> parents(size.cells(), no_cell);
    for (const Cell cell : queue) parents[cell] = cell;
    for (std::size_t head = 0; head < queue.size(); ++head) {
      Cell cell = queue[head];
      if (joined[cell] && sides_[cell] == side) {
        for (; parents[cell] != cell; cell = parents[cell]) {
          sides_[cell] = side;
          joined[cell] = 1;
        }
        return true;
      }
      for (const Cell next : ways_[cell]) {
        if (parents[next] != no_cell || is_barred(next)) continue;
        parents[next] = cell;
        queue.push_back(next);
      }
    }
    return false;
  }

  const Problem& problem_;
  const NodeLists<Node>& ways_;
  Random& random_;
  std::vector<int> sides_;
};

/// The fewest walls that part the two sides: by Menger's theorem, one on each of the most ways between them
/// that share no cell which takes a wall. A way enters a cell at node `2 * cell`, and leaves it from the next
/// node.
class SideCut {
 public:
  SideCut(const Problem& problem, const NodeLists<Node>& ways, const std::vector<int>& sides)
      : problem_(problem), ways_(ways), sides_(sides), passes_(sides.size()), arrivals_(sides.size()) {}

  Cells walls(int most) {
    for (int ways = 0; add_way(); ++ways) {
      if (ways == most || !is_cuttable_) return {};
    }
    Cells cut;
    for (Cell cell = 0; cell < std::ssize(sides_); ++cell) {
      if (parents_[2 * cell] != unreached && parents_[2 * cell + 1] == unreached) cut.push_back(cell);
    }
    return cut;
  }

 private:
  static constexpr int unreached = -1;

  bool add_way() {
    parents_.assign(2 * sides_.size(), unreached);
    std::vector<int> queue;
    const auto reach = [&](int node, int from) {
      if (parents_[node] != unreached) return;
      parents_[node] = from;
      queue.push_back(node);
    };
    for (Cell cell = 0; cell < std::ssize(sides_); ++cell) {
      if (sides_[cell] == 0) reach(2 * cell, 2 * cell);
    }
    for (std::size_t head = 0; head != queue.size();) {
      const int node = queue[head++];
      const Cell cell = node / 2;
      if (sides_[cell] == 1) return follow_back(node);
      const bool is_leaving = node % 2 == 1;
      if (is_leaving ? passes_[cell] > 0
                     : passes_[cell] == 0 || sides_[cell] == 0 || !problem_.takes_wall(cell))
        reach(node ^ 1, node);
      for (const Cell next : ways_[cell]) {
        if (is_leaving) reach(2 * next, node);
      }
      for (const Cell from : arrivals_[cell]) {
        if (!is_leaving) reach(2 * from + 1, node);
      }
    }
    return false;
  }

  bool follow_back(int node) {
    is_cuttable_ = false;
    for (; parents_[node] != node; node = parents_[node]) {
      const int from = parents_[node];
      is_cuttable_ |= problem_.takes_wall(node / 2) && sides_[node / 2] == no_side;
      if (from == (node ^ 1)) {
        passes_[node / 2] += node - from;
      } else if (from % 2 == 1) {
        arrivals_[node / 2].push_back(from / 2);
      } else {
        arrivals_[from / 2].erase(std::ranges::find(arrivals_[from / 2], node / 2));
      }
    }
    return true;
  }

  const Problem& problem_;
  const NodeLists<Node>& ways_;
  const std::vector<int>& sides_;
  std::vector<int> passes_;      // by cell: the ways through it
  std::vector<Cells> arrivals_;  // by cell: where those come from
  std::vector<int> parents_;     // by node
  bool is_cuttable_ = true;      // the last way has room for a wall
};

}  // namespace

std::optional<Layout> trunk_layout(const Problem& problem, int most_walls, Random& random) {
  const auto is_whole = [](const Lane& lane) {
    return !lane.starts.empty() && std::ranges::none_of(lane.stops, &Cells::empty, &Stop::cells);
  };
  // Each wall of the cut takes a flood, which on a larger board would hold up the search.
  constexpr int most_cells = 12'000;
  if (problem.legs() < 2 || problem.size.cells() > most_cells ||
      !std::ranges::all_of(problem.lanes, is_whole))
    return std::nullopt;
  Problem thin = problem;
  thin.entries = {TowerKind()};
  thin.wall_budget = std::nullopt;
  thin.gold = std::nullopt;
  thin.sales = 0;
  thin.kept_towers.clear();
  thin.guns.clear();
  Problem without_ice = thin;
  without_ice.tiles.ice.clear();
  const NodeLists<Node> ways = corridor_graph(without_ice);
  for (int tries = std::min(4 * most_cells / problem.size.cells(), 30); tries > 0; --tries) {
    const std::vector<int> sides = SideSketch(problem, ways, random).draw();
    Cells cut = sides.empty() ? Cells() : SideCut(problem, ways, sides).walls(most_walls);
    if (cut.empty()) continue;
    cut.erase(cut.begin() + random.below(static_cast<int>(cut.size())));
    Layout layout = no_walls(thin);
    for (const Cell cell : cut) layout.walls[cell] = 1;
    const std::optional<Score> score = judge(thin, layout).score;
    if (!score) continue;
    if (problem.has_plain_walls()) return layout;
    // Towers that leave a hole let the legs through.
    layout = cover_with_towers(problem, cut, random);
    if (judge(thin, {layout.walls}).score >= *score * 9 / 10) return layout;
    tries -= 3;
  }
  return std::nullopt;
}

}  // namespace longmaze
