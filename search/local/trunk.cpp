#include "search/local/trunk.hpp"

#include <algorithm>
#include <utility>

#include "core/fast/scorer.hpp"
#include "core/model/graph.hpp"
#include "search/local/side_sketch.hpp"
#include "search/local/tower_cover.hpp"

namespace longmaze {
namespace {

/// The fewest walls that part the two sides: by Menger's theorem, one on each of the most ways between them
/// that share no cell which takes a wall. A way enters a cell at node `2 * cell`, and leaves it from the next
/// node.
class SideCut {
 public:
  SideCut(const Problem& problem, const NodeLists<Node>& ways, const std::vector<int>& sides)
      : problem_(problem), ways_(ways), sides_(sides), passes_(sides.size()), arrivals_(sides.size()) {}

  Cells walls(int most) {
    while (add_ways()) {
      if (way_count_ > most || !is_cuttable_) return {};
    }
    Cells cut;
    for (Cell cell = 0; cell < std::ssize(sides_); ++cell) {
      if (parents_[2 * cell] != unreached && parents_[2 * cell + 1] == unreached) cut.push_back(cell);
    }
    return cut;
  }

 private:
  static constexpr int unreached = -1;

  /// One flood finds many ways, of which those that share no node are taken.
  bool add_ways() {
    std::vector<int> ends;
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
      if (sides_[cell] == 1) {
        ends.push_back(node);
        continue;
      }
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
    CellFlags is_seen(parents_.size());
    for (const int end : ends) {
      int node = end;
      while (!std::exchange(is_seen[node], 1) && parents_[node] != node) node = parents_[node];
      if (parents_[node] == node) follow_back(end);
    }
    return !ends.empty();
  }

  void follow_back(int node) {
    ++way_count_;
    bool has_room = false;
    for (; parents_[node] != node; node = parents_[node]) {
      const int from = parents_[node];
      has_room |= problem_.takes_wall(node / 2) && sides_[node / 2] == no_side;
      if (from == (node ^ 1)) {
        passes_[node / 2] += node - from;
      } else if (from % 2 == 1) {
        arrivals_[node / 2].push_back(from / 2);
      } else {
        arrivals_[from / 2].erase(std::ranges::find(arrivals_[from / 2], node / 2));
      }
    }
    is_cuttable_ &= has_room;
  }

  const Problem& problem_;
  const NodeLists<Node>& ways_;
  const std::vector<int>& sides_;
  std::vector<int> passes_;      // by cell: the ways through it
  std::vector<Cells> arrivals_;  // by cell: where those come from
  std::vector<int> parents_;     // by node
  bool is_cuttable_ = true;      // each way has room for a wall
  int way_count_ = 0;
};

int crossing_legs(const Problem& problem, const std::vector<int>& sides) {
  int legs = 0;
  for (const Lane& lane : problem.lanes) {
    int side = sides[lane.starts.front()];
    for (const Stop& stop : lane.stops) {
      if (const int next = sides[stop.cells.front()]; next != no_side)
        legs += std::exchange(side, next) == 1 - next;
    }
  }
  return legs;
}

/// Of a few sketches, the one in which most legs cross, and then the one that takes least room. With few legs
/// any will do in which all cross.
std::vector<int> best_sketch(const Problem& problem, const NodeLists<Node>& ways, int skip_percent,
                             Random& random) {
  std::vector<int> best;
  std::pair<int, std::ptrdiff_t> most;
  for (int tries = skip_percent > 0 ? 1 : 4; tries > 0 && (most.first < problem.legs() || most.first > 7);
       --tries) {
    std::vector<int> sides = sketch_sides(problem, ways, skip_percent, random);
    if (sides.empty()) continue;
    const std::pair merit = {crossing_legs(problem, sides), std::ranges::count(sides, no_side)};
    if (merit > most) std::tie(most, best) = std::pair(merit, std::move(sides));
  }
  return best;
}

}  // namespace

std::optional<Layout> trunk_layout(const Problem& problem, int most_walls, Random& random) {
  const auto is_whole = [](const Lane& lane) {
    return !lane.starts.empty() && std::ranges::none_of(lane.stops, &Cells::empty, &Stop::cells);
  };
  // It takes some hundreds of floods, and towers more, which on a larger board would hold up the search.
  const int most_cells = problem.has_plain_walls() ? 30'000 : 8000;
  if (problem.legs() < 2 || problem.size.cells() > most_cells ||
      !std::ranges::all_of(problem.lanes, is_whole))
    return std::nullopt;
  Problem thin = without_limits(problem);
  thin.entries = {TowerKind()};
  thin.sales = 0;
  thin.kept_towers.clear();
  thin.guns.clear();
  Problem without_ice = thin;
  without_ice.tiles.ice.clear();
  const NodeLists<Node> ways = corridor_graph(without_ice);
  const std::unique_ptr<Scorer> scorer = make_scorer(thin);
  const auto score_of = [&](const CellFlags& walls) {
    scorer->assign({walls});
    return scorer->score();
  };
  const int most_tries = std::clamp(48'000 / problem.size.cells(), 2, 30);
  for (int tries = most_tries; tries > 0; --tries) {
    // A leg that needs many walls may be better left out, and must be if they never suffice.
    const int skip_percent = random.percent(2 * tries > most_tries ? 5 : 70) ? 25 : 0;
    const std::vector<int> sides = best_sketch(problem, ways, skip_percent, random);
    Cells cut = sides.empty() ? Cells() : SideCut(problem, ways, sides).walls(most_walls);
    if (cut.empty()) continue;
    Layout layout = no_walls(thin);
    for (const Cell cell : cut) layout.walls[cell] = 1;
    std::pair<Score, Cell> best = {blocked, no_cell};
    for (int gaps = std::min(1 + problem.size.cells() / 2500, 6); gaps > 0; --gaps) {
      const Cell gap = random.pick(cut);
      layout.walls[gap] = 0;
      best = std::max(best, {score_of(layout.walls), gap});
      layout.walls[gap] = 1;
    }
    const auto [score, gap] = best;
    std::erase(cut, gap);
    layout.walls[gap] = 0;
    if (score == blocked) continue;
    if (problem.has_plain_walls()) return layout;
    // Towers that leave a hole let the legs through.
    layout = cover_with_towers(problem, cut, *scorer, random);
    if (scorer->score() >= score * 9 / 10) return layout;
  }
  return std::nullopt;
}

}  // namespace longmaze
