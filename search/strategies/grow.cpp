// For route and Pathery maps whose walls cost nothing. Each lap
//   drafts    finds which corridors there are to be, by annealing
//   fills     grows the corridors into the room around them, with exact windows
//   polishes  anneals the whole maze.
// Every third lap fills and polishes the best maze instead of a new draft.
#include "core/formats/json.hpp"
#include "core/score/reference.hpp"
#include "search/local/corridors.hpp"
#include "search/local/landscape.hpp"
#include "search/strategies/registry.hpp"

namespace longmaze {
namespace {

class Grow final : public Strategy {
 public:
  explicit Grow(const ChainSetup& setup)
      : problem_(setup.problem),
        config_(setup.config),
        sparse_problem_(problem_),

        seed_(setup.seed),
        memory_(setup.memory / setup.workers),
        survey_(problem_) {
    if (!is_corridor_map(problem_)) {
      throw InputError(
          "strategy grow needs a route or Pathery map with a start, 4 moves and no wall budget; use anneal "
          "or auto");
    }
    sparse_problem_.wall_budget = std::min(problem_.count(Terrain::open) / 3, 35);
    best_.layout = setup.first.value_or(no_walls(problem_));
    best_.score = *judge(problem_, best_.layout).score;
    input_ = best_;
    if (setup.first) phase_ = draft + 1;
    begin_phase();
  }

  std::int64_t advance(std::int64_t evaluations) override {
    if (left_ == 0) {
      end_phase();
      begin_phase();
      return 1;
    }
    const std::int64_t done = part_->advance(std::min(evaluations, left_));
    left_ -= done;
    if (part_score() > best_.score) best_ = part_result();
    return done;
  }

  int best_score() const override { return best_.score; }
  Scored best() const override { return best_; }
  void adopt(const Scored& better) override { best_ = better; }
  Readings readings() const override { return is_filling() ? Readings() : part_->readings(); }

  Json save() const override {
    return {{"lap", lap_},
            {"phase", phase_},
            {"left", left_},
            {"input", scored_to_json(problem_, input_)},
            {"best", scored_to_json(problem_, best_)},
            {"part", part_->save()}};
  }

  void load(const Json& state) override {
    lap_ = integer_at(state, "lap");
    phase_ = static_cast<int>(integer_at(state, "phase", draft, polish));
    input_ = scored_from_json(problem_, member(state, "input"));
    best_ = scored_from_json(problem_, member(state, "best"));
    if (input_.score == blocked || best_.score == blocked) throw InputError("a layout is missing");
    begin_phase();
    left_ = integer_at(state, "left");
    part_->load(member(state, "part"));
  }

 private:
  // The phases between these two each fill one corridor.
  static constexpr int draft = 0;
  static constexpr int polish = 4;

  static constexpr int laps_per_turn = 3;

  struct Annealing {
    const Problem& problem;
    std::vector<std::string> settings;
    std::optional<Layout> first;
  };

  std::int64_t free_cells() const { return std::max(problem_.count(Terrain::open), 16); }
  bool has_one_leg() const {
    return problem_.waypoints.empty() && (!problem_.pathery || problem_.pathery->teleports.empty());
  }
  std::uint64_t phase_seed() const { return derive_seed(seed_, lap_ * (polish + 1) + phase_); }
  bool is_filling() const { return phase_ != draft && phase_ != polish; }

  std::int64_t effort(const std::string& name, std::int64_t units) const {
    return static_cast<std::int64_t>(config_.get<double>(name) * static_cast<double>(units * (8 + lap_)) /
                                     8) +
           1;
  }

