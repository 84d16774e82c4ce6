// A run as JSON. docs/runs.md describes the keys.
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "search/run/run.hpp"
#include "search/strategies/registry.hpp"
#include "search/sweep/bounds.hpp"

#include <algorithm>

namespace longmaze {
namespace {

/// Raise it whenever a strategy's saved state changes its form or meaning. Runs with another version go on
/// from their best layout.
constexpr int search_state_version = 8;

bool has_todays_state(const Json& file) {
  return has_value(file, "state_version") && integer_at(file, "state_version") == search_state_version;
}

/// As much of another release's config as still has a meaning.
Config surviving_config(const Json& stored) {
  const std::vector<StrategyKind>& kinds = strategy_kinds();
  const auto kind = std::ranges::find(kinds, text_at(stored, "strategy"), &StrategyKind::name);
  Json known = {{"strategy", kind == kinds.end() ? "auto" : kind->name}};
  for (const Parameter& parameter : find_strategy(text_at(known, "strategy")).parameters) {
    if (!has_value(stored, parameter.name)) continue;
    try {
      known[parameter.name] = to_json(parameter.from_json(member(stored, parameter.name)));
    } catch (const InputError&) {
      known.erase(parameter.name);  // its range has changed
    }
  }
  return Config::from_json(known);
}

/// What fixes a run's course, from the keys of its file.
std::string course_in(const Json& file) {
  Json course;
  for (const char* key : {"seed", "workers", "memory", "config"}) course[key] = member(file, key);
  if (has_value(file, "first")) course["first_score"] = member(member(file, "first"), "score");
  return json_line(course);
}

Json settings_to_json(const RunSettings& settings) {
  Json json = {{"config", settings.config.to_json()},
               {"automatic", settings.automatic},
               {"seed", settings.seed},
               {"workers", settings.workers},
               {"memory", settings.memory},
               {"problem_words", settings.problem_words}};
  if (settings.first)
    json["first"] = scored_to_json(settings.problem, judged(settings.problem, *settings.first));
  return json;
}

Limits limits_from_json(const Json& json) {
  Limits limits;
  if (has_value(json, "target")) limits.target = number_at(json, "target");
  if (has_value(json, "seconds")) limits.seconds = number_at(json, "seconds");
  if (has_value(json, "evaluations")) limits.evaluations = integer_at(json, "evaluations");
  return limits.or_default();
}

RunSettings settings_from_json(const Json& file) {
  require_format(file, run_format.name, run_format.version);
  RunSettings settings{.problem = maze_from_json(file).problem,
                       .config = at_place("config",
                                          [&] {
                                            return (has_todays_state(file)
                                                        ? Config::from_json
                                                        : surviving_config)(member(file, "config"));
                                          }),
                       .seed = integer_at(file, "seed", 0, INT64_MAX),
                       .workers = static_cast<int>(integer_at(file, "workers", 1, most_workers)),
                       .memory = integer_at(file, "memory", 1),
                       .automatic = flag_at(file, "automatic"),
                       .problem_words = text_at(file, "problem_words")};
  require_searchable(settings.problem);
  settings.automatic |= settings.config.strategy() == "auto";
  if (has_value(file, "first"))
    settings.first = scored_from_json(settings.problem, member(file, "first")).layout;
  return settings;
}

}  // namespace

Run::Run(const Json& file, Island island) : settings_(settings_from_json(file)), island_(island) {
  const Problem& problem = settings_.problem;
  limits = limits_from_json(member(file, "limits"));
  round_end_ = integer_at(file, "round_end", 1);
  load_work(file);
  trace_.add(improvements_from_json(array_at(file, "trace")));
  for (const Json& entry : array_at(file, "layouts"))
    remember(at_place("layouts", [&] { return scored_from_json(problem, entry); }));
  const Json& chains = array_at(file, "chains");
  if (std::ssize(chains) != settings_.workers)
    throw InputError("'chains' must hold one entry for each worker");
  if (has_value(file, "score"))
    finished_ =
        scored_from_json(problem, has_value(file, "earlier_result") ? member(file, "earlier_result") : file);
  if (has_value(file, "origin")) origin_ = scored_from_json(problem, member(file, "origin")).layout;
  if (has_todays_state(file)) {
    if (settings_.config.strategy() == "auto") choose_strategy();
    make_chains();
    if (has_value(file, "shared_bound")) upper_bound_ = optional_score_at(problem, file, "shared_bound");
    parallel_for(settings_.workers, [&](int worker) {
      at_place(fmt::format("worker {}", worker), [&] { load_chain(worker, chains[worker]); });
    });
  }
  if (!has_todays_state(file) || !is_sealed(problem, file) ||
      optional_score_at(problem, file, "upper_bound") != tightest_bound())
    restart_chains(file);
  if (finished_.score <= best_score()) finished_ = {};
  if (tightest_bound() && tightest_bound() < shown_score())
    throw InputError("the stored upper bound does not hold: it is below the best score");
}

/// For another version's state, or an edited file: the workers go on from the best layout, with their counts.
void Run::restart_chains(const Json& file) {
  const Problem& problem = settings_.problem;
  const Json& chains = array_at(file, "chains");
  remember(finished_);
  if (!layouts_.empty() && layouts_.front().score > 0) origin_ = layouts_.front().layout;
  choose_strategy();
  make_chains();
  for (int worker = 0; worker < settings_.workers; ++worker)
    chains_[worker].evaluations = evaluations_in(chains[worker]);
  const std::optional<Score> claimed = optional_score_at(problem, file, "upper_bound");
  if (!claimed || (upper_bound_ && upper_bound_ <= claimed)) return;
  upper_bound_ =
      tighter(upper_bound_,
              is_sealed(problem, file) ? claimed : derive_bound(problem, *claimed, best(), evaluations()));
}

void Run::load_work(const Json& file) {
  seconds = number_at(file, "seconds");
  absorbed_evaluations_ = integer_at(file, "merged_evaluations");
  course_ = has_value(file, "course") ? json_line(member(file, "course")) : course_in(file);
  if (has_value(file, "merged_runs")) {
    merged_ = Ledger::from_json(array_at(file, "merged_runs"));
  } else if (absorbed_evaluations_ > 0) {  // an older release has lost the list
    merged_.add(json_line({{"merged_into", parse_json(course_)}}), {absorbed_evaluations_});
    merged_.add(course_, {integer_at(file, "evaluations") - absorbed_evaluations_, seconds});
  }
}

Ledger Run::all_work() const {
  Ledger all = merged_;
  const Work before = merged_.total();
  const Work own = {evaluations() - before.evaluations, std::max(seconds - before.seconds, 0.0)};
  if (merged_.empty()) {
    all.add(course_.empty() ? course_in(settings_to_json(settings_)) : course_, own);
  } else if (own.evaluations > 0) {
    all.add(merged_.sequel(), own);
  }
  return all;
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
               {"state_version", search_state_version},
               {"command", replay_command()}});
  file.update(settings_to_json(settings_));
  if (!course_.empty() && course_ != course_in(file)) file["course"] = parse_json(course_);
  if (!merged_.empty()) file["merged_runs"] = merged_.to_json();
  file.update({{"limits",
                {{"seconds", or_null(limits.seconds)},
                 {"evaluations", or_null(limits.evaluations)},
                 {"target", steps_json(limits.target)}}},
               {"round_end", round_end_},
               {"shared_bound", score_json(problem, upper_bound_)},
               {"bound_seal", bound_seal(problem, found.upper_bound)},
               {"merged_evaluations", absorbed_evaluations_},
               {"trace", improvements_to_json(trace_.points())}});
  if (origin_) file["origin"] = scored_to_json(problem, judged(problem, *origin_));
  file["layouts"] = Json::array();
  for (const Scored& scored : layouts_) file["layouts"].push_back(scored_to_json(problem, scored));
  for (int worker = 0; worker < settings_.workers; ++worker) file["chains"].push_back(chain_to_json(worker));
  return file;
}

}  // namespace longmaze
