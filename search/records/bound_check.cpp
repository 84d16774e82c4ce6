#include "search/records/bound_check.hpp"

#include "core/model/prices.hpp"
#include "core/support/error.hpp"
#include "search/proving/prove.hpp"
#include "search/sweep/bounds.hpp"

namespace longmaze {

std::optional<Score> BoundCheck::derive(const Record& record) {
  const Problem& problem = record.problem;
  const std::optional<Score> stated = record.result.upper_bound;
  std::optional<Score> derived = counting_bound(problem);
  if (!stated) return derived;
  const auto is_confirmed = [&] { return derived && derived <= stated; };
  if (!is_confirmed() && same_puzzle(problem, empty_box(problem.size)))
    derived = tighter(derived, boxes_.bound(problem.size, static_cast<int>(*stated), [] { return true; }));
  if (is_confirmed()) return stated;

  std::optional<Result> proof;
  try {
    proof = prove(problem, {.seconds = seconds_, .first = record.result.best.layout}).result;
  } catch (const InputError&) {
    return derived;  // no method takes the problem
  } catch (const ResourceError&) {
    return derived;
  }
  if (proof->best.score > stated)
    throw InputError("its 'upper_bound' of {} is false: a layout scores {}", format_score(problem, *stated),
                     format_score(problem, proof->best.score));
  derived = tighter(derived, proof->upper_bound);
  return is_confirmed() ? stated : derived;
}

}  // namespace longmaze
