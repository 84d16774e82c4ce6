#include "core/analysis/order.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "core/analysis/values.hpp"
#include "core/fast/scorer.hpp"
#include "core/score/reference.hpp"
#include "core/support/error.hpp"
#include "core/support/random.hpp"

namespace longmaze {
namespace {

/// Indices of towers, in the order of their building.
using Sequence = std::vector<int>;

/// Scores the maze with only some of its towers standing.
class BuildingSite {
 public:
  explicit BuildingSite(const Maze& maze)
      : towers_(towers_of(maze.layout)), stands_(towers_.size(), 1), scorer_(make_scorer(maze.problem)) {
    scorer_->assign(with_start(maze.problem, maze.layout));
  }

  const std::vector<Tower>& towers() const { return towers_; }
  std::int64_t evaluations() const { return evaluations_; }

  /// Takes `count` towers away, each time the least missed of at most `most_tried`.
  Sequence dismantled(int count, int most_tried) {
    Sequence sequence(towers_.size());
    std::iota(sequence.begin(), sequence.end(), 0);
    std::vector<Score> losses(towers_.size());  // as last measured, so that the likeliest are tried first
    for (std::span standing(sequence); count-- > 0; standing = standing.first(standing.size() - 1)) {
      const auto loss_of = [&](int tower) { return losses[tower]; };
      std::ranges::stable_sort(standing, std::greater(), loss_of);
      const std::span tried = standing.last(std::min<std::size_t>(most_tried, standing.size()));
      const Score before = scorer_->score();
      if (before != blocked) scorer_->trail();
      for (const int tower : tried) {
        set(tower, false);
        losses[tower] = before - scorer_->score();
        set(tower, true);
      }
      std::swap(*std::ranges::min_element(tried, {}, loss_of), standing.back());
      set(standing.back(), false);
    }
    return sequence;
  }

  /// With the first `built` towers. `key` stands for that set, since most changes of order meet it again.
  Score score(const Sequence& sequence, int built, std::uint64_t key) {
    if (known_.size() > 1U << 20) known_.clear();
    const auto [entry, is_new] = known_.try_emplace(key);
    if (is_new) {
      for (int index = 0; index < std::ssize(sequence); ++index) set(sequence[index], index < built);
      entry->second = scorer_->score();
      ++evaluations_;
    }
    return entry->second;
  }

 private:
  void set(int tower, bool stands) {
    if (std::exchange(stands_[tower], stands) == stands) return;
    for (const Cell cell : towers_[tower]) scorer_->flip(cell);
  }

