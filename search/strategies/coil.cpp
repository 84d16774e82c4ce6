// Coils from one start after another.
#include <algorithm>

#include "core/score/reference.hpp"
#include "core/support/error.hpp"
#include "core/support/random.hpp"
#include "search/chain/archive.hpp"
#include "search/strategies/methods.hpp"
#include "search/strategies/registry.hpp"
#include "search/sweep/coil.hpp"
#include "search/sweep/winding.hpp"

namespace longmaze {
namespace {

/// Each coil costs an evaluation for each cell, paid afterwards.
class Coil final : public ArchivedStrategy {
 public:
  explicit Coil(const ChainSetup& setup) : ArchivedStrategy(setup.problem), seed_(setup.seed) {
    if (const std::string trait = obstacle(problem_, coil_traits); !trait.empty())
      throw InputError("strategy coil winds one corridor, which does not fit a problem with {}; use auto",
                       trait);
    const Scored first = judged(problem_, setup.first_or_bare());
    // A free start that scores 0 may lie on the goal, which no grid can show.
    if (first.score > 0 || problem_.kind() == Kind::box || !problem_.has_free_start()) best_ = first;
  }

  std::int64_t advance(std::int64_t evaluations) override {
    const std::int64_t paid = evaluations_ % problem_.size.cells();
    if (paid == 0) wind(Random(derive_seed(seed_, evaluations_)));
    const std::int64_t done = paid == 0 ? 1 : std::min(evaluations, problem_.size.cells() - paid);
    evaluations_ += done;
    return done;
  }

  Score best_score() const override { return best_.score; }
  Scored best() const override { return best_; }
  void adopt(const Scored& better) override { best_ = better; }

 private:
  void declare(Archive& archive) override {
    archive.field("generator", evaluations_);
    archive.field("best", best_);
  }

  void wind(Random random) {
    const bool is_free = !traits_of(problem_).has_any({Trait::towers, Trait::budget, Trait::thin_walls});
    const bool hugs =
        is_free && problem_.grid != Grid::graph && evaluations_ / problem_.size.cells() % 4 != 3;
    Scored coil =
        judged(problem_, with_start(problem_, (hugs ? coil_layout : wound_layout)(problem_, random)));
    if (coil.score > std::max<Score>(best_.score, 0)) best_ = std::move(coil);
  }

  std::uint64_t seed_;
  std::int64_t evaluations_ = 0;
  Scored best_;
};

}  // namespace

StrategyKind coil_kind() {
  return {"coil",
          "winds one corridor along whatever is solid; a quick first maze for any pieces",
          {},
          make_chain<Coil>};
}

}  // namespace longmaze
