// All the methods for snakes in turn. Each lap builds a snake anew and improves it in windows, improves the
// best snake in windows, and gives a proof or a border bound its turn once the laps have cost about as much
// as that would.
#include "core/formats/json.hpp"
#include "core/score/reference.hpp"
#include "core/support/random.hpp"
#include "search/exact/border_bound.hpp"
#include "search/exact/proof.hpp"
#include "search/strategies/registry.hpp"
#include "search/sweep/room_tour.hpp"
#include "search/sweep/stripes.hpp"
#include "search/sweep/sweep_search.hpp"

namespace longmaze {
namespace {

struct SweepTuning {
  int laps_per_beam = 13;  // on an open board, where the others build stripes
  int laps_per_tour = 4;   // among caves
  int tour_efforts = 3;
  int most_cells_to_anneal = 2500;
  int most_rocks_for_stripes = 1000;  // each takes a window of its own
};
constexpr SweepTuning sweep_tuning;

/// One cycle of annealing from scratch, which copes with more rocks than stripes and beams do.
class AnnealingJob final : public Job {
 public:
  AnnealingJob(const Problem& problem, std::int64_t evaluations, std::uint64_t seed)
      : problem_(problem), config_("anneal"), evaluations_(evaluations) {
    config_.set(fmt::format("cycle={}", std::max<std::int64_t>(1, evaluations / problem.size.cells())));
    chain_ = find_strategy("anneal").make({.problem = problem, .config = config_, .seed = seed});
  }

  bool step() override {
    work_ += chain_->advance(1024);
    if (work_ < evaluations_) return true;
    snake_ = snake_in(problem_, chain_->best().layout);
    return false;
  }

 private:
  const Problem& problem_;
  Config config_;
  std::int64_t evaluations_;
  std::unique_ptr<Strategy> chain_;
};

/// A proof that gives up quietly, keeping its bound, when its states outgrow the memory.
class ProofAttempt final : public Job {
 public:
  ProofAttempt(const SnakeBoard& board, const ProofSettings& settings) : proof_(board, settings) {}

  bool step() override {
    try {
      const bool goes_on = proof_.step();
      work_ = proof_.work();
      if (goes_on) return true;
    } catch (const ResourceError&) {
      work_ = proof_.work();
    }
    snake_ = proof_.snake();
    bound_ = proof_.bound();
    return false;
  }

 private:
  Proof proof_;
};

class Sweep final : public SweepSearch {
 public:
  explicit Sweep(const ChainSetup& setup)
      : SweepSearch(setup),
        config_(setup.config),
        is_rocky_(problem_.count(Terrain::rock) > 0),
        has_caves_(is_rocky_ && has_caves(board_)),
        deepest_border_(BorderBound::deepest_within(board_.size, setup.memory / 2)),
        proof_memory_(setup.memory - (workers_ - 1) * beam_memory() -
                      (workers_ > 1 ? BorderBound::memory_needed(deepest_border_) : 0)),
        current_(best()) {
    const bool can_prove = config_.get<bool>("prove") && worker_ == 0 &&
                           Proof::least_memory(board_.size) <= static_cast<double>(proof_memory_);
    if (can_prove) next_proof_ = static_cast<std::int64_t>(Proof::table_work(board_.size) / 8);
    // The border bound knows nothing of rocks, so among many it is no better than counting.
    const bool can_bound = config_.get<bool>("prove") && worker_ == workers_ - 1 &&
                           100 * problem_.count(Terrain::rock) < board_.size.cells();
    if (can_bound) border_depth_ = 6;
    phase_ = lap_start();
  }

  Json save() const override {
    Json state = SweepSearch::save();
    state.update({{"lap", lap_},
                  {"phase", static_cast<int>(phase_)},
                  {"spent", spent_},
                  {"phase_spent", phase_spent_},
                  {"next_proof", next_proof_},
                  {"border_depth", border_depth_},
                  {"current", scored_to_json(problem_, current_)}});
    return state;
  }

