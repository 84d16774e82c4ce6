#include "core/score/best_start.hpp"

#include <algorithm>

#include "core/score/far_pairs.hpp"
#include "core/score/flow_field.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

constexpr int usual_rounds = 16;  // most boards need fewer

/// Finds a cell of the greatest eccentricity without a BFS from every cell. Each BFS bounds all the others
/// by the triangle inequality (Takes and Kosters, "Determining the diameter of small world networks").
class DiameterSearch {
 public:
  DiameterSearch(const Problem& problem, const Layout& layout, int most_rounds)
      : field_(problem, layout),
        most_rounds_(most_rounds),
        is_symmetric_(problem.ground_costs.empty()),
        at_least_(problem.size.cells(), 0),
        at_most_(problem.size.cells(), INT64_MAX),
        measured_(problem.size.cells(), 0) {
    for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
      if (field_.is_open(cell) && at_most_[cell] == INT64_MAX) search_component(cell);
    }
  }

  std::optional<Cell> best() const { return best_; }

 private:
  static constexpr std::size_t most_visits = 1'000'000'000;

  void search_component(Cell first) {
    measure(first);
    const Cells cells = field_.reached();
    Cells candidates = cells;
    int next_pairs = 2 * usual_rounds;
    // Outer cells raise the best; central ones lower everyone's ceiling.
    for (int round = 0; round < most_rounds_; ++round) {
      std::erase_if(candidates, [&](Cell cell) { return at_most_[cell] <= best_score_; });
      if (candidates.empty()) return;
      if (round == next_pairs && is_symmetric_) {
        if (settle_pairs(candidates, round)) return;
        next_pairs *= 4;
      }
      // On an open board the candidates soon lie all on the rim, and the centres that bound them do not.
      const bool anywhere = round > usual_rounds && round % 4 == 1;
      measure(round % 2 == 0
                  ? *std::ranges::max_element(candidates, {}, [&](Cell cell) { return at_most_[cell]; })
                  : most_central(anywhere ? cells : candidates));
    }
  }

  Cell most_central(const Cells& cells) const {
    return *std::ranges::min_element(
        cells, {}, [&](Cell cell) { return measured_[cell] ? INT64_MAX : at_least_[cell]; });
  }

  /// On a ring all cells are alike, so none bounds another. But a longer way would have a candidate at each
  /// end, and a few landmarks lie on a short way between any two. Returns whether that showed there is none.
  bool settle_pairs(const Cells& candidates, int rounds) {
    constexpr std::size_t most_distances = 1 << 26;
    const std::size_t most_landmarks = std::min<std::size_t>(rounds / 2, most_distances / candidates.size());
    LandmarkDistances distances;
    for (std::pair<int, int> pair = {0, 0}; distances.size() < most_landmarks;) {
      measure(candidates[pair.first]);
      const Cells way = field_.way_back(candidates[pair.second]);
      measure(way[way.size() / 2]);
      distances.emplace_back();
      for (const Cell cell : candidates) distances.back().push_back(field_.distance(cell));
      const FarPair far = find_far_pair(distances, best_score_, 16 * std::ssize(field_.reached()) * rounds);
      if (!far.pair) return far.settled;
      pair = *far.pair;
    }
    return false;
  }

  void measure(Cell start) {
    field_.flood({start});
    measured_[start] = 1;
    visits_ += field_.reached().size();
    if (visits_ > most_visits) throw InputError("too large to find the best start; mark one with S");
    const Score score = field_.distance(field_.reached().back());
    if (score > best_score_) {
      best_score_ = score;
      best_ = start;
    }
    const Score longest_possible = field_.counts_steps() ? std::ssize(field_.reached()) - 1 : INT64_MAX - 1;
    if (!is_symmetric_) field_.flood_towards({start});
    for (const Cell cell : field_.reached()) {
      const Score distance = field_.distance(cell);
      at_least_[cell] = std::max({at_least_[cell], distance, score - distance});
      at_most_[cell] = std::min({at_most_[cell], score + distance, longest_possible});
    }
  }

  FlowField field_;
  int most_rounds_;    // for each component
  bool is_symmetric_;  // a way costs the same in both directions
  std::vector<Score> at_least_;
  std::vector<Score> at_most_;
  CellFlags measured_;
  std::optional<Cell> best_;
  Score best_score_ = -1;
  std::size_t visits_ = 0;
};

}  // namespace

std::optional<Cell> best_start(const Problem& problem, const Layout& layout) {
  if (problem.kind() == Kind::box) return DiameterSearch(problem, layout, INT32_MAX).best();
  FlowField field(problem, layout);
  field.flood_towards(problem.goals());
  return field.reached().empty() ? std::nullopt : std::optional(field.farthest());
}

std::optional<Cell> good_start(const Problem& problem, const Layout& layout) {
  return problem.kind() == Kind::box ? DiameterSearch(problem, layout, usual_rounds).best()
                                     : best_start(problem, layout);
}

}  // namespace longmaze
