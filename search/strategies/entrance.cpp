#include "search/strategies/entrance.hpp"

#include <algorithm>

#include "core/formats/json.hpp"
#include "core/model/lanes.hpp"
#include "core/score/solvable.hpp"
#include "core/support/random.hpp"
#include "search/sweep/blocks.hpp"

namespace longmaze {
namespace {

/// Some entrances at random, those with the most room behind them first. It is the same for all workers.
Cells ranked_entrances(const Problem& problem) {
  Cells left = possible_entrances(problem);
  std::vector<std::pair<int, Cell>> ranked;
  for (Random random(0); !left.empty() && std::ssize(ranked) * problem.size.cells() < 2'000'000;
       left.pop_back()) {
    std::swap(left[random.below(static_cast<int>(left.size()))], left.back());
    ranked.emplace_back(steps_by_blocks(behind_entrance(problem, left.back()), left.back()), left.back());
  }
  std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, Cell>::first);
  Cells entrances;
  for (const auto& [steps, cell] : ranked) {
    if (2 * steps >= ranked.front().first) entrances.push_back(cell);
  }
  return entrances;
}

/// Gives a turn to one entrance after another, and every few turns to the best layout. A turn is long enough
/// to fill the board, and ends early with a proof.
class EntranceSearch final : public Strategy {
 public:
  EntranceSearch(const ChainSetup& setup, MakeChain make)
      : problem_(setup.problem),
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

  Json save() const override {
    return {{"turn", turn_},
            {"left", left_},
            {"input", scored_to_json(problem_, input_)},
            {"best", scored_to_json(problem_, best_)},
            {"part", part_->save()}};
  }

  void load(const Json& state) override {
    turn_ = integer_at(state, "turn", 0, INT32_MAX);
    input_ = scored_from_json(problem_, member(state, "input"));
    begin_turn();
    best_ = scored_from_json(problem_, member(state, "best"));
    left_ = integer_at(state, "left");
    part_->load(member(state, "part"));
  }

 private:
  static constexpr int turns_per_return = 4;

  void begin_turn() {
    part_.reset();
    const std::int64_t trial = (turn_ - turn_ / turns_per_return) * workers_ + worker_;
    const bool goes_on = input_.score != blocked;
    inner_ = behind_entrance(problem_, goes_on ? input_.layout.start.value_or(entrances_.front())
                                               : entrances_[trial % entrances_.size()]);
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

  const Problem& problem_;
  Tuning config_;
  MakeChain make_;
  std::uint64_t seed_;
  std::int64_t memory_;
  int worker_;
  int workers_;
  Cells entrances_;
  std::int64_t turn_ = 0;
  std::int64_t left_ = 0;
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
    if (cell == entrance || !problem.size.is_on_edge(cell) || !problem.takes_wall(cell)) continue;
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