  std::vector<Tower> towers_;
  std::vector<std::uint8_t> stands_;
  std::unique_ptr<Scorer> scorer_;
  std::unordered_map<std::uint64_t, Score> known_;
  std::int64_t evaluations_ = 0;
};

/// From 1 to `most`, with each order of magnitude as likely as the next.
int stretch_up_to(Random& random, int most) {
  return random.between(1, std::min(most, 2 << random.below(std::bit_width<unsigned>(most))));
}

/// A line of towers counts only when it is whole, so stretches of the order move together.
void rearrange(Sequence& sequence, Random& random) {
  const int count = static_cast<int>(sequence.size());
  const int one = stretch_up_to(random, std::min(32, count - 1));
  const int other = stretch_up_to(random, count - one);
  const int middle = random.percent(50) ? one : other;
  const auto first = sequence.begin() + random.between(0, count - one - other);
  if (random.percent(80)) {
    std::rotate(first, first + middle, first + one + other);
  } else {
    std::iter_swap(first, first + one + other - 1);
  }
}

/// Scores the rounds of a changed sequence anew, and returns what their sum gains. Most changes break the
/// maze at once, so it gives up when the rounds so far have lost more than `patience`.
std::optional<Score> rescore(BuildingSite& site, const Sequence& sequence, int per_round, Score patience,
                             std::vector<Score>& scores) {
  Score gain = 0;
  std::uint64_t key = 0;
  for (int built = 0; Score & score : scores) {
    const int end = std::min(built + per_round, static_cast<int>(sequence.size()));
    while (built < end) key ^= scramble(sequence[built++] + 1);
    const Score before = std::exchange(score, site.score(sequence, built, key));
    gain += score - before;
    if (gain < -patience) return std::nullopt;
  }
  return gain;
}

/// Threshold accepting: a loss is taken if it is below a bar that sinks to 0. A long order that has strayed
/// does not find its way back in time, so its bar starts lower.
Sequence improved(BuildingSite& site, Sequence sequence, Score whole, std::int64_t evaluations,
                  const OrderSettings& settings) {
  Random random(settings.seed);
  std::vector<Score> scores((sequence.size() + settings.per_round - 1) / settings.per_round);
  rescore(site, sequence, settings.per_round, std::ssize(scores), scores);
  const Score first_bar = whole / (1 + std::ssize(sequence) * std::ssize(sequence) / 16);
  Sequence best = sequence;
  Score behind = 0;  // the best sum, less this one's
  for (std::int64_t tries = 0, spent = 0; spent < evaluations; spent = site.evaluations() + ++tries / 16) {
    const int thousandths_left = static_cast<int>(1000 - spent / (evaluations / 1000 + 1));
    const Score bar = first_bar * random.between(0, thousandths_left) / 1000;
    Sequence changed = sequence;
    std::vector<Score> changed_scores = scores;
    rearrange(changed, random);
    const std::optional<Score> gain =
        rescore(site, changed, settings.per_round, 4 * bar + whole / 300, changed_scores);
    if (!gain || *gain < -bar) continue;
    sequence = std::move(changed);
    scores = std::move(changed_scores);
    behind = std::max<Score>(behind - *gain, 0);
    if (behind == 0) best = sequence;
  }
  return best;
}

}  // namespace

std::vector<Round> build_order(const Maze& maze, const OrderSettings& settings) {
  const Problem& problem = maze.problem;
  require_studied_size(problem.size);
  const int count = maze.layout.tower_count();
  if (count == 0) throw InputError("the maze has no towers to put in order; draw them as W");
  if (count > most_ordered_towers)
    throw InputError("the maze has {} towers, and the limit for an order is {}", count, most_ordered_towers);
  if (problem.border_entrance)
    throw InputError("under --entrance a half-built maze is illegal, so it has no order");
  Layout layout = with_start(problem, maze.layout);
  const Verdict verdict = judge(problem, layout);
  if (!verdict.score) throw InputError("the layout is {}", verdict.failure);

  const int price = traits_of(problem).within(step_counting) ? 1 : 8;  // of a cell, in a search for a route
  const std::int64_t work = std::int64_t{price} * problem.size.cells() * std::max(problem.legs(), 1);
  const std::int64_t evaluations =
      settings.evaluations.value_or(std::clamp<std::int64_t>(400'000'000 / work, 2'000, 150'000));
  BuildingSite site(maze);
  Sequence sequence =
      site.dismantled(count, static_cast<int>(std::clamp<std::int64_t>(5 * evaluations / count, 4, 5000)));
  if (count > settings.per_round) sequence = improved(site, sequence, *verdict.score, evaluations, settings);

  layout = {.walls = CellFlags(problem.size.cells()), .start = layout.start};
  std::vector<Round> rounds((count + settings.per_round - 1) / settings.per_round);
  for (int index = 0; index < count; ++index)
    rounds[index / settings.per_round].towers.push_back(site.towers()[sequence[index]]);
  for (Round& round : rounds) {
    std::ranges::sort(round.towers);
    for (const Tower& tower : round.towers) layout.build(tower);
    if (problem.towers.empty()) layout.towers.clear();
    round.score = judge(problem, layout).score;
  }
  return rounds;
}

std::vector<Tower> cheapest_last(const Maze& maze, int count) {
  BuildingSite site(maze);
  std::vector<Tower> towers;
  for (const int tower : site.dismantled(count, 256)) towers.push_back(site.towers()[tower]);
  return towers;
}

std::vector<int> rounds_by_cell(Size size, const std::vector<Round>& rounds) {
  std::vector<int> numbers(size.cells());
  for (int index = 0; index < std::ssize(rounds); ++index) {
    for (const Tower& tower : rounds[index].towers) {
      for (const Cell cell : tower) numbers[cell] = index + 1;
    }
  }
  return numbers;
}

}  // namespace longmaze