  void load(const Json& state) override {
    SweepSearch::load(state);
    lap_ = integer_at(state, "lap", 0, never / most_workers);
    phase_ = static_cast<Phase>(integer_at(state, "phase", 0, static_cast<int>(Phase::bound)));
    spent_ = integer_at(state, "spent", 0, never / 4);
    phase_spent_ = integer_at(state, "phase_spent");
    next_proof_ = integer_at(state, "next_proof", 0, never);
    border_depth_ = static_cast<int>(integer_at(state, "border_depth", 2, no_border));
    if ((phase_ == Phase::bound && border_depth_ > deepest_border_) ||
        (phase_ == Phase::prove && next_proof_ == never)) {
      throw InputError("'phase' asks for a proof that does not fit the board and the memory");
    }
    current_ = scored_from_json(problem_, member(state, "current"));
    if (current_.score == blocked) throw InputError("'current' is missing");
    snake_.clear();
  }

 private:
  enum class Phase : std::uint8_t { build, improve_new, improve_best, prove, bound };

  static constexpr std::int64_t quick_proof = 200'000;
  static constexpr std::int64_t never = std::int64_t{1} << 58;
  static constexpr int no_border = BorderGraph::deepest + 1;

  /// The evaluations for one phase. They grow with the run, up to what a resume can do again in some seconds.
  std::int64_t effort() const {
    return std::clamp<std::int64_t>(spent_ / 12, 100 * board_.size.cells(), 1 << 27);
  }

  Phase lap_start() const { return config_.get<bool>("build") ? Phase::build : Phase::improve_best; }

  Phase between_laps() const {
    if (bound() == best_score()) return lap_start();
    if (spent_ >= next_proof_) return Phase::prove;
    const bool is_due =
        border_depth_ <= deepest_border_ &&
        BorderBound::work_needed(board_.size, border_depth_) <= 2.0 * static_cast<double>(spent_);
    return is_due ? Phase::bound : lap_start();
  }

  bool plans_rooms() const { return has_caves_ && lap_ % sweep_tuning.laps_per_tour == 0; }

  /// Beams leave most of the memory to a proof if there may be one.
  std::int64_t beam_memory() const { return memory_ / 4; }

  std::unique_ptr<Job> begin_job(std::uint64_t seed) override {
    if (phase_ == Phase::build) return build(seed);
    if (phase_ == Phase::bound) return std::make_unique<BorderBound>(board_.size, border_depth_);
    if (phase_ != Phase::prove) return window(Random(seed));
    return std::make_unique<ProofAttempt>(
        board_, ProofSettings{.memory = proof_memory_, .most_work = 16 * std::max(next_proof_, quick_proof)});
  }

  std::unique_ptr<Job> build(std::uint64_t seed) const {
    const Size size = board_.size;
    const std::int64_t turn = lap_ * workers_ + worker_;
    if (plans_rooms()) {
      Problem by_sides = problem_;
      by_sides.moves = Moves::four;
      return make_room_tour(board_, judge(by_sides, no_walls(problem_)).path(),
                            sweep_tuning.tour_efforts * effort(), seed);
    }
    // Stripes win on open boards. Among rocks, beams and annealing can.
    const std::int64_t method = is_rocky_                                      ? (lap_ + 2 * worker_) % 4
                                : (lap_ + 1) % sweep_tuning.laps_per_beam == 0 ? 3
                                                                               : 0;
    if (is_rocky_ && method == 1 && size.cells() <= sweep_tuning.most_cells_to_anneal)
      return std::make_unique<AnnealingJob>(problem_, effort(), seed);
    if (method == 3) return whole_board_beam({effort() / size.cells(), beam_memory(), seed});
    if (problem_.count(Terrain::rock) > sweep_tuning.most_rocks_for_stripes)
      return make_beam({}, {.width = 1});  // which builds nothing
    // The first beam is narrow, so that even the largest board has a good snake at once.
    const std::int64_t border_cells = 8 * (size.width + size.height);
    return make_stripes(
        board_, static_cast<int>(turn % 720),
        {std::min<std::int64_t>(effort() / border_cells, lap_ == 0 ? 300 : 1 << 18), beam_memory(), seed});
  }

