// A run as JSON. docs/runs.md describes the keys.
#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/score/reference.hpp"
#include "search/run/run.hpp"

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

}  // namespace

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
  make_chains();
  if (has_value(file, "shared_bound"))
    upper_bound_ = optional_score_at(settings_.problem, file, "shared_bound");
  for (int worker = 0; worker < settings_.workers; ++worker) {
    at_place(fmt::format("worker {}", worker), [&] { load_chain(worker, chains[worker]); });
  }
  result();
}

Json Run::chain_to_json(int worker) const {
  return {{"evaluations", chains_[worker].evaluations}, {"state", chains_[worker].strategy->save()}};
}

void Run::load_chain(int worker, const Json& json) {
  chains_[worker].evaluations =
      integer_at(json, "evaluations", 0, std::min(round_end_, most_evaluations / settings_.workers));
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
               {"merged_evaluations", absorbed_evaluations_},
               {"trace", improvements_to_json(trace_.points())}});
  if (settings_.first)
    file["first"] = scored_to_json(problem, {*judge(problem, *settings_.first).score, *settings_.first});
  file["layouts"] = Json::array();
  for (const Scored& scored : layouts_) file["layouts"].push_back(scored_to_json(problem, scored));
  for (int worker = 0; worker < settings_.workers; ++worker) file["chains"].push_back(chain_to_json(worker));
  return file;
}

}  // namespace longmaze
