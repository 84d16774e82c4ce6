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

  Scored finish() {
    while (trials_left_ > 0 && improve()) scored_ = tidied(problem_, std::move(scored_));
    return scored_;
  }

 private:
  /// One pass over the places for a tower. Returns whether it gained anything.
  bool improve() {
    const Score before = scored_.score;
    scorer_->assign(scored_.layout);
    towers_ = towers_of(scored_.layout);
    trials_left_ -= 30 * commit_trials_;  // with the tidying that follows
    for (const Tower& tower : candidates()) {
      if (trials_left_ > 0) try_tower(tower);
    }
    return scored_.score > before;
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

  void try_tower(const Tower& tower) {
    const Layout& layout = scored_.layout;
    if (layout.start && std::ranges::binary_search(tower.cells, *layout.start)) return;
    const auto wall = std::ranges::find_if(tower.cells, [&](Cell cell) { return layout.walls[cell] != 0; });
    if (wall == tower.cells.end()) return try_on_open_ground(tower);
    if (problem_.has_plain_walls()) return;
    // It can stand only in place of the one tower that is in its way.
    const Tower old = *std::ranges::find_if(
        towers_, [&](const Tower& other) { return std::ranges::binary_search(other.cells, *wall); });
    const auto is_cleared = [&](Cell cell) {
      return !layout.walls[cell] || std::ranges::binary_search(old.cells, cell);
    };
    if (old == tower || !std::ranges::all_of(tower.cells, is_cleared)) return;
    scorer_->build(tower);
    if (!try_without(old, tower)) scorer_->demolish(tower);
  }

  void try_on_open_ground(const Tower& tower) {
    scorer_->build(tower);
    --trials_left_;
    const Score score = scorer_->score();
    if (score > scored_.score && accept({}, tower, score)) return;
    // Where walls only lengthen, taking another tower away cannot make this one any better.
    const bool is_worth_a_swap = !walls_only_lengthen_ || score == blocked || score > scored_.score;
    if (is_worth_a_swap) {
      trials_left_ -= commit_trials_;
      scorer_->settle();
      for (std::size_t index = 0; index < towers_.size() && trials_left_ > 0; ++index) {
        if (try_without(Tower(towers_[index]), tower)) return;
      }
    }
    scorer_->demolish(tower);
    if (is_worth_a_swap) scorer_->settle();
  }

  bool try_without(const Tower& old, const Tower& tower) {
    if (problem_.border_entrance && problem_.is_on_edge(old.cells.front())) return false;
    --trials_left_;
    scorer_->demolish(old);
    const Score score = scorer_->score_if_at_least(scored_.score + 1);
    if (score > scored_.score && accept(old, tower, score)) return true;
    scorer_->build(old);
    return false;
  }

  bool accept(const Tower& old, const Tower& tower, Score score) {
    Stock stock(problem_, scored_.layout);
    if (!old.cells.empty()) stock.take(old.entry, -1);
    if (stock.left(tower.entry) <= 0) return false;
    if (!old.cells.empty()) scored_.layout.demolish(old);
    scored_.layout.build(tower);
    scored_.score = score;
    towers_ = towers_of(scored_.layout);
    trials_left_ -= commit_trials_;
    scorer_->settle();
    return true;
  }

  const Problem& problem_;
  TowerCatalogue catalogue_;
  Scored scored_;
  std::vector<Tower> towers_;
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