  std::unique_ptr<Job> window(Random random) {
    if (snake_.empty()) snake_ = snake_in(problem_, current_.layout);
    const Size size = board_.size;
    const int shorter = random.between(5, 10);
    const int longer = random.between(shorter, 30);
    const Size shape = random.percent(50) ? Size{shorter, longer} : Size{longer, shorter};
    // Stripes waste cells only at the border, so windows reach past it and are pushed back in.
    const auto place = [&](int side, int length, int edge_percent) {
      const int last = std::max(side - length, 0);
      return random.percent(edge_percent)
                 ? random.below(2) * last
                 : std::clamp(random.between(-length / 2, last + length / 2), 0, last);
    };
    const int edge = is_rocky_ ? 0 : 80;
    const int corner = is_rocky_ ? 0 : 20;
    const Rectangle rectangle = {place(size.height, shape.height, shape.height == shorter ? edge : corner),
                                 place(size.width, shape.width, shape.height == shorter ? corner : edge),
                                 shape};
    std::vector<Cell> cells = sweep_order(size, rectangle, random.below(8));
    if (std::ranges::none_of(cells, [&](Cell cell) { return snake_[cell] != 0; })) cells.clear();
    const std::int64_t width = std::clamp<std::int64_t>(effort() / 10000, 100, 20000);
    return make_beam(plan_sweep(board_, snake_, cells).value_or(SweepPlan()),
                     {width, beam_memory(), random.next()});
  }

  void end_job(const Scored& found, std::int64_t work) override {
    spent_ += work;
    phase_spent_ += work;
    switch (phase_) {
      case Phase::build:
        // A quick proof comes at once, but after one build, so that a short run has a good snake to show.
        if (next_proof_ <= quick_proof) return enter(Phase::prove, best());
        if (plans_rooms()) return enter(Phase::improve_new, found);
        // Windows gain a percent or so, which is too little for a snake that is far behind.
        found.score >= best_score() - best_score() / 100 - 2 && found.score != blocked
            ? enter(Phase::improve_new, found)
            : enter(Phase::improve_best, best());
        break;
      case Phase::prove:
        next_proof_ = 4 * std::max({spent_, next_proof_, quick_proof});
        enter(lap_start(), best());
        break;
      case Phase::bound:
        ++border_depth_;
        enter(lap_start(), best());
        break;
      default: after_window(found);
    }
  }

  void after_window(const Scored& found) {
    if (found.score > current_.score) phase_spent_ /= 2;
    if (found.score >= current_.score) set_current(found);
    if (phase_ == Phase::improve_best && best_score() > current_.score) set_current(best());
    if (phase_spent_ < effort()) return;
    if (phase_ == Phase::improve_new)
      return enter(Phase::improve_best, current_.score == best_score() ? current_ : best());
    ++lap_;
    enter(between_laps(), current_);
  }

  void enter(Phase phase, const Scored& from) {
    phase_ = phase;
    phase_spent_ = 0;
    set_current(from);
  }

  void set_current(const Scored& scored) {
    if (scored.layout != current_.layout) snake_.clear();
    current_ = scored;
  }

  Tuning config_;
  bool is_rocky_;
  bool has_caves_;
  int deepest_border_;
  std::int64_t proof_memory_;

  std::int64_t lap_ = 0;
  Phase phase_ = Phase::build;
  std::int64_t spent_ = 0;
  std::int64_t phase_spent_ = 0;
  std::int64_t next_proof_ = never;  // what must be spent before a proof is tried
  int border_depth_ = no_border;     // of the next border bound
  Scored current_;
  CellFlags snake_;  // that of `current_`; empty until needed
};

}  // namespace

StrategyKind sweep_kind() {
  return {"sweep",
          "proofs, beams, stripes and exact windows in turn; for snakes only",
          {{"prove", true, 0, 0, "try proofs and border bounds where --memory allows them"},
           {"build", true, 0, 0, "build new snakes; otherwise windows only improve the first one"}},
          make_chain<Sweep>};
}

}  // namespace longmaze
