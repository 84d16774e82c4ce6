#include "search/strategies/entrance.hpp"

#include <algorithm>
#include <utility>

#include "core/model/lanes.hpp"
#include "core/score/flow_field.hpp"
#include "core/score/solvable.hpp"
#include "core/support/random.hpp"
#include "search/chain/archive.hpp"
#include "search/sweep/blocks.hpp"

namespace longmaze {
namespace {

/// For each entrance, the cells behind it: those that can be reached without touching the edge again.
std::vector<std::pair<int, Cell>> room_behind_each(const Problem& problem) {
  Layout walled = no_walls(problem);
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) walled.walls[cell] = problem.is_on_edge(cell);
  FlowField field(problem, walled);
  std::vector<int> rooms(problem.size.cells());
  std::vector<std::pair<int, Cell>> sizes;
  std::vector<Link> links;
  for (const Cell entrance : possible_entrances(problem)) {
    int& largest = sizes.emplace_back(0, entrance).first;
    field.board().add_links(entrance, links);
    for (const Link& link : std::exchange(links, {})) {
      if (!field.is_open(link.to)) continue;
      if (rooms[link.to] == 0) {
        field.flood({link.to});
        for (const Cell cell : field.reached()) rooms[cell] = static_cast<int>(field.reached().size());
      }
      largest = std::max(largest, rooms[link.to]);
    }
  }
  return sizes;
}

/// All entrances, those with the longest conceivable way behind them first. It is the same for all workers.
std::vector<std::pair<int, Cell>> ranked_entrances(const Problem& problem) {
  std::vector<std::pair<int, Cell>> ranked = room_behind_each(problem);
  Random random(0);
  for (std::size_t index = 1; index < ranked.size(); ++index)
    std::swap(ranked[index], ranked[random.below(static_cast<int>(index) + 1)]);
  const auto sort = [](auto&& entrances) {
    std::ranges::stable_sort(entrances, std::greater(), &std::pair<int, Cell>::first);
  };
  sort(ranked);
  // A closer look takes a pass over the board, so only the first get one.
  const bool has_blocks = problem.moves == Moves::four && !traits_of(problem).has(Trait::board);
  const std::span first = std::span(ranked).first(
      has_blocks ? std::min<std::size_t>(ranked.size(), 1 + 2'000'000 / problem.size.cells()) : 0);
  for (auto& [room, cell] : first) room = steps_by_blocks(behind_entrance(problem, cell), cell);
  sort(first);
  return ranked;
}

/// Gives a turn to one entrance after another, and every few turns to the best layout. A turn is long enough
/// to fill the board, and ends early with a proof.
class EntranceSearch final : public ArchivedStrategy {
 public:
  EntranceSearch(const ChainSetup& setup, MakeChain make)
      : ArchivedStrategy(setup.problem),
        config_(setup.config),
        make_(make),
        seed_(setup.seed),
        memory_(setup.memory / setup.workers),
        worker_(setup.worker),
        workers_(setup.workers),
        entrances_(ranked_entrances(problem_)) {
    if (setup.first) input_ = best_ = judged(problem_, *setup.first);
    begin_turn();
  }

  std::int64_t advance(std::int64_t evaluations) override {
    if (left_ == 0 || part_->bound() == part_->best_score()) {
      input_ = ++turn_ % turns_per_return == 0 ? best_ : Scored();
      to_beat_ = best_.score;
      begin_turn();
      return 1;
    }
    const std::int64_t done = part_->advance(std::min(evaluations, left_));
    left_ -= done;
    notice_part();
    return done;
  }

  Score best_score() const override { return best_.score; }
  Scored best() const override { return best_; }
  void adopt(const Scored& better) override { best_ = better; }
  Readings readings() const override { return part_->readings(); }

 private:
  void declare(Archive& archive) override {
    archive.field("turn", turn_, 0, INT32_MAX);
    archive.field("to_beat", to_beat_, blocked);
    archive.field("input", input_);
    if (archive.is_loading()) begin_turn();
    archive.field("best", best_);
    archive.field("left", left_);
    archive.field("part", *part_);
  }

  static constexpr int turns_per_return = 4;

  /// Passes over those that have too little room behind them to beat what was best when the turn began.
  Cell hopeful_entrance(std::int64_t trial) const {
    Cells hopeful;
    for (const auto& [most_steps, cell] : entrances_) {
      if (most_steps > to_beat_ || hopeful.empty() || (most_steps > 0 && has_costs_)) hopeful.push_back(cell);
    }
    return hopeful[trial % hopeful.size()];
  }

  void begin_turn() {
    part_.reset();
    const std::int64_t trial = (turn_ - turn_ / turns_per_return) * workers_ + worker_;
    const bool goes_on = input_.score != blocked;
    inner_ = behind_entrance(problem_, goes_on ? input_.layout.start.value_or(entrances_.front().second)
                                               : hopeful_entrance(trial));
    std::optional<Layout> first;
    if (goes_on) first = walls_around(inner_, open_cells(problem_, input_.layout));
    part_ = make_({inner_, config_, derive_seed(seed_, turn_), 0, 1, memory_, first});
    const std::int64_t open = inner_.count(Terrain::open) + 1;
    left_ = open * std::max<std::int64_t>(4 * open, 3000) *
            (1 + std::min<std::int64_t>(trial / std::ssize(entrances_), 1000));
    notice_part();
  }

  void notice_part() {
    if (part_->best_score() <= best_.score) return;
    best_ = {part_->best_score(), walls_around(problem_, open_cells(inner_, part_->best().layout))};
    if (problem_.has_free_start()) best_.layout.start = inner_.starts().front();
  }

  Tuning config_;
  MakeChain make_;
  std::uint64_t seed_;
  std::int64_t memory_;
  int worker_;
  int workers_;
  std::vector<std::pair<int, Cell>> entrances_;
  std::int64_t turn_ = 0;
  std::int64_t left_ = 0;
  bool has_costs_ = traits_of(problem_).has_any({Trait::ground_costs, Trait::diagonal_cost});
  Score to_beat_ = 0;
  Scored input_;  // what the turn goes on from, if anything
  Scored best_;
  Problem inner_;
  std::unique_ptr<Strategy> part_;
};

}  // namespace

Problem behind_entrance(const Problem& problem, Cell entrance) {
  Problem inner = problem;
  inner.border_entrance = false;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (cell == entrance || !problem.is_on_edge(cell) || !problem.takes_wall(cell)) continue;
    inner.terrain[cell] = Terrain::rock;
    if (inner.wall_budget) --*inner.wall_budget;
  }
  inner.terrain[entrance] = Terrain::floor;
  inner.marks['S'] = {entrance};
  lay_lanes(inner);
  return inner;
}

std::unique_ptr<Strategy> make_entrance_search(const ChainSetup& setup, MakeChain make) {
  return std::make_unique<EntranceSearch>(setup, make);
}

}  // namespace longmaze
