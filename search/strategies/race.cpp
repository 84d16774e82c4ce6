// Successive halving, without an end. Many fresh layouts are annealed briefly, and every so many of them the
// best goes up a rung, to be annealed again for longer. Which plan a layout has is settled early and by
// chance, so this tries many plans and spends the long runs on the good ones.
//
// Layouts of one plan differ in which parts have come out well. So an elite is kept too, and worked on: a
// part of another layout is grafted onto a member, or a member's route is forced into a detour.
#include <algorithm>
#include <utility>

#include "search/local/gaps.hpp"
#include "search/strategies/breeding.hpp"
#include "search/strategies/population.hpp"
#include "search/strategies/registry.hpp"

namespace longmaze {
namespace {

struct EliteTuning {
  int members = 32;
  int members_to_show = 8;  // without grafts, when they serve only as runners-up
  double kinship = 0.5;
  int draws = 3;  // for the best to be worked on, and for the most like that to give a graft
  /// An elite grows alike, so most parts come from the last result that is no graft, however poor that is.
  int newcomer_percent = 70;
  int draws_to_show = 5;
  int tries = 30;
  double least_fit = 0.75;  // the share of its score that a layout must keep with the graft
  int rest_interval = 32;   // once in so many times a layout gets no graft, and is annealed for longer
  int spare_walls = 3;      // during a detour
  double least_gain = 0.5;  // that they must bring, in melting points
};
constexpr EliteTuning elite_tuning;

/// What a cycle does. A detour that promises well is mended: it gives up its spare walls.
enum class RaceJob : std::uint8_t { graft, rest, detour, mending, run };

struct JobTuning {
  int length;  // in evaluations for each cell that may change
  /// The shares of the way from `warm` to `cold` at which it begins and ends.
  double first;
  double last;
};
constexpr std::array<JobTuning, 4> job_tuning = {
    {{5, 0.65, 1}, {120, 0.12, 1}, {30, 0.16, 0.77}, {5, 0.7, 1}}};

class Race final : public Breeding {
 public:
  explicit Race(const ChainSetup& setup) : Breeding(setup) {}

  Scored runner_up(Random& random) const override {
    return elite_.size() > 0 ? elite_.parent(elite_tuning.draws_to_show, random) : Scored();
  }

 private:
  static constexpr std::size_t most_waiting = 6;

  struct Rung {
    std::int64_t finished = 0;
    std::vector<Scored> waiting;  // the best that have not gone up, best first
  };

  void declare(Archive& archive) override {
    Breeding::declare(archive);
    archive.list("rungs", rungs_, [](Archive& inner, Rung& rung) {
      inner.field("finished", rung.finished);
      inner.list("waiting", rung.waiting);
    });
    archive.field("rung", rung_, 0, std::ssize(rungs_));
    int job = static_cast<int>(job_);
    archive.field("job", job, 0, static_cast<int>(RaceJob::run));
    job_ = static_cast<RaceJob>(job);
    archive.field("job_length", job_length_);
    archive.field("elite_work", elite_work_);
    archive.field("grafts", grafts_);
    archive.field("host_score", host_score_);
    archive.field("newcomer", newcomer_);
    elite_.declare(archive);
  }

  Cycle plain_cycle() const override {
    return {16, job_ == RaceJob::run ? grown_length(rung_) : job_length_};
  }
  double heat(double progress) const override {
    if (job_ != RaceJob::run) {
      const JobTuning& job = job_tuning[static_cast<int>(job_)];
      return cooling("warm", job.first + (job.last - job.first) * progress);
    }
    const double height = std::min(static_cast<double>(rung_) / number("ramp"), 1.0);
    return geometric_between(cooling("hot", progress), cooling("warm", progress), height);
  }

  void begin(RaceJob job, std::int64_t cells) {
    job_ = job;
    elite_work_ += job_length_ = job_tuning[static_cast<int>(job)].length * cells;
  }

  void breed() override {
    const Scored runner = std::exchange(best_of_cycle_, {});
    const RaceJob job = std::exchange(job_, RaceJob::run);
    if (job == RaceJob::detour) {
      if (has_ended_in_promise()) return begin(RaceJob::mending, free_cells());
    } else {
      elite_.admit(runner, number("grafting") > 0 ? elite_tuning.members : elite_tuning.members_to_show);
      if (job != RaceJob::graft) newcomer_ = runner;
    }
    if (job == RaceJob::run && has_promoted(runner)) return;
    rung_ = 0;
    const bool is_due =
        static_cast<double>(elite_work_) < number("grafting") * static_cast<double>(evaluations());
    Random random = random_here();
    if (!is_due || elite_.size() < 2 || !(has_begun_detour(random) || has_grafted(random))) begin_afresh();
  }

