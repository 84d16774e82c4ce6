// Coils from one start after another.
#include <algorithm>

#include "core/formats/json.hpp"
#include "core/support/random.hpp"
#include "search/strategies/methods.hpp"
#include "search/strategies/registry.hpp"
#include "search/sweep/coil.hpp"

namespace longmaze {
namespace {

/// Each coil costs an evaluation for each cell, paid afterwards.
class Coil final : public Strategy {
 public:
  explicit Coil(const ChainSetup& setup) : problem_(setup.problem), seed_(setup.seed) {
    if (const std::string trait = obstacle(problem_, coil_traits); !trait.empty())
      throw InputError("strategy coil winds one corridor, which does not fit a problem with {}; use auto",
                       trait);
    if (setup.first) best_ = judged(problem_, *setup.first);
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
  Json save() const override {
    return {{"generator", evaluations_}, {"best", scored_to_json(problem_, best_)}};
  }

  void load(const Json& state) override {
    evaluations_ = integer_at(state, "generator");
    best_ = scored_from_json(problem_, member(state, "best"));
  }

 private:
  void wind(Random random) {
    Scored coil = judged(problem_, coil_layout(problem_, random));
    if (coil.score > std::max<Score>(best_.score, 0)) best_ = std::move(coil);
  }

  const Problem& problem_;
  std::uint64_t seed_;
  std::int64_t evaluations_ = 0;
  Scored best_;
};

}  // namespace

StrategyKind coil_kind() {
  return {"coil",
          "winds one corridor along whatever is solid; a quick first maze for free walls",
          {},
          make_chain<Coil>};
}

}  // namespace longmaze
