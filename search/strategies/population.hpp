#pragma once

#include "core/support/random.hpp"
#include "search/chain/archive.hpp"
#include "search/strategies/windings.hpp"

namespace longmaze {

/// Good layouts that differ from each other, and ways to put parts of two together.
class Population {
 public:
  /// Two layouts are twins if their routes pass each rock on the same side, and the cells in which they
  /// differ are at most `kinship` times the walls of one. The problem must outlive it.
  Population(const Problem& problem, double kinship);

  std::int64_t size() const { return std::ssize(members_); }
  Score best_score() const;
  void clear() {
    members_.clear();
    sides_.clear();
  }
  void declare(Archive& archive);

  /// A newcomer competes with its twin if it has one, and otherwise with the worst. That keeps the members
  /// apart.
  void admit(const Scored& newcomer, std::int64_t capacity);
  /// The best of so many that are drawn.
  const Scored& parent(int draws, Random& random) const;
  /// The one of so many that is most like another member. There must be two.
  const Scored& relative(const Scored& member, int draws, Random& random) const;

 private:
  const Scored& any(Random& random) const { return members_[random.below(static_cast<int>(size()))]; }
  std::uint64_t sides_of(const Layout& layout) const;

  const Problem& problem_;
  double kinship_;
  Windings round_rocks_;
  std::vector<Scored> members_;
  std::vector<std::uint64_t> sides_;  // by member
};

/// One layout's towers inside a random oblong and the other's outside it, less random ones that are over the
/// problem's limits. The oblong reaches out from its centre by so many rows and columns.
Layout spliced(const Problem& problem, const Layout& outer, const Layout& inner, Offset reach,
               Random& random);

}  // namespace longmaze
