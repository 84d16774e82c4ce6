// For route and Pathery maps whose walls cost nothing. Each lap
//   drafts    finds which corridors there are to be
//   fills     grows the corridors into the room around them, with exact windows
//   polishes  anneals the whole maze.
// Every third lap fills and polishes the best maze instead of a new draft, and a poor draft ends its lap.
#include <cmath>

#include "core/support/error.hpp"
#include "search/local/corridors.hpp"
#include "search/local/landscape.hpp"
#include "search/strategies/registry.hpp"
#include "search/support/portable_math.hpp"

namespace longmaze {
namespace {

class Grow final : public ArchivedStrategy {
 public:
  explicit Grow(const ChainSetup& setup)
      : ArchivedStrategy(setup.problem),
        config_(setup.config),
        sparse_problem_(problem_),
        seed_(setup.seed),
        memory_(setup.memory / setup.workers) {
    if (!is_corridor_map(problem_)) {
      throw InputError(
          "strategy grow needs a route or Pathery map with a start, free walls of one cell and a way through "
          "without walls. It takes no towers that shoot, and diagonals only if they cost 1 and need no side. "
          "With guns or costly ground, each leg needs one end; use auto");
    }
    sparse_problem_.wall_budget = std::min(problem_.count(Terrain::open) / 3, 35);
    input_ = best_ = judged(problem_, setup.first.value_or(no_walls(problem_)));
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

  Score best_score() const override { return best_.score; }
  Scored best() const override { return best_; }
  void adopt(const Scored& better) override { best_ = better; }
  Readings readings() const override { return is_filling() ? Readings() : part_->readings(); }

 private:
  void declare(Archive& archive) override {
    archive.field("lap", lap_, 0, INT32_MAX);
    archive.field("phase", phase_, draft, polish);
    archive.field("input", input_);
    archive.field("best", best_);
    archive.field("best_draft", best_draft_);
    if (input_.score == blocked || best_.score == blocked) throw InputError("a layout is missing");
    if (archive.is_loading()) begin_phase();
    archive.field("left", left_);
    archive.field("part", *part_);
  }

  // The phases between these two each fill one corridor.
  static constexpr int draft = 0;
  static constexpr int polish = 4;

  static constexpr int laps_per_turn = 3;
  static constexpr double ample_draft = 400;    // for each free cell and each cell of the map's side
  static constexpr double least_draft = 0.985;  // the share of the best draft's score that is worth filling

  double free_cells() const { return std::max(problem_.count(Terrain::open), 16); }
  bool has_one_leg() const { return !traits_.has_any({Trait::waypoints, Trait::teleports, Trait::lanes}); }
  std::uint64_t phase_seed() const { return derive_seed(seed_, lap_ * (polish + 1) + phase_); }
  bool reworks_best() const { return lap_ % laps_per_turn == laps_per_turn - 1; }
  bool is_filling() const { return phase_ != draft && phase_ != polish; }

  double effort(const std::string& name) const {
    return config_.get<double>(name) * static_cast<double>(8 + lap_) / 8;
  }

  /// With several legs the draft decides the score, so its share of the work rises.
  double draft_length() const {
    if (has_one_leg()) return effort("draft");
    // On a large map the first drafts are quick, and each has four times the work of the last.
    const double quick = std::max(1.0, free_cells() / 8000) * (1 << 2 * std::min<std::int64_t>(lap_, 10));
    const double size = std::clamp(free_cells() / 200, 1.0, quick);
    const double first = 2 * size * config_.get<double>("draft");
    const double length = first * portable_exp(std::min(0.3 * static_cast<double>(lap_), 30.0));
    // Longer drafts all come to the likeliest plan, which need not be the best.
    const double ample = std::max(first, ample_draft * free_cells() * std::sqrt(free_cells()));
    return length <= ample ? length : ample * (1 + portable_log(length / ample) / 5);
  }

  void begin_phase() {
    part_.reset();
    if (is_filling() && has_plain_corridors(problem_) && begin_filling()) return;
    if (is_filling()) phase_ = polish;
    const double polish_length = effort("polish") * free_cells();
    if (phase_ == polish && has_one_leg()) {
      begin_cycle(problem_, annealing(), polish_length);
    } else if (phase_ == polish) {
      begin_cycle(problem_, tuned("anneal", {"moves=trees", "polish=0", "hot=0.65", "cold=0.2"}),
                  std::min(3 * polish_length, draft_length() / (reworks_best() ? 2 : 5)));
    } else if (has_one_leg()) {
      // A single leg needs only a trunk that all starts share, which a few walls on the open map find
      // quickly.
      begin_cycle(sparse_problem_, annealing(), draft_length());
    } else {
      begin_cycle(problem_, drafting(), draft_length());
    }
  }

  static Config annealing() { return tuned("anneal", {"polish=0", "hot=1", "cold=0.3"}); }

  /// A short draft has no time to choose between plans. With teleports there are many more of those, and no
  /// one trunk is worth all the room.
  Config drafting() const {
    if (draft_length() < 60 * free_cells())
      return tuned("cull", {"squeeze=0.6", "hot=1", "cold=0.25", "population=1"});
    return traits_.has(Trait::teleports)
               ? tuned("cull", {"squeeze=0.3", "hot=4", "cold=0.25", "population=12", "cull=0.07"})
               : tuned("cull", {"squeeze=0.6", "hot=3", "cold=0.4", "population=6", "cull=0.05"});
  }

  /// One cycle of a local search, of about so many evaluations.
  void begin_cycle(const Problem& problem, const Config& config, double length) {
    left_ = static_cast<std::int64_t>(std::clamp(length, free_cells(), 1e15));
    begin_part(problem, config, phase_ == draft ? std::nullopt : std::optional(input_.layout));
  }

  void begin_part(const Problem& problem, const Config& config, const std::optional<Layout>& first) {
    part_ =
        find_strategy(config.strategy()).make({problem, config, phase_seed(), 0, 1, memory_, first, left_});
  }

  /// Takes one of the corridors that are long and walked often.
  bool begin_filling() {
    Random random(phase_seed());
    const CorridorSurvey survey(problem_, input_.layout);
    std::int64_t most = 0;
    for (const Corridor& corridor : survey.corridors()) {
      const std::int64_t worth =
          std::int64_t{corridor.weight} * (corridor.length - 1) * random.between(50, 100);
      if (worth <= most) continue;
      most = worth;
      corridor_ = corridor;
    }
    if (most == 0) return false;
    snake_ = survey.as_snake(corridor_);
    around_snake_ = survey.layout();
    left_ = static_cast<std::int64_t>(effort("fill") * (snake_.problem.count(Terrain::open) + 20));
    begin_part(snake_.problem, tuned("sweep", {"build=false", "prove=false"}), snake_.layout);

    return true;
  }

  Score part_score() const {
    if (!is_filling()) return part_->best_score();
    return input_.score + corridor_.weight * (part_->best_score() + 1 - corridor_.length);
  }

  Scored part_result() const {
    Scored result = part_->best();
    if (!is_filling()) return result;
    for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
      if (!snake_.problem.takes_wall(cell)) result.layout.walls[cell] = around_snake_.walls[cell];
    }
    return {part_score(), result.layout};
  }

