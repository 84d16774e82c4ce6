#include "core/fast/route_scorer.hpp"

#include <algorithm>
#include <bit>

namespace longmaze {

RouteScorer::RouteScorer(const Problem& problem, Accelerators accelerators)
    : problem_(problem),
      fire_(problem, no_walls(problem)),
      entrance_bits_(problem.size.cells()),
      used_by_(problem.size.cells()),
      trail_{.walks = CellFlags(problem.size.cells())} {
  std::shared_ptr<const Graph> graph;
  for (const Lane& lane : problem.lanes) {
    if (routers_.empty() || traits_of(problem).has(Trait::lane_rocks)) {
      routers_.push_back(accelerators == Accelerators::on ? make_square_router(problem) : nullptr);
      if (!routers_.back()) {
        if (!graph) graph = std::make_shared<Graph>(graph_of(problem));
        routers_.back() = std::make_unique<GraphRouter>(problem, graph, fire_.weights());
      }
    }
    Itinerary& itinerary =
        itineraries_.emplace_back(Itinerary{routers_.back().get(), add_terminal(lane.starts)});
    itinerary.starts->must_all_connect = problem.connects_every_start() && lane.starts.size() > 1;
    for (const Stop& stop : lane.stops) itinerary.stops.push_back(add_terminal(stop.cells));
  }
  graph_router_ = dynamic_cast<GraphRouter*>(routers_.front().get());
  for (const Teleport& teleport : problem.tiles.teleports) {
    for (const Cell cell : teleport.entrances) entrance_bits_[cell] = 1 << jumps_.size();
    jumps_.push_back({add_terminal(teleport.entrances), add_terminal(teleport.exits)});
  }
  plans_.resize(2 * (problem.legs() + itineraries_.size() * jumps_.size()));

  for (Plan& plan : plans_) spare_.push_back(&plan);
}

Terminal* RouteScorer::add_terminal(const Cells& cells) {
  Terminal& terminal = terminals_.emplace_back(Terminal{cells});
  routers_.front()->prepare(terminal);
  return &terminal;
}

const Terminal* RouteScorer::terminal_at(Cell cell) {
  const Terminal*& terminal = single_cells_[cell];
  if (terminal == nullptr) terminal = add_terminal({cell});
  return terminal;
}

void RouteScorer::assign(const Layout& layout) {
  open_ = open_cells(problem_, layout);
  fire_.assign(layout);
  for (std::size_t lane = 0; lane < routers_.size(); ++lane) {
    CellFlags open = open_;
    for (const Cell cell : problem_.lanes[lane].rocks) open[cell] = 0;
    routers_[lane]->assign(open);
  }
  if (layout.start) move_start(*layout.start);
  kept_score_ = blocked;
  forget_plans();
}

// A full `since_kept_` stands for "too much has changed", and stays full until the next trail.
void RouteScorer::forget_plans() {
  since_kept_.count = Change::most_flips;
  score_.reset();
}

void RouteScorer::arm(const Tower& tower, int change) {
  if (fire_.add(tower, change)) forget_plans();
}

void RouteScorer::move_start(Cell cell) {
  start_ = cell;
  itineraries_.front().starts->cells.assign(1, cell);
  routers_.front()->prepare(*itineraries_.front().starts);
  forget_plans();
}

void RouteScorer::flip(Cell cell) {
  open_[cell] ^= 1;
  for (const std::unique_ptr<Router>& router : routers_) router->flip(cell);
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

Score RouteScorer::score() { return score_if_promising(0); }

Score RouteScorer::score_if_promising(Score least) {
  if (score_) return *score_;
  const bool may_give_up = least > 0 && kept_score_ != blocked && problem_.combine == Combine::sum;
  // Legs do trade a few steps, where a gap between them moves.
  most_loss_ = may_give_up ? std::max<Score>(kept_score_ - least, 0) + kept_score_ / 25 : any_loss;
  cut_plans_ = since_kept_.count == Change::most_flips ? ~std::uint64_t{0} : 0;
  if (cut_plans_ == 0) {
    for (const Cell cell : since_kept_.flips()) cut_plans_ |= used_by_[cell];
  }
  legs_.clear();
  followed_.clear();
  loss_ = length_ = 0;
  spare_used_ = 0;
  last_flooded_ = nullptr;
  const Score score = walk_lanes(problem_, *this);
  if (loss_ <= most_loss_) score_ = score;
  return score;
}

inline RouteScorer::Place RouteScorer::start(int lane) {
  loss_of_earlier_lanes_ = loss_;
  return itineraries_[lane].starts;
}

std::span<const int> RouteScorer::order(int lane, Place from, std::size_t first) {
  const std::vector<Stop>& stops = problem_.lanes[lane].stops;
  const std::size_t end = end_of_groups(problem_.lanes[lane], first);
  const std::size_t places = end - first + 1;  // the walker's own, and then the stops
  Cells sources = from->cells;
  for (std::size_t stop = first; stop < end; ++stop) {
    if (std::ranges::count(sources, stops[stop].cells.front()) == 0)
      sources.push_back(stops[stop].cells.front());
  }
  GraphFlood& floods = graph_router_->floods();
  std::vector<Effort> efforts;
  for (std::size_t to = first; to <= end && to < stops.size(); ++to) {
    floods.flood(stops[to].cells, sources, static_cast<int>(sources.size()));
    Effort& nearest = efforts.emplace_back();
    for (const Cell cell : from->cells) nearest = std::min(nearest, floods.effort(cell));
    for (std::size_t stop = first; stop < end; ++stop)
      efforts.push_back(floods.effort(stops[stop].cells.front()));
  }
  last_flooded_ = nullptr;
  return order_ = shortest_order(problem_.lanes[lane], first, [&](int source, int to) {
           return efforts[(to - first) * places + (source < 0 ? 0 : source - first + 1)];
         });
}

inline std::optional<Stretch<RouteScorer::Place>> RouteScorer::go(int lane, Place from, int stop,
                                                                  unsigned unspent) {
  const Itinerary& itinerary = itineraries_[lane];
  const Terminal* to = itinerary.stops[stop];
  Plan* plan = find_kept_plan(itinerary.router, from, to);
  if (plan == nullptr) plan = make_plan(itinerary.router, from, to);
  if (plan == nullptr) return std::nullopt;
  int steps = 0;
  const int jump = first_jump(*plan, unspent, steps);
  followed_.push_back({plan, steps});
  // Teleports come only with steps that cost 1.
  length_ += jump >= 0 ? steps : plan->effort.length;
  if (jump >= 0) return Stretch<Place>{steps, jump, jumps_[jump].exits};
  if (to->cells.size() > 1 && stop + 1 < std::ssize(itinerary.stops)) {
    trace(*plan);
    to = terminal_at(plan->path[plan->steps]);
  }
  return Stretch<Place>{plan->effort.score, -1, to};
}

inline bool RouteScorer::arrive(Score lane_so_far) {
  legs_.push_back(lane_so_far);
  if (most_loss_ != any_loss) loss_ = loss_of_earlier_lanes_ + kept_legs_[legs_.size() - 1] - lane_so_far;
  return loss_ <= most_loss_;
}

RouteScorer::Plan* RouteScorer::find_kept_plan(const Router* router, const Terminal* from,
                                               const Terminal* to) {
  for (std::size_t index = 0; index < kept_.size(); ++index) {
    Plan* plan = kept_[index];
    if (plan->from != from || plan->to != to || plan->router != router) continue;
    const auto opens_a_way = [&](Cell cell) {
      return open_[cell] && router->may_have_touched(plan->unseen, cell);
    };
    const bool cut = (cut_plans_ & leg_bit(index)) != 0;
    return cut || std::ranges::any_of(since_kept_.flips(), opens_a_way) ? nullptr : plan;
  }
  return nullptr;
}

RouteScorer::Plan* RouteScorer::make_plan(Router* router, const Terminal* from, const Terminal* to) {
  Plan* plan = spare_[spare_used_++];
  plan->router = router;
  plan->from = from;
  plan->to = to;
  plan->path.clear();
  plan->sides.clear();
  plan->effort = router->flood(*from, *to, from->must_all_connect, plan->unseen);
  last_flooded_ = plan;
  if (!plan->effort.is_possible()) return nullptr;
  if (wants_paths_) trace(*plan);
  return plan;
}

void RouteScorer::trace(Plan& plan) {
  if (!plan.path.empty()) return;
  Router& router = *plan.router;
  if (last_flooded_ != &plan) router.flood(*plan.from, *plan.to, plan.from->must_all_connect, plan.unseen);
  last_flooded_ = &plan;
  const Cells& sources = plan.from->cells;
  const Cell nearest = *std::find_if(sources.begin(), sources.end() - 1,
                                     [&](Cell source) { return router.is_nearest(source); });
  router.trace(nearest, plan.path, plan.sides);
  plan.steps = static_cast<int>(plan.path.size()) - 1;
  if (!plan.from->must_all_connect) return;
  for (const Cell source : sources) {
    if (source != nearest) router.trace(source, plan.path, plan.sides);
  }
}

/// The first unspent teleport on the plan's route, with the steps up to it; -1 if there is none.
int RouteScorer::first_jump(Plan& plan, unsigned unspent, int& steps) {
  bool in_reach = false;
  for (unsigned rest = unspent; rest != 0 && !in_reach; rest &= rest - 1) {
    in_reach = plan.router->may_have_met(plan.unseen, *jumps_[std::countr_zero(rest)].entrances);
  }
  if (!in_reach) return -1;
  trace(plan);
  for (int step = 1; step < plan.steps; ++step) {
    if (const unsigned entered = entrance_bits_[plan.path[step]] & unspent) {
      steps = step;
      return std::countr_zero(entered);
    }
  }
  return -1;
}

void RouteScorer::keep_plans() {
  kept_.clear();
  for (const Followed& followed : followed_) kept_.push_back(followed.plan);
  spare_.clear();
  for (Plan& plan : plans_) {
    if (std::ranges::find(kept_, &plan) == kept_.end()) spare_.push_back(&plan);
  }
  since_kept_.clear();
}

const Trail& RouteScorer::trail() {
  wants_paths_ = true;  // saves flooding again, unless the score is already known
  kept_score_ = score();
  kept_legs_ = legs_;
  wants_paths_ = false;
  for (auto followed = followed_.rbegin(); followed != followed_.rend(); ++followed) trace(*followed->plan);
  keep_plans();
  for (const Cell cell : trail_.cells) used_by_[cell] = trail_.walks[cell] = 0;
  trail_.cells.clear();
  for (std::size_t index = 0; index < followed_.size(); ++index) {
    const auto [plan, steps_to_jump] = followed_[index];
    for (const Cells* cells : {&plan->path, &plan->sides}) {
      for (const Cell cell : *cells) {
        if (used_by_[cell] == 0) trail_.cells.push_back(cell);
        used_by_[cell] |= leg_bit(index);
      }
    }
    const int steps = steps_to_jump > 0 ? steps_to_jump : plan->steps;
    for (int step = 1; step <= steps; ++step) ++trail_.walks[plan->path[step]];
  }
  return trail_;
}

}  // namespace longmaze
