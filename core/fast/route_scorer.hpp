#pragma once

#include <deque>
#include <unordered_map>

#include "core/fast/planner.hpp"
#include "core/fast/scorer.hpp"

namespace longmaze {

/// Scores route and Pathery maps as a series of plans, each a shortest route between two places.
/// It keeps the plans of the layout last given to `trail`, and plans again only those that the flips since
/// then can touch: a new wall on the plan's route, or an opening next to its flood.
class RouteScorer final : public Scorer {
 public:
  explicit RouteScorer(const Problem& problem);

  void assign(const Layout& layout) override;
  void flip(Cell cell) override;
  void move_start(Cell cell) override;
  int score() override;
  const Trail& trail() override;

 private:
  struct Itinerary {
    std::unique_ptr<Planner> planner;
    Cells rocks;
    Place* starts;
    std::vector<const Place*> stops;
  };

  struct Jump {
    const Place* entrances;
    const Place* exits;
  };

  struct Plan {
    Planner* planner = nullptr;
    const Place* from = nullptr;
    const Place* to = nullptr;
    int length = 0;
    Planes unseen{};
    std::vector<Cell> path;  // empty until traced; the route, then the ways of the other starts
  };

  /// A plan as the walker followed it: up to its end or a teleport.
  struct Stretch {
    Plan* plan;
    int steps;
  };

  Place* add_place(const Cells& cells);
  const Place* place_at(Cell cell);
  bool needs_every_source(const Place* from) const { return from == connected_starts_; }

  bool walk(const Itinerary& itinerary);
  Plan* find_kept_plan(const Planner* planner, const Place* from, const Place* to);
  Plan* make_plan(Planner* planner, const Place* from, const Place* to);
  void trace(Plan& plan);
  int first_jump(Plan& plan, unsigned unspent, int& steps);
  void keep_plans();

  const Problem& problem_;
  std::deque<Place> places_;
  std::unordered_map<Cell, const Place*> single_cells_;
  std::vector<Itinerary> itineraries_;
  const Place* connected_starts_ = nullptr;  // a route map's starts, which must all stay connected
  std::vector<Jump> jumps_;
  std::vector<std::uint8_t> entrance_bits_;  // by cell: 1 << its teleport

  std::vector<Plan> plans_;  // twice as many as a walk can need: the kept ones, and room for new ones
  std::vector<Plan*> kept_;
  std::vector<Plan*> spare_;
  std::size_t spare_used_ = 0;
  std::vector<std::uint64_t> used_by_;  // by cell: one bit for each kept plan that passes it
  Change since_kept_;
  std::uint64_t cut_plans_ = 0;

  std::vector<Stretch> stretches_;
  const Plan* last_flooded_ = nullptr;
  bool wants_paths_ = false;
  std::optional<int> score_;
  Trail trail_;
};

}  // namespace longmaze