  void end_phase() {
    input_ = part_result();
    if (input_.score > best_.score) best_ = input_;
    const bool is_poor_draft =
        phase_ == draft && !has_one_leg() &&
        static_cast<double>(input_.score) < least_draft * static_cast<double>(best_draft_);
    if (phase_ == draft) best_draft_ = std::max(best_draft_, input_.score);
    if (phase_++ < polish && !is_poor_draft) return;
    ++lap_;
    phase_ = reworks_best() ? draft + 1 : draft;
    input_ = best_;
  }

  Tuning config_;
  Traits traits_ = traits_of(problem_);
  Problem sparse_problem_;
  std::uint64_t seed_;
  std::int64_t memory_;

  std::int64_t lap_ = 0;
  int phase_ = draft;
  std::int64_t left_ = 0;  // the phase's evaluations
  Scored input_;
  Scored best_;
  Score best_draft_ = 0;

  // These follow from the phase and its input.
  Corridor corridor_;
  Maze snake_;
  Layout around_snake_;
  std::unique_ptr<Strategy> part_;
};

}  // namespace

StrategyKind grow_kind() {
  return {
      "grow",
      "drafts the corridors, fills the map with exact windows, and anneals; for route maps without a budget",
      {{"draft", 50'000.0, 1, 1e12,
        "the first draft's evaluations; twice that if the route has several legs"},
       {"fill", 2000.0, 1, 1e9, "the first filling's evaluations for each cell that its corridor can reach"},
       {"polish", 1000.0, 1, 1e6, "the first polish's evaluations for each cell that takes a wall"}},
      make_chain<Grow>};
}

}  // namespace longmaze
