// Corridors valued by their score. Most moves are refused, or scored, without a BFS.
#include <algorithm>

#include "search/local/bridges.hpp"
#include "search/local/corridor_moves.hpp"

namespace longmaze {
namespace {

/// A box's trail is one snake, which scores its cells less one.
class SnakeLandscape final : public CorridorMoves {
 public:
  // A tunnel costs a BFS. Here it is needed only to get past rocks, which patches are too small for.
  explicit SnakeLandscape(const Problem& problem)
      : CorridorMoves(problem, std::min(problem.count(Terrain::rock), 20) / (problem.size.cells() + 200.0)) {}

  std::optional<Standing> evaluate(Value floor) override {
    const Score most = standing_.score + growth_;
    if (most * value_per_step < floor) return std::nullopt;
    return Standing::of(detoured_ != no_cell ? most : score_of_change()).if_at_least(floor);
  }

  void apply(const Standing& outcome) override {
    flip_change();
    if (outcome.score != standing_.score + growth_) prune();
    standing_ = outcome;
  }

  double melting_point() override { return 0.63; }

 private:
  void measure_standing() override { standing_ = Standing::of(scorer_->score()); }
};

class RouteLandscape final : public CorridorMoves {
 public:
  explicit RouteLandscape(const Problem& problem)
      : CorridorMoves(problem, problem.lanes.front().stops.size() == 1 ? 0.2 : 0.5),
        bridges_(problem),
        weights_(problem.size.cells()) {}

  std::optional<Standing> evaluate(Value floor) override {
    if (const int weight = detour_weight(); weight != unknown) {
      const Value each = weight > 0 ? weight * value_per_step : -idle_charge;
      return Standing{standing_.score + growth_ * weight, standing_.value + growth_ * each}.if_at_least(
          floor);
    }
    scorer_->flip_all(change_.flips());
    const Score score = scorer_->score();
    const bool hopeful = score != blocked && score * value_per_step >= floor;
    const std::optional<Standing> outcome = hopeful ? measure().if_at_least(floor) : std::nullopt;
    scorer_->flip_all(change_.flips());
    return outcome;
  }

  void apply(const Standing& outcome) override {
    flip_change();
    const int weight = detour_weight();
    if (weight == unknown) {
      prune();
      return;
    }
    for (const Cell cell : change_.flips()) weights_[cell] = weight;
    standing_ = outcome;
  }

  /// It rises with the number of times that the walker passes a cell.
  double melting_point() override {
    const Trail& trail = scorer_->trail();
    const auto cells = std::ranges::count_if(trail.cells, [&](Cell cell) { return trail.walks[cell] > 0; });
    return std::max(1.0, static_cast<double>(standing_.score) / (static_cast<double>(cells) + 1));
  }

 private:
  static constexpr int unknown = -1;

  /// Corridors that add no steps, such as those to the farther starts, pay for the room that they take.
  static constexpr Value idle_charge = value_per_step / 2;

  int detour_weight() const { return detoured_ == no_cell ? unknown : weights_[detoured_]; }

  Standing measure() {
    const Trail& trail = scorer_->trail();
    int idle = 0;
    for (const Cell cell : trail.cells) idle += trail.walks[cell] == 0 && problem_.takes_wall(cell);
    return {scorer_->score(), scorer_->score() * value_per_step - idle * idle_charge};
  }

  void measure_standing() override {
    standing_ = measure();
    bridges_.survey(layout());
    const Trail& trail = scorer_->trail();
    for (const Cell cell : trail.cells)
      weights_[cell] = bridges_.is_bridge(cell) ? trail.walks[cell] : unknown;
  }

  BridgeFinder bridges_;
  std::vector<int> weights_;  // by open cell: the steps that one more cell in its corridor adds
};

}  // namespace

std::unique_ptr<Landscape> make_corridor_landscape(const Problem& problem) {
  if (problem.kind() == Kind::box) return std::make_unique<SnakeLandscape>(problem);
  return std::make_unique<RouteLandscape>(problem);
}

}  // namespace longmaze
