#include "search/local/finish.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/fast/field_scorer.hpp"
#include "core/model/towers.hpp"
#include "search/local/tidy.hpp"

namespace longmaze {
namespace {

class Finisher {
 public:
  Finisher(const Problem& problem, Scored scored)
      : problem_(problem),
        catalogue_(problem),
        scored_(std::move(scored)),
        tower_on_(problem.size.cells()),
        scorer_(make_field_scorer(problem)),
        walls_only_lengthen_(problem.kind() != Kind::box &&
                             traits_of(problem).within(field_traits
                                                           .with({Trait::ground_costs, Trait::edge_costs,
                                                                  Trait::thin_walls, Trait::any_order})
                                                           .without({Trait::fire}))) {
    // A trial takes about a flood, or with fields a small part of one.
    const std::int64_t flood = std::int64_t{problem.size.cells()} * problem.legs();
    const Traits traits = traits_of(problem);
    const std::int64_t cells_in_all = scorer_ ? (traits.has(Trait::fire) ? 200'000'000 : 1'000'000'000)
                                              : (traits.within(step_counting) ? 80'000'000 : 10'000'000);
    trials_left_ = std::min<std::int64_t>(cells_in_all / flood, 300'000);
    commit_trials_ = scorer_ ? 20 : 2;
    if (!scorer_) scorer_ = make_scorer(problem);
  }

  /// A swap tries every other tower for each place, and would leave no trials for the later places.
  Scored finish() {
    for (const bool with_swaps : {false, true}) {
      while (trials_left_ > 0 && improve(with_swaps)) scored_ = tidied(problem_, std::move(scored_));
    }
    return scored_;
  }

 private:
  /// One pass over the places for a tower. Returns whether it gained anything.
  bool improve(bool with_swaps) {
    const Score before = scored_.score;
    scorer_->assign(scored_.layout);
    towers_.clear();
    for (const Tower& tower : towers_of(scored_.layout)) note(tower, towers_.size());
    stock_ = Stock(problem_, scored_.layout);
    for (const Tower& tower : candidates()) {
      if (trials_left_ > 0) try_tower(tower, with_swaps);
    }
    if (scored_.score == before) return false;
    // For the tidying that follows, which under fire has to try every tower.
    trials_left_ -= 100 * commit_trials_ + (problem_.has_fire() ? 2 * std::ssize(towers_) : 0);
    return true;
  }

  void note(const Tower& tower, std::size_t index) {
    towers_.resize(std::max(towers_.size(), index + 1));
    towers_[index] = tower;
    for (const Cell cell : tower.cells) tower_on_[cell] = index;
  }

  /// Every place for a tower that could change the score, those on the trail first.
  std::vector<Tower> candidates() {
    Cells cells = scorer_->trail().cells;
    CellFlags is_listed(problem_.size.cells());
    for (const Cell cell : cells) is_listed[cell] = 1;
    const auto list = [&](Cell cell) {
      if (!std::exchange(is_listed[cell], 1)) cells.push_back(cell);
    };
    for (Cell cell = 0; cell < problem_.size.cells() && !walls_only_lengthen_; ++cell) list(cell);

    std::vector<Tower> towers;
    std::set<Tower> seen;
    Tower tower;
    for (const Cell cell : cells) {
      if (std::ssize(towers) >= trials_left_) break;
      catalogue_.for_each_cover(cell, tower, [&] {
        if (tower.cells.size() == 1 || seen.insert(tower).second) towers.push_back(tower);
      });
    }
    return towers;
  }

  void try_tower(const Tower& tower, bool with_swaps) {
    const Layout& layout = scored_.layout;
    if (layout.start && std::ranges::binary_search(tower.cells, *layout.start)) return;
    const auto wall = std::ranges::find_if(tower.cells, [&](Cell cell) { return layout.walls[cell] != 0; });
    if (wall == tower.cells.end()) return try_on_open_ground(tower, with_swaps);
    if (problem_.has_plain_walls()) return;
    // It can stand only in place of the one tower that is in its way.
    const std::size_t old = tower_on_[*wall];
    const auto is_cleared = [&](Cell cell) { return !layout.walls[cell] || tower_on_[cell] == old; };
    if (towers_[old] == tower || !std::ranges::all_of(tower.cells, is_cleared)) return;
    scorer_->build(tower);
    if (!try_without(old, tower)) scorer_->demolish(tower);
  }

  void try_on_open_ground(const Tower& tower, bool with_swaps) {
    if (!with_swaps && stock_.left(tower.entry) <= 0) return;
    scorer_->build(tower);
    --trials_left_;
    const Score score = scorer_->score();
    if (score > scored_.score && accept(towers_.size(), tower, score)) return;
    // Where walls only lengthen, taking another tower away cannot make this one any better.
    const bool is_worth_a_swap =
        with_swaps && (!walls_only_lengthen_ || score == blocked || score > scored_.score);
    if (is_worth_a_swap) {
      trials_left_ -= commit_trials_;
      scorer_->settle();
      for (std::size_t index = 0; index < towers_.size() && trials_left_ > 0; ++index) {
        if (try_without(index, tower)) return;
      }
    }
    scorer_->demolish(tower);
    if (is_worth_a_swap) scorer_->settle();
  }

  bool try_without(std::size_t index, const Tower& tower) {
    const Tower& old = towers_[index];
    if (problem_.border_entrance && problem_.is_on_edge(old.cells.front())) return false;
    --trials_left_;
    scorer_->demolish(old);
    const Score score = scorer_->score_if_at_least(scored_.score + 1);
    if (score > scored_.score && accept(index, tower, score)) return true;
    scorer_->build(old);
    return false;
  }

  /// The tower takes the place of the one with that index, if there is one.
  bool accept(std::size_t index, const Tower& tower, Score score) {
    const bool replaces = index < towers_.size();
    Stock stock = stock_;
    if (replaces) stock.take(towers_[index].entry, -1);
    if (stock.left(tower.entry) <= 0) return false;
    stock_ = stock;
    stock_.take(tower.entry);
    if (replaces) scored_.layout.demolish(towers_[index]);
    scored_.layout.build(tower);
    scored_.score = score;
    note(tower, index);
    trials_left_ -= commit_trials_;
    scorer_->settle();
    return true;
  }

  const Problem& problem_;
  TowerCatalogue catalogue_;
  Scored scored_;
  std::vector<Tower> towers_;
  std::vector<std::size_t> tower_on_;  // by cell with a wall
  Stock stock_{problem_};
  std::unique_ptr<Scorer> scorer_;
  bool walls_only_lengthen_;
  std::int64_t trials_left_ = 0;
  int commit_trials_ = 0;  // what a new trail costs
};

}  // namespace

Scored finished(const Problem& problem, Scored scored) {
  scored = tidied(problem, std::move(scored));
  if (scored.score == blocked || is_pattern(problem)) return scored;
  return Finisher(problem, std::move(scored)).finish();
}

}  // namespace longmaze
