#include "search/strategies/shares.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "core/model/towers.hpp"
#include "search/support/portable_math.hpp"

namespace longmaze {
namespace {

struct ShareTuning {
  /// A search's weight halves with each so much that it is behind, down to the least. Early on, when some are
  /// still slow to start, it takes more: so much over the root of all turns.
  double halving_gap = 0.02;
  double early_gap = 0.6;
  double least_weight = 1.0 / 48;
  double least_weight_on_trial = 0.6;
  double least_freshness = 0.25;  // the factor on one whose last gain lies far back
  /// A rise is trusted to go on at this share of its pace, for at most so many doublings.
  double trust = 0.7;
  double most_doublings = 4;
  /// A polish gets this share if it gains so much, and always the least.
  double polish_share = 0.5;
  double polish_gain = 0.03;
  double least_polish_share = 0.01;
  double early_polish_share = 0.06;  // while the searches leap, at most so much more for a gain of 1
  double polish_reach = 5;           // from which on it may have any share
  /// A copy's pause is this share of its turns, within those multiples of what carrying back takes.
  double pause_share = 0.08;
  double least_pause_share = 0.025;  // whatever it takes
  double shortest_pause = 3;
  double longest_pause = 10;
};
constexpr ShareTuning share_tuning;

double weight_of(const Form& one, const Form& leader, std::int64_t all_turns, Score modest) {
  const auto turns = static_cast<double>(one.turns + 1);
  const double doublings = portable_log(static_cast<double>(leader.turns + 1) / turns) / portable_log(2);
  const auto rise = static_cast<double>(std::max(one.rise, one.record - one.earlier_record));
  const double hope = static_cast<double>(one.record) +
                      share_tuning.trust * rise * std::clamp(doublings, 0.0, share_tuning.most_doublings);
  const auto lead = static_cast<double>(std::max<Score>(leader.record, 1));
  const double gap = (1 - hope / lead) * std::min(1.0, lead / static_cast<double>(modest));
  const double halving_gap =
      share_tuning.halving_gap + share_tuning.early_gap / std::sqrt(static_cast<double>(all_turns + 1));
  const double freshness =
      std::clamp(3 * static_cast<double>(one.last_gain + 10) / turns, share_tuning.least_freshness, 1.0);
  // A trial waits until it can no more than double the run's length.
  const bool is_on_trial =
      one.trial_turns == endless || (one.turns < one.trial_turns && one.trial_turns <= all_turns);
  return one.share * freshness *
         std::max(geometric_between(1, 0.5, std::clamp(gap / halving_gap, 0.0, 20.0)),
                  is_on_trial ? share_tuning.least_weight_on_trial : share_tuning.least_weight);
}

}  // namespace

void Form::count_turn() {
  if (!std::has_single_bit(static_cast<std::uint64_t>(++turns))) return;
  const Score now = std::max<Score>(record, 0);
  rise = now - std::exchange(earlier_record, now);
}

void Form::declare(Archive& archive) {
  archive.field("turns", turns);
  archive.field("last_gain", last_gain);
  archive.field("record", record, blocked);
  archive.field("earlier_record", earlier_record, 0, std::max<Score>(record, 0));
  archive.field("rise", rise);
}

Score modest_score(const Problem& problem) {
  if (problem.has_plain_walls() || problem.has_fire()) return 1;
  Score cells = 0;
  for (int entry = 0; entry < std::ssize(problem.entries); ++entry)
    cells = std::max(cells, Stock(problem).left(entry) * std::ssize(problem.entries[entry].shapes.front()));
  return 1 + std::min<Score>(cells, problem.count(Terrain::open) / 2) / 2 * problem.unit();
}

double search_share(const Form& one, std::span<const Form* const> all, Score modest) {
  const Form& leader = **std::ranges::max_element(all, {}, &Form::record);
  std::int64_t turns = 0;
  for (const Form* form : all) turns += form->turns;
  double total = 0;
  for (const Form* form : all) total += weight_of(*form, leader, turns, modest);
  return weight_of(one, leader, turns, modest) / total;
}

std::int64_t pause_of(const Form& copy, double carrying_turns) {
  const auto turns = static_cast<double>(copy.turns);
  return static_cast<std::int64_t>(
      std::max(turns * share_tuning.least_pause_share,
               std::clamp(turns * share_tuning.pause_share, share_tuning.shortest_pause * carrying_turns,
                          share_tuning.longest_pause * carrying_turns)));
}

double polish_share(double gain, bool searches_leap, double reach) {
  const double most = std::clamp(
      reach / share_tuning.polish_reach, share_tuning.least_polish_share,
      searches_leap ? share_tuning.least_polish_share + share_tuning.early_polish_share * gain : 1);
  return std::clamp(share_tuning.polish_share * gain / share_tuning.polish_gain,
                    share_tuning.least_polish_share, most);
}

}  // namespace longmaze
