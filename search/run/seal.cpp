#include "search/run/seal.hpp"

#include <algorithm>

#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/support/random.hpp"
#include "search/cuts/budget_proof.hpp"
#include "search/cuts/scope.hpp"
#include "search/run/settings.hpp"
#include "search/strategies/registry.hpp"
#include "search/sweep/bounds.hpp"
#include "search/sweep/snake.hpp"

namespace longmaze {
namespace {

std::optional<Score> bound_by_sweep(const Problem& problem, Score claimed, const Scored& best,
                                    std::int64_t left) {
  const Config config("sweep");
  const auto chain =
      find_strategy("sweep").make({.problem = problem,
                                   .config = config,
                                   .memory = default_search_memory,
                                   .first = best.score > 0 ? std::optional(best.layout) : std::nullopt});
  while (left > 0 && chain->best_score() <= claimed && chain->bound().value_or(INT64_MAX) > claimed)
    left -= chain->advance(left);
  return chain->bound();
}

std::optional<Score> bound_by_branching(const Problem& problem, Score claimed, const Scored& best,
                                        std::int64_t work) {
  BudgetProof proof(problem);
  proof.offer(best);
  while (!proof.is_done() && proof.work() < work && proof.best().score <= claimed) proof.step();
  return proof.is_done() && proof.best().score != blocked ? std::optional(proof.best().score) : std::nullopt;
}

/// Releases without a `state_version` took the bound 2wh/3 + 2 on a snake's cells from the literature,
/// unchecked.
bool may_be_underived(const Problem& problem, const Json& file, Score bound) {
  const int rim = problem.border_entrance ? 2 : 0;
  const int cells = (problem.size.width - rim) * (problem.size.height - rim);
  return !has_value(file, "state_version") && bound == 2 * cells / 3 + 1 + rim / 2 &&
         counting_bound(problem) > bound;
}

}  // namespace

std::string digest(std::string_view text) {
  std::uint64_t hash = 0;
  for (const char letter : text) hash = scramble(hash + static_cast<std::uint8_t>(letter));
  return fmt::format("{:016x}", hash);
}

std::string bound_seal(const Problem& problem, std::optional<Score> bound) {
  return fmt::format("{}:{}", problem_fingerprint(problem), bound.value_or(blocked));
}

bool is_sealed(const Problem& problem, const Json& file) {
  if (!has_value(file, "bound_seal")) return false;
  const std::optional<Score> bound = optional_score_at(problem, file, "upper_bound");
  if (bound && may_be_underived(problem, file, *bound)) return false;
  Json as_stored = member(file, "problem");
  as_stored.erase("name");
  const std::string seal = text_at(file, "bound_seal");
  return seal == bound_seal(problem, bound) ||
         seal == fmt::format("{}:{}", digest(json_line(as_stored)), bound.value_or(blocked));
}

std::optional<Score> derive_bound(const Problem& problem, Score claimed, const Scored& best,
                                  std::int64_t work) {
  work = 2 * std::clamp<std::int64_t>(work, 5'000'000, 100'000'000);
  if (snake_obstacle(problem).empty()) return bound_by_sweep(problem, claimed, best, work);
  return budget_obstacle(problem).empty() ? bound_by_branching(problem, claimed, best, work) : std::nullopt;
}

}  // namespace longmaze
