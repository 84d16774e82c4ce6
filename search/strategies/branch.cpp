// The proof for a budget, as a chain. Each chain explores the whole tree by itself.
#include "core/formats/json.hpp"
#include "core/score/reference.hpp"
#include "search/cuts/budget_proof.hpp"
#include "search/strategies/registry.hpp"

namespace longmaze {
namespace {

/// The proof takes whole steps. Their evaluations are then handed out as they are asked for, and what a step
/// has found shows with its last one.
class Branching final : public Strategy {
 public:
  explicit Branching(const ChainSetup& setup) : problem_(setup.problem), proof_(problem_) {
    const Layout first = with_start(problem_, setup.first.value_or(no_walls(problem_)));
    if (const std::optional<Score> score = judge(problem_, first).score) adopt({*score, first});
  }

  std::int64_t advance(std::int64_t evaluations) override {
    if (owed_ == 0) {
      if (proof_.is_done()) return evaluations;
      const std::int64_t before = proof_.work();
      proof_.step();
      owed_ = proof_.work() - before;
    }
    const std::int64_t made = std::min(evaluations, owed_);
    owed_ -= made;
    if (owed_ == 0 && proof_.best().score > shown_.score) shown_ = proof_.best();
    return made;
  }

  Score best_score() const override { return shown_.score; }
  Scored best() const override { return shown_; }

  void adopt(const Scored& better) override {
    shown_ = better;
    proof_.offer(better);
  }

  std::optional<Score> bound() const override {
    const bool is_proven = proof_.is_done() && owed_ == 0 && shown_.score != blocked;
    return is_proven ? std::optional(proof_.best().score) : std::nullopt;
  }

  Json save() const override {
    return {{"best", scored_to_json(problem_, shown_)}, {"owed", owed_}, {"proof", proof_.save()}};
  }

  void load(const Json& state) override {
    // A tree that is not this problem's is begun anew.
    owed_ = proof_.load(member(state, "proof")) ? integer_at(state, "owed") : 0;
    adopt(scored_from_json(problem_, member(state, "best")));
  }

 private:
  const Problem& problem_;
  BudgetProof proof_;
  Scored shown_;
  std::int64_t owed_ = 0;
};

}  // namespace

StrategyKind branch_kind() {
  return {"branch",
          "tries every way to cut the short routes, and so proves a small budget",
          {},
          make_chain<Branching>};
}

}  // namespace longmaze
