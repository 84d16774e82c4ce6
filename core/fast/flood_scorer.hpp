#pragma once

#include "core/fast/leg_table.hpp"
#include "core/fast/scorer.hpp"
#include "core/kernels/checker_kernel.hpp"

namespace longmaze {

/// Floods the whole board for each score, in vectors, and keeps no field. That suits changes of many cells.
/// Its `trail` is slow.
class FloodScorer final : public Scorer {
 public:
  /// A box has no legs.
  FloodScorer(const Problem& problem, LegTable table);
  bool fits() const;

  void assign(const Layout& layout) override;
  void flip(Cell cell) override {
    layout_.walls[cell] ^= 1;
    board_.flip(cell);
  }
  void move_start(Cell cell) override { layout_.start = start_ = cell; }
  Score score() override { return score_if_promising(0); }
  Score score_if_promising(Score least) override;
  Score length() override { return floods_.empty() ? score() : table_.total(Combine::sum); }
  const Trail& trail() override;

  /// Takes the legs of the last score as those that later ones are compared with, in place of a `trail`.
  void keep();

 private:
  static constexpr std::size_t most_targets = 32;

  struct Flood {
    CheckerBoard::Words origins{};
    int colour = 0;
    bool is_last = true;  // from its terminal
    std::vector<CheckerBoard::Spot> targets;
    std::vector<LegTable::Leg*> legs;  // by target
    Score measured = 0;                // the length of all legs up to here
    Score kept = 0;
  };

  void add_flood(int origin, int colour, const std::vector<LegTable::Leg*>& legs);
  Score farthest() const;

  const Problem& problem_;
  LegTable table_;
  CheckerBoard board_;
  std::vector<Flood> floods_;
  bool is_plain_sum_;  // every leg adds to the score
  Layout layout_;
  std::unique_ptr<Scorer> tracer_;
};

/// Null unless the board has 4 moves, steps that score 1, and at most 64x64 cells.
std::unique_ptr<FloodScorer> make_flood_scorer(const Problem& problem);

}  // namespace longmaze
