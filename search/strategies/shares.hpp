// How the scheduler shares out its time. All that is tuned about it is in the table of shares.cpp.
#pragma once

#include <span>

#include "search/chain/archive.hpp"

namespace longmaze {

/// The trial of a search whose results come by luck, and so at any time.
inline constexpr std::int64_t endless = INT64_MAX;

/// How a search, or a copy with all its searches, has done so far.
struct Form {
  double share = 1;              // where all do equally well; 0 for what is no search
  std::int64_t trial_turns = 0;  // for so many it keeps a good share, however far it is behind
  std::int64_t turns = 0;
  std::int64_t last_gain = 0;  // its turn
  Score record = blocked;      // the best score that it has led to
  Score earlier_record = 0;    // when its turns were last a power of 2
  Score rise = 0;              // of the record, in the doubling before that

  void count_turn();
  void declare(Archive& archive);
};

/// The share of one among all. It falls with the gap to the leader that would be left after as many turns, if
/// it went on rising as it has. While the leader is below the `modest` score, gaps count as shares of that.
double search_share(const Form& one, std::span<const Form* const> all, Score modest);

/// What plain rows of the stock would give. Searches with towers are slow to start, so a lead far below that
/// says little. It is 1 for single walls, and under fire.
Score modest_score(const Problem& problem);

/// The turns for which a copy works on before another layout is carried back, which takes so many.
std::int64_t pause_of(const Form& copy, double carrying_turns);

/// That of a polish which gains so much of the score while the run's length doubles. It is kept low
/// while the searches still leap, and so would make its work needless, and while all turns so far would give
/// it only a small `reach`: the evaluations for each cell.
double polish_share(double gain, bool searches_leap, double reach);

}  // namespace longmaze
