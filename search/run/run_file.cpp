// A run as JSON. docs/runs.md describes the keys.
#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "search/run/run.hpp"
#include "search/strategies/registry.hpp"
#include "search/sweep/bounds.hpp"
#include "search/sweep/snake.hpp"

namespace longmaze {
namespace {

Limits limits_from_json(const Json& json) {
  Limits limits;
  if (has_value(json, "target")) limits.target = number_at(json, "target");
  if (has_value(json, "seconds")) limits.seconds = number_at(json, "seconds");
  if (has_value(json, "evaluations")) limits.evaluations = integer_at(json, "evaluations");
  return limits.or_default();
}

RunSettings settings_from_json(const Json& file) {
  require_format(file, run_format.name, run_format.version);
  RunSettings settings{
      .problem = maze_from_json(file).problem,
      .config = at_place("config", [&] { return Config::from_json(member(file, "config")); }),
      .seed = integer_at(file, "seed", 0, INT64_MAX),
      .workers = static_cast<int>(integer_at(file, "workers", 1, most_workers)),
      .memory = integer_at(file, "memory", 1),
      .automatic = flag_at(file, "automatic"),
      .problem_words = text_at(file, "problem_words")};
  require_searchable(settings.problem);
  if (settings.config.strategy() == "auto") throw InputError("'config' must name the strategy that ran");
  if (has_value(file, "first"))
    settings.first = scored_from_json(settings.problem, member(file, "first")).layout;
  return settings;
}

/// Release 1.0 bounded a free start by the largest room, although a smaller one may hold a longer way.
bool may_be_miscounted(const Json& file, const Problem& problem) {
  return text_at(file, "program_version") == "1.0.0" && problem.has_free_start() &&
         rooms_of(problem).size() > 1;
}

}  // namespace

std::string bound_seal(const Problem& problem, std::optional<Score> bound) {
  return fmt::format("{}:{}", problem_fingerprint(problem), bound.value_or(blocked));
}

Run::Run(const Json& file, Island island) : settings_(settings_from_json(file)), island_(island) {
  limits = limits_from_json(member(file, "limits"));
  seconds = number_at(file, "seconds");
  round_end_ = integer_at(file, "round_end", 1);
  absorbed_evaluations_ = integer_at(file, "merged_evaluations");
  trace_.add(improvements_from_json(array_at(file, "trace")));
  for (const Json& entry : array_at(file, "layouts")) {
    remember(at_place("layouts", [&] { return scored_from_json(settings_.problem, entry); }));
  }
  const Json& chains = array_at(file, "chains");
  if (std::ssize(chains) != settings_.workers)
    throw InputError("'chains' must hold one entry for each worker");
  if (has_value(file, "score"))
    earlier_result_ = scored_from_json(
        settings_.problem, has_value(file, "earlier_result") ? member(file, "earlier_result") : file);
  if (has_value(file, "origin")) origin_ = scored_from_json(settings_.problem, member(file, "origin")).layout;
  if (text_at(file, "program_version") == LONGMAZE_VERSION) {
    make_chains();
    if (has_value(file, "shared_bound"))
      upper_bound_ = optional_score_at(settings_.problem, file, "shared_bound");
    parallel_for(settings_.workers, [&](int worker) {
      at_place(fmt::format("worker {}", worker), [&] { load_chain(worker, chains[worker]); });
    });
    if (text_at(file, "bound_seal") != bound_seal(settings_.problem, tightest_bound())) restart_chains(file);
  } else {
    restart_chains(file);
  }
  if (tightest_bound() && tightest_bound() < best_score())
    throw InputError("the stored upper bound does not hold: it is below the best score");
}

/// For another release's file, or an edited one: the workers go on from the best layout, with their counts.
void Run::restart_chains(const Json& file) {
  const Problem& problem = settings_.problem;
  const Json& chains = array_at(file, "chains");
  remember(earlier_result_);
  for (const Json& chain : chains) {
    if (has_value(member(chain, "state"), "best"))
      remember(scored_from_json(problem, member(member(chain, "state"), "best")));
  }
  if (!layouts_.empty() && layouts_.front().score > 0) origin_ = layouts_.front().layout;
  choose_strategy();
  make_chains();
  for (int worker = 0; worker < settings_.workers; ++worker)
    chains_[worker].evaluations = evaluations_in(chains[worker]);
  const std::optional<Score> claimed = optional_score_at(problem, file, "upper_bound");
  if (claimed && (!upper_bound_ || claimed < upper_bound_) && !may_be_miscounted(file, problem))
    derive_bound_again(*claimed);
}

/// Gives a search about the work that the stored bound took, but no more than some seconds. A bound that it
/// cannot confirm is dropped.
void Run::derive_bound_again(Score claimed) {
  const Problem& problem = settings_.problem;
  if (!snake_obstacle(problem).empty()) return;
  const Config config("sweep");
  const auto chain = find_strategy("sweep").make(
      {.problem = problem, .config = config, .memory = settings_.memory, .first = origin_});
  std::int64_t left = 2 * std::clamp<std::int64_t>(evaluations(), 5'000'000, 100'000'000);
  while (left > 0 && chain->best_score() <= claimed && chain->bound().value_or(INT64_MAX) > claimed)
    left -= chain->advance(left);
  if (chain->best_score() > claimed) {
    throw InputError(
        "the stored upper bound {} does not hold for this problem, on which {} can be reached; if you "
        "changed the problem, go on with 'search --from'",
        claimed, chain->best_score());
  }
  upper_bound_ = tighter(upper_bound_, chain->bound());
}

std::int64_t Run::evaluations_in(const Json& chain) const {
  return integer_at(chain, "evaluations", 0, std::min(round_end_, most_evaluations / settings_.workers));
}

Json Run::chain_to_json(int worker) const {
  return {{"evaluations", chains_[worker].evaluations}, {"state", chains_[worker].strategy->save()}};
}

void Run::load_chain(int worker, const Json& json) {
  chains_[worker].evaluations = evaluations_in(json);
  chains_[worker].strategy->load(member(json, "state"));
}

std::string Run::replay_command() const {
  std::string command = "longmaze search " + settings_.problem_words;
  if (!settings_.automatic) command += " --strategy " + settings_.config.strategy();
  for (const auto& [name, setting] : settings_.config.settings()) {
    if (!settings_.automatic || name == "share")
      command += fmt::format(" --set {}={}", name, to_text(setting));
  }
  // A run that a target or a signal stopped has uneven chains, and the replay takes all to the furthest.
  std::int64_t furthest = 1;
  for (const Chain& chain : chains_) furthest = std::max(furthest, chain.evaluations);
  const bool ran_out = limits.evaluations == evaluations() && absorbed_evaluations_ == 0;
  command += fmt::format(" --seed {} --workers {} --evals {}", settings_.seed, settings_.workers,
                         ran_out ? evaluations() : furthest * settings_.workers);
  if (limits.target) command += fmt::format(" --target {}", *limits.target);
  if (settings_.memory != default_search_memory) command += fmt::format(" --memory {}", settings_.memory);
  return command;
}

Json Run::to_json() const {
  const Problem& problem = settings_.problem;
  const Result& found = result();
  Json file = maze_to_json({problem, found.best.score == blocked ? no_walls(problem) : found.best.layout},
                           run_format);
  file.update({{"proven", found.proven()},
               {"upper_bound", score_json(problem, found.upper_bound)},
               {"evaluations", evaluations()},
               {"seconds", seconds},
               {"program_version", LONGMAZE_VERSION},
               {"command", replay_command()},
               {"config", settings_.config.to_json()},
               {"automatic", settings_.automatic},
               {"seed", settings_.seed},
               {"workers", settings_.workers},
               {"memory", settings_.memory},
               {"limits",
                {{"seconds", or_null(limits.seconds)},
                 {"evaluations", or_null(limits.evaluations)},
                 {"target", steps_json(limits.target)}}},
               {"problem_words", settings_.problem_words},
               {"round_end", round_end_},
               {"shared_bound", score_json(problem, upper_bound_)},
               {"bound_seal", bound_seal(problem, found.upper_bound)},
               {"merged_evaluations", absorbed_evaluations_},
               {"trace", improvements_to_json(trace_.points())}});
  if (settings_.first) file["first"] = scored_to_json(problem, judged(problem, *settings_.first));
  if (const std::optional<Scored> earlier = better_earlier_result())
    file["earlier_result"] = scored_to_json(problem, *earlier);
  if (origin_) file["origin"] = scored_to_json(problem, judged(problem, *origin_));
  file["layouts"] = Json::array();
  for (const Scored& scored : layouts_) file["layouts"].push_back(scored_to_json(problem, scored));
  for (int worker = 0; worker < settings_.workers; ++worker) file["chains"].push_back(chain_to_json(worker));
  return file;
}

}  // namespace longmaze
