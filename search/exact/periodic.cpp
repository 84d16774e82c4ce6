// The optimum of a strip is periodic in its width. docs/patterns.md explains the certificate.
#include "search/exact/periodic.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/random.hpp"
#include "search/exact/strip.hpp"

namespace longmaze {
namespace {

constexpr int unreachable = -(1 << 28);

/// The most cells of any state, column after column.
class StripSweep {
 public:
  explicit StripSweep(const Strip& strip) : strip_(strip), cells_(strip.states(), unreachable) {
    cells_[Strip::empty] = 0;
  }

  void next_column() {
    const std::vector<int> before = cells_;
    strip_.cross_column(cells_, 1, unreachable);
    std::uint64_t hash = 0;
    for (std::size_t state = 0; state < cells_.size(); ++state) {
      if (cells_[state] < 0) cells_[state] = unreachable;
      hash = scramble(hash + (cells_[state] - before[state]));
    }
    gain_hashes_.push_back(hash);
    scores_.push_back(std::max(cells_[Strip::complete] - 1, 0));
  }

  /// A period with which the states' gains have lately repeated. It is only a hint.
  std::optional<int> likely_period() const {
    const auto latest = gain_hashes_.rbegin();
    for (int period = 1; 2 * period <= std::ssize(gain_hashes_); ++period) {
      if (std::equal(latest, latest + period, latest + period)) return period;
    }
    return std::nullopt;
  }

  /// Sweeps one more period, and checks that each state will gain as much in every period to come.
  bool certify(int period) {
    const std::vector<int> start = cells_;
    if (std::ranges::min(start) < 0) return false;
    for (int column = 0; column < period; ++column) next_column();

    // Gains travel with the cells in the low half of a word, so that among the best sources the fastest wins.
    constexpr std::int64_t one_cell = std::int64_t{1} << 32;
    std::vector<int> gains(start.size());
    std::vector<std::int64_t> best(start.size());
    for (std::size_t state = 0; state < start.size(); ++state) {
      gains[state] = cells_[state] - start[state];
      if (gains[state] < 0) return false;
      best[state] = start[state] * one_cell + gains[state];
    }
    std::vector<int> fastest = gains;
    const auto keeps_pace = [&](std::size_t state) {
      return fastest[state] == gains[state] && best[state] % one_cell == gains[state];
    };
    for (int column = 0; column < period; ++column) {
      strip_.cross_column(best, one_cell, INT64_MIN / 2);
      strip_.cross_column(fastest, 0, 0);
      if (!keeps_pace(Strip::complete)) return false;
    }
    for (std::size_t state = 0; state < start.size(); ++state) {
      if (!keeps_pace(state)) return false;
    }
    return true;
  }

  const std::vector<int>& scores() const { return scores_; }

 private:
  const Strip& strip_;
  std::vector<int> cells_;
  std::vector<std::uint64_t> gain_hashes_;
  std::vector<int> scores_;
};

/// The formula with that period that fits the last scores, from as early as it does.
Formula fitting_formula(const std::vector<int>& scores, int period) {
  const int widths = static_cast<int>(scores.size());
  Formula formula = {period, scores[widths - 1] - scores[widths - 1 - period], widths - period};
  const auto fits = [&](int width) { return scores[width + period - 1] - scores[width - 1] == formula.gain; };
  while (formula.first_width > 1 && fits(formula.first_width - 1)) --formula.first_width;
  return formula;
}

/// The formula with the least period, up to `longest`, that fits the last `span` scores.
std::optional<Formula> least_formula(const std::vector<int>& scores, int span, int longest) {
  for (int period = 1; period <= longest; ++period) {
    const Formula formula = fitting_formula(scores, period);
    if (formula.first_width <= std::ssize(scores) - span + 1) return formula;
  }
  return std::nullopt;
}

}  // namespace

HeightReport prove_height(int height, int most_columns, std::int64_t memory,
                          const std::function<bool(int)>& go_on) {
  if (const double needed = Strip::estimate_bytes(height);
      needed > static_cast<double>(memory) || height > tallest_formula) {
    throw ResourceError("height {} needs about {} of memory, but the limit is {}; raise --memory", height,
                        format_bytes(needed), format_bytes(static_cast<double>(memory)));
  }
  const Strip strip(height, [&] { return go_on(0); });
  if (!go_on(0)) return {};
  StripSweep sweep(strip);
  HeightReport report{.states = static_cast<std::int64_t>(strip.states())};
  const auto columns = [&] { return static_cast<int>(sweep.scores().size()); };
  // A failed certificate costs several periods, so the next waits until the strip is a quarter longer.
  for (int next_try = 2; !report.proven && columns() < most_columns && go_on(columns());) {
    sweep.next_column();
    const std::optional<int> period = columns() >= next_try ? sweep.likely_period() : std::nullopt;
    if (!period) continue;
    next_try = columns() + columns() / 4;
    report.proven = sweep.certify(*period);
    if (!report.proven) continue;
    // Two certified periods show every difference that will ever occur.
    for (int column = 0; column < *period; ++column) sweep.next_column();
    report.formula = least_formula(sweep.scores(), 2 * *period, *period);
  }
  if (!report.proven) report.formula = least_formula(sweep.scores(), columns() / 2, columns() / 6);
  report.scores = sweep.scores();
  report.evaluations = columns() * strip.work_per_column();
  return report;
}

}  // namespace longmaze
