#include "core/fast/route_scorer.hpp"

#include <algorithm>
#include <bit>

#include "core/fast/ice_planner.hpp"
#include "core/model/walker.hpp"

namespace longmaze {
namespace {

std::unique_ptr<Planner> fastest_planner(const Problem& problem) {
  if (std::unique_ptr<Planner> planner = make_plane_planner(problem)) return planner;
  const bool icy = problem.pathery && !problem.pathery->ice.empty();
  return icy ? make_ice_planner(problem) : make_queue_planner(problem);
}

}  // namespace

RouteScorer::RouteScorer(const Problem& problem)
    : problem_(problem),
      entrance_bits_(problem.size.cells()),
      used_by_(problem.size.cells()),
      trail_{.walks = CellFlags(problem.size.cells())} {
  for (const Walker& walker : walkers_of(problem)) {
    Itinerary& itinerary = itineraries_.emplace_back(Itinerary{fastest_planner(problem), walker.rocks});
    itinerary.starts = add_place(walker.starts);
    for (const Walker::Stop& stop : walker.stops) itinerary.stops.push_back(add_place(stop.cells));
  }
  if (!problem.pathery && problem.starts.size() > 1) connected_starts_ = itineraries_.front().starts;
  if (problem.pathery && !itineraries_.empty()) {
    for (const Teleport& teleport : problem.pathery->teleports) {
      for (const Cell cell : teleport.entrances) entrance_bits_[cell] = 1 << jumps_.size();
      jumps_.push_back({add_place(teleport.entrances), add_place(teleport.exits)});
    }
  }
  plans_.resize(2 * itineraries_.size() * (problem.waypoints.size() + 1 + jumps_.size()));
  for (Plan& plan : plans_) spare_.push_back(&plan);
}

Place* RouteScorer::add_place(const Cells& cells) {
  Place& place = places_.emplace_back(Place{cells});
  itineraries_.front().planner->prepare(place);
  return &place;
}

const Place* RouteScorer::place_at(Cell cell) {
  const Place*& place = single_cells_[cell];
  if (place == nullptr) place = add_place({cell});
  return place;
}

void RouteScorer::assign(const Layout& layout) {
  layout_ = layout;
  for (Itinerary& itinerary : itineraries_) {
    CellFlags open = open_cells(problem_, layout);
    for (const Cell cell : itinerary.rocks) open[cell] = 0;
    itinerary.planner->assign(open);
  }
  if (layout.start) move_start(*layout.start);
  since_kept_.count = Change::most_flips;
  score_.reset();
}

void RouteScorer::move_start(Cell cell) {
  layout_.start = cell;
  itineraries_.front().starts->cells.assign(1, cell);
  itineraries_.front().planner->prepare(*itineraries_.front().starts);
  since_kept_.count = Change::most_flips;
  score_.reset();
}

// A full `since_kept_` stands for "too much has changed", and stays full until the next trail.
void RouteScorer::flip(Cell cell) {
  layout_.walls[cell] ^= 1;
  for (Itinerary& itinerary : itineraries_) itinerary.planner->flip(cell);
  score_.reset();
  if (since_kept_.count == Change::most_flips) return;
  const auto flips = std::span(since_kept_.cells).first(since_kept_.count);
  const auto earlier = std::ranges::find(flips, cell);
  if (earlier == flips.end()) {
    since_kept_.add(cell);
  } else {
    *earlier = since_kept_.cells[--since_kept_.count];
  }
}

int RouteScorer::score() {
  if (score_) return *score_;
  cut_plans_ = ~std::uint64_t{0};
  // Without corner cutting, a wall beside a route cuts it too.
  if (since_kept_.count < Change::most_flips && problem_.moves != Moves::eight_without_corner_cutting) {
    cut_plans_ = 0;
    for (const Cell cell : since_kept_.flips()) cut_plans_ |= used_by_[cell];
  }
  stretches_.clear();
  spare_used_ = 0;
  last_flooded_ = nullptr;
  const auto finishes = [&](const Itinerary& itinerary) { return walk(itinerary); };
  score_ = blocked;
  if (!itineraries_.empty() && std::ranges::all_of(itineraries_, finishes)) {
    score_ = 0;
    for (const Stretch& stretch : stretches_) *score_ += stretch.steps;
  }
  return *score_;
}

bool RouteScorer::walk(const Itinerary& itinerary) {
  unsigned unspent = (1U << jumps_.size()) - 1;
  const Place* from = itinerary.starts;
  for (std::size_t stop = 0; stop < itinerary.stops.size();) {
    const Place* to = itinerary.stops[stop];
    Plan* plan = find_kept_plan(itinerary.planner.get(), from, to);
    if (plan == nullptr) plan = make_plan(itinerary.planner.get(), from, to);
    if (plan == nullptr) return false;

    int steps = plan->length;
    const int jump = first_jump(*plan, unspent, steps);
    stretches_.push_back({plan, steps});
    if (jump >= 0) {
      unspent &= ~(1U << jump);
      from = jumps_[jump].exits;
    } else if (++stop < itinerary.stops.size() && to->cells.size() > 1) {
      trace(*plan);
      from = place_at(plan->path[plan->length]);
    } else {
      from = to;
    }
  }
  return true;
}

RouteScorer::Plan* RouteScorer::find_kept_plan(const Planner* planner, const Place* from, const Place* to) {
  for (std::size_t index = 0; index < kept_.size(); ++index) {
    Plan* plan = kept_[index];
    if (plan->from != from || plan->to != to || plan->planner != planner) continue;
    const auto opens_a_way = [&](Cell cell) {
      return !layout_.walls[cell] && planner->may_have_touched(plan->unseen, cell);
    };
    const bool cut = (cut_plans_ >> index & 1) != 0;
    return cut || std::ranges::any_of(since_kept_.flips(), opens_a_way) ? nullptr : plan;
  }
  return nullptr;
}

RouteScorer::Plan* RouteScorer::make_plan(Planner* planner, const Place* from, const Place* to) {
  Plan* plan = spare_[spare_used_++];
  plan->planner = planner;
  plan->from = from;
  plan->to = to;
  plan->path.clear();
  plan->length = planner->flood(*from, *to, needs_every_source(from), plan->unseen);
  last_flooded_ = plan;
  if (plan->length == blocked) return nullptr;
  if (wants_paths_) trace(*plan);
  return plan;
}

void RouteScorer::trace(Plan& plan) {
  if (!plan.path.empty()) return;
  Planner& planner = *plan.planner;
  if (last_flooded_ != &plan) planner.flood(*plan.from, *plan.to, needs_every_source(plan.from), plan.unseen);
  last_flooded_ = &plan;
  const Cells& sources = plan.from->cells;
  const Cell nearest = *std::find_if(sources.begin(), sources.end() - 1,
                                     [&](Cell source) { return planner.lies_at(source, plan.length); });
  planner.trace(nearest, plan.length, plan.path);
  if (!needs_every_source(plan.from)) return;
  for (const Cell source : sources) {
    int distance = plan.length;
    while (!planner.lies_at(source, distance)) ++distance;
    if (source != nearest) planner.trace(source, distance, plan.path);
  }
}

/// The first unspent teleport on the plan's route, with the steps up to it; -1 if there is none.
int RouteScorer::first_jump(Plan& plan, unsigned unspent, int& steps) {
  bool in_reach = false;
  for (unsigned rest = unspent; rest != 0 && !in_reach; rest &= rest - 1) {
    in_reach = plan.planner->may_have_met(plan.unseen, *jumps_[std::countr_zero(rest)].entrances);
  }
  if (!in_reach) return -1;
  trace(plan);
  for (int step = 1; step < plan.length; ++step) {
    if (const unsigned entered = entrance_bits_[plan.path[step]] & unspent) {
      steps = step;
      return std::countr_zero(entered);
    }
  }
  return -1;
}

void RouteScorer::keep_plans() {
  kept_.clear();
  for (const Stretch& stretch : stretches_) kept_.push_back(stretch.plan);
  spare_.clear();
  for (Plan& plan : plans_) {
    if (std::ranges::find(kept_, &plan) == kept_.end()) spare_.push_back(&plan);
  }
  since_kept_.clear();
}

const Trail& RouteScorer::trail() {
  wants_paths_ = true;  // saves flooding again, unless the score is already known
  score();
  wants_paths_ = false;
  for (auto stretch = stretches_.rbegin(); stretch != stretches_.rend(); ++stretch) trace(*stretch->plan);
  keep_plans();
  for (const Cell cell : trail_.cells) used_by_[cell] = trail_.walks[cell] = 0;
  trail_.cells.clear();
  for (std::size_t index = 0; index < stretches_.size(); ++index) {
    const std::vector<Cell>& path = stretches_[index].plan->path;
    for (const Cell cell : path) {
      if (used_by_[cell] == 0) trail_.cells.push_back(cell);
      used_by_[cell] |= std::uint64_t{1} << index;
    }
    for (int step = 1; step <= stretches_[index].steps; ++step) ++trail_.walks[path[step]];
  }
  return trail_;
}

}  // namespace longmaze
