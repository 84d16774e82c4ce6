#include "core/analysis/order.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <stdexcept>
#include <unordered_map>
#include <utility>

#include "core/analysis/building_site.hpp"
#include "core/analysis/values.hpp"
#include "core/score/reference.hpp"
#include "core/support/error.hpp"
#include "core/support/random.hpp"

namespace longmaze {
namespace {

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

/// What one search for the routes costs, in visits to cells.
std::int64_t work_of_a_score(const Problem& problem) {
  const std::int64_t price = traits_of(problem).within(step_counting) ? 1 : 8;
  return price * problem.size.cells() * std::max(problem.legs(), 1);
}

std::vector<std::int64_t> prices_of(const Problem& problem, const std::vector<Tower>& towers,
                                    const Purses& purses) {
  std::vector<std::int64_t> prices(towers.size());
  std::ranges::transform(towers, prices.begin(), [&](const Tower& tower) {
    return purses.in_gold ? problem.entries[tower.entry].price : 1;
  });
  return prices;
}

class OrderSearch {
 public:
  OrderSearch(const Maze& maze, Score whole, const OrderSettings& settings)
      : maze_(maze),
        settings_(settings),
        whole_(whole),
        // The first order may take half of the time.
        site_(maze, [this] { return is_stopped() || time_spent() > 0.5; }),
        prices_(prices_of(maze.problem, site_.towers(), settings.purses)),
        incomes_(settings.purses.incomes(std::reduce(prices_.begin(), prices_.end()))),
        usual_evaluations_(std::clamp<std::int64_t>(std::min(400'000'000 / work_of_a_score(maze.problem),
                                                             50 * std::ssize(prices_) * std::ssize(prices_)),
                                                    200, 150'000)) {}

  Sequence first_order() {
    const std::int64_t trials = 5 * settings_.evaluations.value_or(usual_evaluations_);
    const int count = static_cast<int>(prices_.size());
    Sequence backwards = site_.dismantled(count, trials, prices_);
    if (incomes_.size() == 1 || trials < 50 * std::ssize(incomes_)) return backwards;
    // Working backwards spends its last choices on the first rounds. So those are also built forwards.
    const Sequence forwards = site_.assembled(std::min(count, 64), backwards, trials / 10, prices_);
    Sequence best = backwards;
    std::vector<Score> scores(incomes_.size());
    rescore(best, INT64_MAX, scores);
    for (std::size_t length = 2; length < 2 * forwards.size(); length *= 2) {
      Sequence spliced(forwards.begin(), forwards.begin() + std::min(length, forwards.size()));
      const Sequence head = spliced;
      std::ranges::copy_if(backwards, std::back_inserter(spliced),
                           [&](int tower) { return std::ranges::count(head, tower) == 0; });
      if (std::vector<Score> changed = scores; rescore(spliced, INT64_MAX, changed) > 0)
        std::tie(best, scores) = std::tie(spliced, changed);
    }
    return best;
  }

  /// Threshold accepting: a loss is taken if it is below a bar that sinks to 0. A long order that has strayed
  /// does not find its way back in time, so its bar starts lower.
  Sequence improved(OrderProgress progress) {
    const auto report = [&] { settings_.on_progress ? settings_.on_progress(progress) : void(); };
    const double evaluations = static_cast<double>(
        settings_.evaluations.value_or(settings_.time_spent ? INT64_MAX : usual_evaluations_));
    const std::int64_t before = site_.evaluations();
    const double head_start = progress.share;
    Sequence sequence = progress.best;
    std::vector<Score> scores(incomes_.size());
    bool goes_on = sequence.size() > 1 && scores.size() > 1 &&
                   evaluations > static_cast<double>(scores.size()) && rescore(sequence, INT64_MAX, scores);
    Random random(settings_.seed);
    const Score first_bar = whole_ / (1 + std::ssize(sequence) * std::ssize(sequence) / 16);
    Score behind = 0;  // the best sum, less this one's
    for (std::int64_t tries = 0; goes_on; goes_on = progress.share < 1 && !is_stopped()) {
      const Score bar = first_bar * random.between(0, static_cast<int>(1000 * (1 - progress.share))) / 1000;
      Sequence changed = sequence;
      std::vector<Score> changed_scores = scores;
      rearrange(changed, random);
      if (const std::optional<Score> gain = rescore(changed, 4 * bar + whole_ / 300, changed_scores);
          gain >= -bar) {
        sequence = std::move(changed);
        scores = std::move(changed_scores);
        behind = std::max<Score>(behind - *gain, 0);
        if (behind == 0) progress.best = sequence;
      }
      const std::int64_t spent = site_.evaluations() - before + ++tries / 16;
      progress.share = head_start + std::max(static_cast<double>(spent) / evaluations, time_spent());
      report();
    }
    report();
    return progress.best;
  }

  /// The reference scorer confirms each round, or on a large board as many as it can in about a second.
  std::vector<Round> rounds_of(const Sequence& sequence) {
    const std::size_t stride = 1 + incomes_.size() * work_of_a_score(maze_.problem) / 30'000'000;
    std::vector<Round> rounds;
    for (std::size_t built = 0; const std::size_t end : ends_of_rounds(sequence)) {
      Round& round = rounds.emplace_back();
      while (built < end) round.towers.push_back(site_.towers()[sequence[built++]]);
      std::ranges::sort(round.towers);
      const std::span standing = std::span(sequence).first(end);
      if (const Score score = site_.score(standing); score != blocked) round.score = score;
      if ((incomes_.size() - rounds.size()) % stride == 0 &&
          judge(maze_.problem, site_.layout(standing)).score != round.score)
        throw std::logic_error("the reference scorer does not confirm a round; please report this maze");
    }
    return rounds;
  }

 private:
  bool is_stopped() const { return settings_.should_stop && settings_.should_stop(); }
  double time_spent() const { return settings_.time_spent ? settings_.time_spent() : 0; }

  /// How many towers stand after each round.
  std::vector<std::size_t> ends_of_rounds(const Sequence& sequence) const {
    std::vector<std::size_t> ends;
    std::size_t built = 0;
    for (std::int64_t spent = 0; const std::int64_t income : incomes_) {
      while (built < sequence.size() && spent + prices_[sequence[built]] <= income)
        spent += prices_[sequence[built++]];
      ends.push_back(built);
    }
    return ends;
  }

  /// Scores the rounds of a changed sequence anew, and returns what their sum gains. Most changes break the
  /// maze at once, so it gives up when the rounds so far have lost more than `patience`.
  std::optional<Score> rescore(const Sequence& sequence, Score patience, std::vector<Score>& scores) {
    if (known_.size() > 1U << 20) known_.clear();
    Score gain = 0;
    std::uint64_t key = 0;
    std::size_t built = 0;
    for (auto score = scores.begin(); const std::size_t end : ends_of_rounds(sequence)) {
      while (built < end) key ^= scramble(sequence[built++] + 1);
      if (!known_.contains(key)) {
        if (is_stopped() || time_spent() >= 1) return std::nullopt;
        known_[key] = site_.score(std::span(sequence).first(end));
      }
      gain += known_[key] - std::exchange(*score++, known_[key]);
      if (gain < -patience) return std::nullopt;
    }
    return gain;
  }

  const Maze& maze_;
  const OrderSettings& settings_;
  Score whole_;
  BuildingSite site_;
  std::vector<std::int64_t> prices_;
  std::vector<std::int64_t> incomes_;
  std::int64_t usual_evaluations_;
  std::unordered_map<std::uint64_t, Score> known_;  // by the set of towers, which most changes meet again
};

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
  const Verdict verdict = judge(maze);
  if (!verdict.score) throw InputError("the layout is {}", verdict.failure);
  OrderSearch search(maze, *verdict.score, settings);
  return search.rounds_of(
      search.improved(settings.from ? *settings.from : OrderProgress{search.first_order()}));
}

}  // namespace longmaze
