#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace longmaze {

inline constexpr int tallest_formula = 20;

/// score(w + period) = score(w) + gain, for every width w from `first_width` on.
struct Formula {
  int period = 0;
  int gain = 0;
  int first_width = 0;
};

struct HeightReport {
  std::vector<int> scores;         // the proven optimum of each width from 1, as far as the sweep went
  std::optional<Formula> formula;  // with the least period and, for that, the least width
  bool proven = false;             // otherwise the formula only fits the scores
  std::int64_t states = 0;         // between two columns
  std::int64_t evaluations = 0;
};

/// Sweeps an endless strip until a certificate shows that its optima repeat, for at most `most_columns`, or
/// until `go_on`, which is told the columns done, returns false. Throws ResourceError if the memory is too
/// low.
HeightReport prove_height(int height, int most_columns, std::int64_t memory,
                          const std::function<bool(int)>& go_on);

}  // namespace longmaze
