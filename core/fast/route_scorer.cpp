#include "core/fast/route_scorer.hpp"

#include <algorithm>
#include <bit>

namespace longmaze {

RouteScorer::RouteScorer(const Problem& problem)
    : problem_(problem),
      entrance_bits_(problem.size.cells()),
      used_by_(problem.size.cells()),
      trail_{.walks = CellFlags(problem.size.cells())} {
  for (const Lane& lane : problem.lanes) {
    Itinerary& itinerary = itineraries_.emplace_back(Itinerary{make_router(problem), lane.rocks});
    itinerary.starts = add_terminal(lane.starts);
    itinerary.starts->must_all_connect = problem.connects_every_start() && lane.starts.size() > 1;
    for (const Stop& stop : lane.stops) itinerary.stops.push_back(add_terminal(stop.cells));
  }
  for (const Teleport& teleport : problem.tiles.teleports) {
    for (const Cell cell : teleport.entrances) entrance_bits_[cell] = 1 << jumps_.size();
    jumps_.push_back({add_terminal(teleport.entrances), add_terminal(teleport.exits)});
  }
  plans_.resize(2 * (problem.legs() + itineraries_.size() * jumps_.size()));

  for (Plan& plan : plans_) spare_.push_back(&plan);
}

Terminal* RouteScorer::add_terminal(const Cells& cells) {
  Terminal& terminal = terminals_.emplace_back(Terminal{cells});
  itineraries_.front().router->prepare(terminal);
  return &terminal;
}

const Terminal* RouteScorer::terminal_at(Cell cell) {
  const Terminal*& terminal = single_cells_[cell];
  if (terminal == nullptr) terminal = add_terminal({cell});
  return terminal;
}

void RouteScorer::assign(const Layout& layout) {
  walls_ = layout.walls;
  for (Itinerary& itinerary : itineraries_) {
    CellFlags open = open_cells(problem_, layout);
    for (const Cell cell : itinerary.rocks) open[cell] = 0;
    itinerary.router->assign(open);
  }
  if (layout.start) move_start(*layout.start);
  kept_score_ = blocked;
  since_kept_.count = Change::most_flips;
  score_.reset();
}

void RouteScorer::move_start(Cell cell) {
  start_ = cell;
  itineraries_.front().starts->cells.assign(1, cell);
  itineraries_.front().router->prepare(*itineraries_.front().starts);
  since_kept_.count = Change::most_flips;
  score_.reset();
}

// A full `since_kept_` stands for "too much has changed", and stays full until the next trail.
void RouteScorer::flip(Cell cell) {
  walls_[cell] ^= 1;
  for (Itinerary& itinerary : itineraries_) itinerary.router->flip(cell);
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
  const Score most_loss = may_give_up ? std::max<Score>(kept_score_ - least, 0) + kept_score_ / 25 : any_loss;
  legs_.clear();
  loss_ = 0;
  cut_plans_ = ~std::uint64_t{0};
  // Without corner cutting, a wall beside a route cuts it too.
  if (since_kept_.count < Change::most_flips &&
      (problem_.moves == Moves::four || problem_.moves == Moves::eight)) {
    cut_plans_ = 0;
    for (const Cell cell : since_kept_.flips()) cut_plans_ |= used_by_[cell];
  }
  stretches_.clear();
  spare_used_ = 0;
  last_flooded_ = nullptr;
  length_ = 0;
  score_.reset();
  for (const Itinerary& itinerary : itineraries_) {
    const Score lane = walk(itinerary, most_loss);
    if (loss_ > most_loss) {
      score_.reset();
      return blocked;
    }
    if (lane == blocked) return *(score_ = blocked);
    score_ = !score_ ? lane : problem_.combine == Combine::min ? std::min(*score_, lane) : *score_ + lane;
  }
  return *score_;
}

Score RouteScorer::walk(const Itinerary& itinerary, Score most_loss) {
  Score score = 0;
  const Score loss_before = loss_;
  unsigned unspent = (1U << jumps_.size()) - 1;
  const Terminal* from = itinerary.starts;
  for (std::size_t stop = 0; stop < itinerary.stops.size();) {
    const Terminal* to = itinerary.stops[stop];
    Plan* plan = find_kept_plan(itinerary.router.get(), from, to);
    if (plan == nullptr) plan = make_plan(itinerary.router.get(), from, to);
    if (plan == nullptr) return blocked;
    int steps = 0;
    const int jump = first_jump(*plan, unspent, steps);
    stretches_.push_back({plan, steps});
    // Teleports come only with steps that cost 1.
    score += jump >= 0 ? steps : plan->way.score;
    length_ += jump >= 0 ? steps : plan->way.length;
    if (jump >= 0) {
      unspent &= ~(1U << jump);
      from = jumps_[jump].exits;
      continue;
    }
    legs_.push_back(score);
    if (most_loss != any_loss) loss_ = loss_before + kept_legs_[legs_.size() - 1] - score;
    if (loss_ > most_loss) break;
    if (++stop < itinerary.stops.size() && to->cells.size() > 1) {
      trace(*plan);
      from = terminal_at(plan->path[plan->steps]);
    } else {
      from = to;
    }
  }
  return score;
}

RouteScorer::Plan* RouteScorer::find_kept_plan(const Router* router, const Terminal* from,
                                               const Terminal* to) {
  for (std::size_t index = 0; index < kept_.size(); ++index) {
    Plan* plan = kept_[index];
    if (plan->from != from || plan->to != to || plan->router != router) continue;
    const auto opens_a_way = [&](Cell cell) {
      return !walls_[cell] && router->may_have_touched(plan->unseen, cell);
    };
    const bool cut = (cut_plans_ >> index & 1) != 0;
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
  plan->way = router->flood(*from, *to, needs_every_source(from), plan->unseen);
  last_flooded_ = plan;
  if (plan->way.length == blocked) return nullptr;
  if (wants_paths_) trace(*plan);
  return plan;
}

void RouteScorer::trace(Plan& plan) {
  if (!plan.path.empty()) return;
  Router& router = *plan.router;
  if (last_flooded_ != &plan) router.flood(*plan.from, *plan.to, needs_every_source(plan.from), plan.unseen);
  last_flooded_ = &plan;
  const Cells& sources = plan.from->cells;
  const Cell nearest = *std::find_if(sources.begin(), sources.end() - 1,
                                     [&](Cell source) { return router.is_nearest(source); });
  router.trace(nearest, plan.path);
  plan.steps = static_cast<int>(plan.path.size()) - 1;
  if (!needs_every_source(plan.from)) return;
  for (const Cell source : sources) {
    if (source != nearest) router.trace(source, plan.path);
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
  for (const Stretch& stretch : stretches_) kept_.push_back(stretch.plan);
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
    const int steps =
        stretches_[index].steps_to_jump > 0 ? stretches_[index].steps_to_jump : stretches_[index].plan->steps;
    for (int step = 1; step <= steps; ++step) ++trail_.walks[path[step]];
  }
  return trail_;
}

}  // namespace longmaze
