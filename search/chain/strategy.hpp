#pragma once

#include <cstdint>
#include <optional>

#include "core/fast/scorer.hpp"
#include "core/formats/json_fwd.hpp"
#include "core/support/random.hpp"
#include "search/chain/parameter.hpp"

namespace longmaze {

struct Scored {
  Score score = blocked;
  Layout layout;
};

/// A layout with the reference scorer's score, which is `blocked` if it has none.
Scored judged(const Problem& problem, Layout layout);

Json scored_to_json(const Problem& problem, const Scored& scored);

/// Throws InputError unless the reference scorer confirms the score.
Scored scored_from_json(const Problem& problem, const Json& json);

inline constexpr int most_workers = 4096;

/// All that a new chain is told. The problem outlives the chain.
struct ChainSetup {
  const Problem& problem;
  const Tuning& config;
  std::uint64_t seed = 0;
  int worker = 0;
  int workers = 1;
  std::int64_t memory = 0;      // for all workers together
  std::optional<Layout> first;  // legal and not blocked
  std::optional<std::int64_t>
      first_cycle;  // an annealing's evaluations, in place of those that `cycle` gives

  /// `first`, or else the bare board with a start.
  Layout first_or_bare() const;
};

/// What a strategy tells about its state, for traces.
struct Readings {
  std::optional<double> temperature;
  std::optional<double> current_score;  // both in steps
  std::int64_t accepted = 0;
};

/// One chain of a search. Its course depends on its seed, on what it adopts and when, and on nothing else:
/// neither on how its evaluations are split between calls, nor on being saved and loaded.
class Strategy {
 public:
  virtual ~Strategy() = default;

  /// Makes up to so many evaluations and returns their number. It returns early on a new best, and with 0
  /// for work that is counted at another time, such as rebuilding what `save` did not store.
  virtual std::int64_t advance(std::int64_t evaluations) = 0;

  /// `blocked` until a legal layout is known.
  virtual Score best_score() const = 0;
  virtual Scored best() const = 0;
  /// One of its good layouts, if it keeps several. Under other rules that may beat the best.
  virtual Scored runner_up(Random& /*random*/) const { return {}; }

  /// Offers a layout found elsewhere, which is better than the best.
  virtual void adopt(const Scored& better) = 0;

  virtual Json save() const = 0;
  virtual void load(const Json& state) = 0;

  /// An upper bound on the score that this chain has proven.
  virtual std::optional<Score> bound() const { return std::nullopt; }
  virtual Readings readings() const { return {}; }
};

}  // namespace longmaze