  /// Enters the result on its rung. If one goes up from there, the walk moves to that.
  bool has_promoted(const Scored& runner) {
    if (rung_ == std::ssize(rungs_)) rungs_.emplace_back();
    auto& [finished, waiting] = rungs_[rung_];
    if (runner.score != blocked)
      waiting.insert(std::ranges::upper_bound(waiting, runner.score, std::greater(), &Scored::score), runner);
    if (waiting.size() > most_waiting) waiting.pop_back();
    if (++finished % config_.get<int>("field") != 0 || waiting.empty()) return false;
    ++rung_;
    go_to(waiting.front().layout);
    waiting.erase(waiting.begin());
    return true;
  }

  bool has_begun_detour(Random& random) {
    if (!problem().has_plain_walls() || !random.percent(config_.get<int>("detours"))) return false;
    for (int tries = 0; tries < 3; ++tries) {
      const Scored& host = elite_.parent(elite_tuning.draws, random);
      const std::optional<Detour> detour = gaps_.detour_in(host.layout, random);
      if (!detour) continue;
      go_to(detour->layout);
      landscape().confine_to(detour->site);
      landscape().allow_spare_walls(elite_tuning.spare_walls);
      host_score_ = host.score;
      begin(RaceJob::detour, std::ssize(detour->site));
      return true;
    }
    return false;
  }

  /// Frees the walk from the detour's site, and takes its spare walls.
  bool has_ended_in_promise() {
    const double gain = worth() - static_cast<double>(host_score_);
    landscape().confine_to({});
    landscape().allow_spare_walls(0);
    return gain >= elite_tuning.least_gain * scale_;
  }

  /// Moves the walk to the next layout to heal. Most parts do not fit, which shows at once.
  bool has_grafted(Random& random) {
    if (++grafts_ % elite_tuning.rest_interval == 0) {
      go_to(elite_.parent(elite_tuning.draws, random).layout);
      return begin(RaceJob::rest, free_cells()), true;
    }
    const Size size = problem().size;
    const auto reach = [&](int side) { return random.between(side / 8, side * 3 / 8); };
    for (int tries = 0; tries < elite_tuning.tries; ++tries) {
      const bool takes_newcomer = newcomer_.score != blocked && random.percent(elite_tuning.newcomer_percent);
      const Scored& host = elite_.parent(elite_tuning.draws, random);
      const Layout& donor =
          takes_newcomer ? newcomer_.layout : elite_.relative(host, elite_tuning.draws, random).layout;
      const Layout layout =
          spliced(unlimited_, host.layout, donor, {reach(size.height), reach(size.width)}, random);
      if (layout == host.layout || layout == donor) continue;
      go_to(layout);
      if (worth() >= elite_tuning.least_fit * static_cast<double>(host.score))
        return begin(RaceJob::graft, free_cells()), true;
      best_of_cycle_ = {};
    }
    return false;
  }

  /// That of the walk's layout as a score, within the budget or not.
  double worth() const { return static_cast<double>(landscape().standing().value) / value_per_step; }

  std::vector<Rung> rungs_;
  std::int64_t rung_ = 0;
  Problem unlimited_ = without_limits(problem());  // a graft may pass the limits until it has healed
  Population elite_{problem(), elite_tuning.kinship};
  GapCloser gaps_{problem()};
  Scored newcomer_;
  std::int64_t grafts_ = 0;  // with the rests
  RaceJob job_ = RaceJob::run;
  std::int64_t job_length_ = 0;
  std::int64_t elite_work_ = 0;  // the lengths of all jobs but runs
  Score host_score_ = 0;         // before the detour
};

}  // namespace

StrategyKind race_kind() {
  return {"race",
          "many brief annealings, of which the best are annealed again for longer; for finding a plan",
          {{"field", 3, 2, 1000, "the runs on a rung for each one that goes up to the next"},
           {"cycle", 35.0, 0.01, 1e9, "a first run's evaluations for each cell that takes a wall"},
           {"growth", 2.5, 1, 10, "how much longer each rung's runs are than the last one's"},
           {"hot", 0.7, 0.001, 1000, "the first temperature of a fresh layout, in melting points"},
           {"warm", 0.7, 0.001, 1000, "the first temperature on later rungs"},
           {"ramp", 1.0, 1, 100, "the first rung that has it; those below lie between the two"},
           {"cold", 0.12, 0.001, 1000, "the last temperature of all runs"},
           {"grafting", 0.0, 0, 0.9,
            "the share of the evaluations that goes to grafts and detours in good layouts"},
           {"detours", 0, 0, 100,
            "the percentage of those that are detours: a gap is closed for good, and the walls around it are "
            "annealed"},
           drafting_parameter(),
           tries_parameter(),
           thinning_parameter(),
           moves_parameter()},
          make_chain<Race>};
}

}  // namespace longmaze
