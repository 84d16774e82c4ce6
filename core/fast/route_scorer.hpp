#pragma once

#include <deque>
#include <unordered_map>

#include "core/fast/router.hpp"
#include "core/fast/walk.hpp"
#include "core/model/fire.hpp"

namespace longmaze {

/// Scores any map with stops as a series of plans, each a shortest route between two terminals. It keeps the
/// plans of the layout last given to `trail`, and plans again only those that the flips since then can touch:
/// a new wall on the plan's route, or an opening next to its flood.
class RouteScorer final : public Scorer {
 public:
  RouteScorer(const Problem& problem, Accelerators accelerators);

  void assign(const Layout& layout) override;
  void flip(Cell cell) override;
  void arm(const Tower& tower, int change) override;
  void move_start(Cell cell) override;
  Score score() override;
  Score score_if_promising(Score least) override;
  Score length() override { return length_; }
  const Trail& trail() override;

  // The planner of `walk_lanes`.
  using Place = const Terminal*;
  Place start(int lane);
  std::span<const int> order(int lane, Place from, std::size_t first);
  std::optional<Stretch<Place>> go(int lane, Place from, int stop, unsigned unspent);
  bool arrive(Score lane_so_far);

 private:
  static constexpr Score any_loss = INT64_MAX;

  struct Itinerary {
    Router* router;
    Terminal* starts;
    std::vector<const Terminal*> stops;
  };

  struct Jump {
    const Terminal* entrances;
    const Terminal* exits;
  };

  struct Plan {
    Router* router = nullptr;
    const Terminal* from = nullptr;
    const Terminal* to = nullptr;
    Effort effort;
    int steps = 0;  // once traced
    Planes unseen{};
    Cells path;   // empty until traced; the route, then the ways of the other starts
    Cells sides;  // that its steps rest on
  };

  /// A plan as the walker followed it: up to its end or a teleport.
  struct Followed {
    Plan* plan;
    int steps_to_jump;  // 0 without one
  };

  Terminal* add_terminal(const Cells& cells);
  const Terminal* terminal_at(Cell cell);
  void forget_plans();

  Plan* find_kept_plan(const Router* router, const Terminal* from, const Terminal* to);
  Plan* make_plan(Router* router, const Terminal* from, const Terminal* to);
  void trace(Plan& plan);
  int first_jump(Plan& plan, unsigned unspent, int& steps);
  void keep_plans();

  const Problem& problem_;
  Fire fire_;
  CellFlags open_;
  std::vector<std::unique_ptr<Router>>
      routers_;                          // one for each lane with rocks of its own, or else one for all
  GraphRouter* graph_router_ = nullptr;  // the first, if it is one
  std::deque<Terminal> terminals_;
  std::unordered_map<Cell, const Terminal*> single_cells_;
  std::vector<Itinerary> itineraries_;
  std::vector<Jump> jumps_;
  std::vector<std::uint8_t> entrance_bits_;  // by cell: 1 << its teleport

  std::vector<Plan> plans_;  // twice as many as a walk can need: the kept ones, and room for new ones
  std::vector<Plan*> kept_;
  std::vector<Plan*> spare_;
  std::size_t spare_used_ = 0;
  std::vector<std::uint64_t> used_by_;  // by cell: `leg_bit` of each kept plan that needs it
  Change since_kept_;
  std::uint64_t cut_plans_ = 0;

  std::vector<Followed> followed_;
  std::vector<int> order_;
  std::vector<Score> legs_;  // the lane's score at the end of each
  std::vector<Score> kept_legs_;
  Score kept_score_ = blocked;
  Score most_loss_ = any_loss;
  Score loss_ = 0;  // of the legs so far
  Score loss_of_earlier_lanes_ = 0;
  const Plan* last_flooded_ = nullptr;
  bool wants_paths_ = false;
  std::optional<Score> score_;
  Score length_ = 0;
  Trail trail_;
};

}  // namespace longmaze
