#include "search/proving/prove.hpp"

#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/model/prices.hpp"
#include "core/score/solvable.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"
#include "search/cuts/budget_proof.hpp"
#include "search/cuts/scope.hpp"
#include "search/exact/proof.hpp"
#include "search/local/tidy.hpp"
#include "search/proving/attempt.hpp"
#include "search/squares/box_bounds.hpp"
#include "search/squares/seed.hpp"
#include "search/sweep/bounds.hpp"

namespace longmaze {
namespace {

constexpr FileFormat branches_format = {"longmaze-branches", 1};

bool is_about_snakes(const Problem& problem) { return snake_obstacle(problem).empty(); }

/// Meets the border bound of a large empty box with a grown seed, or else with a search. Nothing if it is no
/// such box.
std::optional<ProofResult> prove_by_border(Attempt& attempt) {
  constexpr std::int64_t first_search = 1'000'000;
  constexpr std::int64_t longest_search = 200'000'000;
  const Problem& problem = attempt.problem();
  const Size size = problem.size;
  if (attempt.options().counts || problem.count(Terrain::open) < size.cells() ||
      attempt.options().memory < BoxBounds::memory_needed)
    return std::nullopt;
  const std::optional<Seed> seed = grow_stored_seed(size);
  if (!seed && std::min(size.width, size.height) < PeriodicBorder::shortest_side) return std::nullopt;
  seed ? attempt.offer(scored_snake(problem, seed->open)) : attempt.search("sweep", first_search);
  BoxBounds bounds;
  attempt.offer_bound(bounds.bound(size, static_cast<int>(attempt.result().best.score),
                                   [&] { return attempt.report(0, "bounding by the border"); }));
  if (!attempt.result().proven())
    attempt.search("sweep", attempt.options().seconds ? most_evaluations / 2 : longest_search);
  return ProofResult{
      .is_complete = attempt.result().proven(), .evaluations = bounds.work(), .method = "border"};
}

ProofResult prove_by_sweep(Attempt& attempt) {
  const ProofOptions& options = attempt.options();
  Proof proof(SnakeBoard(attempt.problem()), {.memory = options.memory,
                                              .counts = options.counts,
                                              .lists = options.on_snake != nullptr,
                                              .side_file = options.side_file});
  if (const auto stored = static_cast<int>(proof.tables().tables_on_file()); stored > 0)
    attempt.note(
        fmt::format("Resuming with {} from {}", counted(stored, "column"), options.side_file.string()));
  // The sweep has no snake to show before its end.
  if (options.seconds)
    attempt.search("sweep", std::int64_t{2000} * attempt.problem().size.cells(), *options.seconds / 5);
  const auto checkpoint = [&](bool is_last) {
    attempt.checkpoint("finished columns", is_last, [&] { proof.tables().save(); });
  };
  bool is_done = false;
  while (!is_done && attempt.report(proof.progress(), proof.stage())) {
    is_done = !proof.step();
    if (!is_done) checkpoint(false);
  }
  if (!is_done) checkpoint(true);
  if (!proof.snake().empty()) attempt.offer(scored_snake(attempt.problem(), proof.snake()));
  attempt.offer_bound(proof.bound());
  if (is_done && options.on_snake) {
    proof.for_each_snake([&](const CellFlags& snake) {
      const Scored scored = judged(attempt.problem(), scored_snake(attempt.problem(), snake).layout);
      if (scored.score != attempt.result().best.score)
        throw std::logic_error(
            "the reference scorer does not confirm a listed snake; please report this problem");
      options.on_snake(scored.layout, proof.count());
    });
  }
  if (is_done && proof.tables().tables_on_file() > 0) attempt.remove_side_file();
  return {.is_complete = is_done,
          .evaluations = proof.work(),
          .count = is_done && options.counts ? std::optional(proof.count()) : std::nullopt,
          .method = "sweep"};
}

void resume_branches(BudgetProof& proof, Attempt& attempt) {
  const std::string file = attempt.options().side_file.string();
  if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return;
  try {
    const Json state = parse_json(read_file(file));
    require_format(state, branches_format.name, branches_format.version);
    if (!proof.load(state)) throw InputError("it is for another problem, or has been altered");
    attempt.note(fmt::format("Resuming after {} evaluations from {}",
                             format_count(static_cast<double>(proof.work())), file));
  } catch (const InputError& error) {
    attempt.note(fmt::format("warning: {}: {}; the proof starts anew", file, error.what()));
  }
}

/// The better the layout to beat, the smaller the tree. So a search gets turns, an ever smaller part of the
/// proof's.
ProofResult prove_by_branching(Attempt& attempt) {
  constexpr std::int64_t first_search = 40'000;
  constexpr std::int64_t longest_search = 200'000'000;
  const Problem& problem = attempt.problem();
  // A search's evaluations grow dearer with the board and the rules, and the proof's do not.
  const int dearness = (1 + problem.size.cells() / 256) * (planes_for_proof(problem) ? 1 : 8);
  attempt.offer_layout(no_walls(problem));
  BudgetProof proof(problem);
  resume_branches(proof, attempt);
  const auto checkpoint = [&](bool is_last) {
    attempt.checkpoint("the open branches", is_last, [&] {
      Json state = json_header(branches_format.name, branches_format.version);
      state.update(proof.save());
      write_file(attempt.options().side_file, json_line(state) + '\n');
    });
  };
  const auto is_settled = [&] { return proof.is_done() || attempt.result().proven(); };
  for (std::int64_t turn = first_search, ratio = 4; !is_settled() && attempt.may_go_on();
       turn = std::min(3 * turn, longest_search), ratio += ratio / 2) {
    attempt.search(problem.budget_binds() ? "evolve" : "auto", 1 + turn / dearness);
    proof.offer(attempt.result().best);
    if (is_settled()) break;
    const std::int64_t end = proof.work() + ratio * turn;
    const bool is_last_turn = turn == longest_search;
    proof.run(attempt.options().threads, [&] {
      if (!proof.is_done()) checkpoint(false);
      const Score best = proof.best().score;
      const std::string stage =
          best == blocked ? "looking for a way through" : "trying to beat " + format_score(problem, best);
      return attempt.report(proof.progress(), stage) && (is_last_turn || proof.work() < end);
    });
    if (proof.best().score > attempt.result().best.score) attempt.offer(tidied(problem, proof.best()));
  }
  attempt.offer(proof.best());
  if (proof.is_done() && attempt.result().best.score != blocked) attempt.offer_bound(proof.best().score);
  is_settled() ? attempt.remove_side_file() : checkpoint(true);
  return {.is_complete = is_settled(), .evaluations = proof.work(), .method = "branch"};
}

ProofResult prove_snake(Attempt& attempt) {
  const std::optional<ProofResult> by_border = prove_by_border(attempt);
  if (by_border && (by_border->is_complete || !attempt.may_go_on())) return *by_border;
  const Size size = attempt.problem().size;
  if (by_border && Proof::least_memory(size) > static_cast<double>(attempt.options().memory)) {
    const auto& [best, bound] = attempt.result();
    throw ResourceError(
        "no layout of {} scores more than {}, but no seed reaches that size and {}", format_size(size),
        *bound,
        best.score == blocked
            ? fmt::format("a search takes sides of up to {}", largest_search_side)
            : fmt::format("a search found only {}; give --time for a longer one", best.score));
  }
  return prove_by_sweep(attempt);
}

}  // namespace

void require_proof_method(const Problem& problem, bool counts) {
  if (!is_about_snakes(problem)) {
    if (counts)
      throw InputError("only snakes can be counted, and a problem with {} is not about them",
                       snake_obstacle(problem));
    require_budget_scope(problem);
  }
  require_solvable(problem);
}

ProofResult prove(const Problem& problem, const ProofOptions& options) {
  require_proof_method(problem, options.counts);
  Attempt attempt(problem, options);
  attempt.offer_bound(counting_bound(problem));
  if (options.first) attempt.offer_layout(*options.first);
  ProofResult proof;
  Threads(options.threads).run([&] {
    proof = is_about_snakes(problem) ? prove_snake(attempt) : prove_by_branching(attempt);
  });
  proof.result = attempt.result();
  proof.evaluations += attempt.search_evaluations();
  if (proof.is_complete && proof.result.best.score != blocked && !proof.result.proven())
    throw std::logic_error("the proof's layout does not meet its bound; please report this problem");
  return proof;
}

std::filesystem::path side_file_for(const Problem& problem, const std::optional<std::string>& out) {
  const bool is_sweep = is_about_snakes(problem);
  const std::string extension = is_sweep ? ".columns" : ".branches";
  if (out) return *out + extension;
  const std::string fingerprint = is_sweep
                                      ? fmt::format("{:016x}", TableFile::fingerprint(SnakeBoard(problem)))
                                      : problem_fingerprint(problem);
  return fmt::format("runs/{}-{}{}", format_size(problem.size), fingerprint, extension);
}

}  // namespace longmaze