  void begin_phase() {
    part_.reset();
    if (is_filling() && begin_filling()) return;
    if (is_filling()) phase_ = polish;
    if (phase_ == polish) {
      // The best maze has been polished already, so it gets enough heat to change some of its plan.
      const bool reheats = lap_ % laps_per_turn == laps_per_turn - 1 && !has_one_leg();
      begin_annealing({problem_, {reheats ? "hot=2.5" : "hot=1"}, input_.layout},
                      effort("polish", reheats ? 3 : 1));
    } else if (has_one_leg()) {
      // A single leg needs only a trunk that all starts share, which a few walls on the open map find
      // quickly.
      begin_annealing({sparse_problem_}, effort("draft", 16) / free_cells() + 1);
    } else {
      // Which legs share which corridors is settled at a heat where whole corridors are dug anew.
      begin_annealing({problem_, {"hot=4", "cold=0.5"}}, effort("draft", 1));
    }
  }

  /// One cycle, of so many evaluations for each cell.
  void begin_annealing(const Annealing& annealing, std::int64_t cycle) {
    Config config("anneal");
    config.set(fmt::format("cycle={}", std::min<std::int64_t>(cycle, 1'000'000'000)));
    for (const char* setting : {"polish=0", "hot=1", "cold=0.3"}) config.set(setting);
    for (const std::string& setting : annealing.settings) config.set(setting);
    left_ = cycle * free_cells();
    part_ = find_strategy("anneal").make(
        {annealing.problem, config, phase_seed(), 0, 1, memory_, annealing.first});
  }

  /// Takes the corridor with the most to gain or, in a maze that is already full, one of the long ones.
  bool begin_filling() {
    const std::unique_ptr<Scorer> scorer = make_scorer(problem_);
    scorer->assign(input_.layout);
    const std::vector<Corridor>& corridors = survey_.survey(scorer->trail());
    Random random(phase_seed());
    std::int64_t most = 0;
    for (std::size_t index = 0; index < corridors.size(); ++index) {
      const std::int64_t gain = std::int64_t{corridors[index].weight} *
                                (corridors[index].room + corridors[index].length - 1) *
                                random.between(50, 100);
      if (gain <= most) continue;
      most = gain;
      weight_ = corridors[index].weight;
      left_ = effort("fill", corridors[index].room + corridors[index].length + 20);
      snake_ = survey_.as_snake(index);
    }
    if (most == 0) return false;
    Config windows("sweep");
    windows.set("build=false");
    windows.set("prove=false");
    part_ =
        find_strategy("sweep").make({snake_.problem, windows, phase_seed(), 0, 1, memory_, snake_.layout});
    snake_before_ = part_->best_score();
    return true;
  }

  int part_score() const {
    return is_filling() ? input_.score + weight_ * (part_->best_score() - snake_before_)
                        : part_->best_score();
  }

  Scored part_result() const {
    if (!is_filling()) return part_->best();
    return {part_score(), survey_.with_snake(snake_.problem, part_->best().layout)};
  }

  void end_phase() {
    input_ = part_result();
    if (phase_++ < polish) return;
    ++lap_;
    phase_ = lap_ % laps_per_turn == laps_per_turn - 1 ? draft + 1 : draft;
    input_ = best_;
  }

  const Problem& problem_;
  Config config_;
  Problem sparse_problem_;
  std::uint64_t seed_;
  std::int64_t memory_;

  std::int64_t lap_ = 0;
  int phase_ = draft;
  std::int64_t left_ = 0;  // the phase's evaluations
  Scored input_;
  Scored best_;

  // These follow from the phase and its input.
  CorridorSurvey survey_;
  Maze snake_;
  int weight_ = 0;
  int snake_before_ = 0;
  std::unique_ptr<Strategy> part_;
};

}  // namespace

StrategyKind grow_kind() {
  return {
      "grow",
      "drafts the corridors, fills the map with exact windows, and anneals; for route maps without a budget",
      {{"draft", 3000.0, 1, 1e9,
        "a first draft's evaluations for each cell; with a single leg, a sixteenth of all its evaluations"},
       {"fill", 3000.0, 1, 1e9, "a first filling's evaluations for each cell of room"},
       {"polish", 1000.0, 1, 1e6, "a first polish's evaluations for each cell that takes a wall"}},
      make_chain<Grow>};
}

}  // namespace longmaze
