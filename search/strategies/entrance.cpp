#include "search/strategies/entrance.hpp"

#include <algorithm>

#include "core/formats/json.hpp"
#include "core/model/lanes.hpp"
#include "core/score/reference.hpp"
#include "core/score/solvable.hpp"
#include "core/support/random.hpp"

namespace longmaze {
namespace {

/// Gives a turn to one entrance after another. Every other turn goes on from the best layout instead, and
/// turns grow longer.
class EntranceSearch final : public Strategy {
 public:
  EntranceSearch(const ChainSetup& setup, MakeChain make)
      : problem_(setup.problem),
        config_(setup.config),
        make_(make),
        seed_(setup.seed),
        memory_(setup.memory / setup.workers),
        entrances_(possible_entrances(problem_)) {
    if (setup.first) input_ = best_ = {*judge(problem_, *setup.first).score, *setup.first};
    begin_turn();
  }

  std::int64_t advance(std::int64_t evaluations) override {
    if (left_ == 0 || part_->bound() == part_->best_score()) {
      input_ = ++turn_ % 2 == 1 ? best_ : Scored();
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
  void begin_turn() {
    part_.reset();
    Random random(derive_seed(seed_, turn_));
    const bool goes_on = input_.score != blocked;
    inner_ = behind_entrance(
        problem_, goes_on ? input_.layout.start.value_or(entrances_.front()) : random.pick(entrances_));
    std::optional<Layout> first;
    if (goes_on) first = walls_around(inner_, open_cells(problem_, input_.layout));
    part_ = make_({inner_, config_, random.next(), 0, 1, memory_, first});
    left_ = 100 * (4 + turn_) * std::max(inner_.count(Terrain::open), 16);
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
