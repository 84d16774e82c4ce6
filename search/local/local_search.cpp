#include "search/local/local_search.hpp"

#include <cassert>

#include "core/score/reference.hpp"
#include "core/support/error.hpp"
#include "search/support/portable_math.hpp"

namespace longmaze {
namespace {

constexpr int tolerance_bits = 12;
constexpr Value hottest = Value{1} << 40;

/// -log(u) in fixed point, for evenly spread u. To accept losses up to T * -log(u) is Metropolis's rule.
constexpr auto tolerances = [] {
  std::array<std::uint16_t, 1 << tolerance_bits> table{};
  for (std::size_t index = 0; index < table.size(); ++index) {
    const double chance = (static_cast<double>(index) + 0.5) / table.size();
    table[index] = static_cast<std::uint16_t>(-portable_log(chance) * (1 << tolerance_bits));
  }
  return table;
}();

/// A debug build recounts every so many accepted moves with the reference scorer.
constexpr int recount_interval = 16;

[[maybe_unused]] bool is_confirmed(const Problem& problem, const Landscape& landscape) {
  const Score score = landscape.standing().score;
  return score == blocked || (score <= landscape.true_score() &&
                              judge(problem, landscape.layout()).score == landscape.true_score());
}

}  // namespace

Parameter moves_parameter() {
  return {.name = "moves",
          .fallback = std::string("auto"),
          .help =
              "moves that suit the problem, of whole barriers, of corridors that form a tree, flips of 1 to "
              "4 nearby cells, or single flips",
          .choices = {"auto", "barriers", "trees", "flips", "single"}};
}

LocalSearch::LocalSearch(const ChainSetup& setup)
    : LocalSearch(setup, make_landscape(setup.problem, setup.config.get<std::string>("moves"))) {}

LocalSearch::LocalSearch(const ChainSetup& setup, std::unique_ptr<Landscape> landscape)
    : ArchivedStrategy(setup.problem),
      landscape_(std::move(landscape)),
      seed_(setup.seed),
      free_cells_(std::max(landscape_->extent(), 16)) {
  setup.first ? go_to(*setup.first) : start_afresh();
}

std::int64_t LocalSearch::advance(std::int64_t evaluations) {
  for (std::int64_t done = 1; done <= evaluations; ++done) {
    const Score best_before = best_.score;
    if (evaluations_ >= stage_end_) {
      const Stage stage = next_stage();
      stage_end_ = evaluations_ + stage.evaluations;
      landscape_->set_temperature(
          static_cast<Value>(std::min<double>(stage.temperature * value_per_step, hottest)));
    }
    if (try_next_move()) notice_standing();
    if (best_.score > best_before) return done;
  }
  return evaluations;
}

bool LocalSearch::try_next_move() {
  const std::uint64_t ticket = seed_ + evaluations_++;
  if (!landscape_->propose(ticket)) return false;
  const Value tolerance =
      landscape_->temperature() * tolerances[scramble(~ticket) % tolerances.size()] >> tolerance_bits;
  const std::optional<Standing> outcome = landscape_->evaluate(landscape_->standing().value - tolerance);
  MoveTally& tally = landscape_->tally_of_proposal();
  ++tally.tried;
  if (!outcome) return false;
  ++tally.accepted;
  tally.improved += outcome->value > landscape_->standing().value;
  if (outcome->score < best_.score || landscape_->estimates()) leave_best();
  landscape_->apply(*outcome);
  assert(accepted_ % recount_interval != 0 || is_confirmed(problem_, *landscape_));
  ++accepted_;
  return true;
}

void LocalSearch::notice_standing() {
  arrived();
  if (landscape_->standing().score <= best_.score) return;
  best_.score = landscape_->true_score();
  stands_on_best_ = true;
}

void LocalSearch::leave_best() {
  if (stands_on_best_) best_.layout = landscape_->layout();
  stands_on_best_ = false;
}

void LocalSearch::go_to(const Layout& layout) {
  leave_best();
  landscape_->assign(layout);
  notice_standing();
}

void LocalSearch::start_afresh() {
  Random random = random_here();
  go_to(landscape_->random_layout(random));
}

Scored LocalSearch::best() const {
  return stands_on_best_ ? Scored{best_.score, landscape_->layout()} : best_;
}

void LocalSearch::adopt(const Scored& better) {
  best_ = better;
  stands_on_best_ = false;
}

void LocalSearch::declare(Archive& archive) {
  archive.field("generator", evaluations_);
  archive.field("accepted", accepted_);
  archive.field("stage_end", stage_end_);
  Value temperature = landscape_->temperature();
  archive.field("temperature", temperature, 0, hottest);
  archive.group("moves", [&](Archive& moves) {
    for (MoveTally& tally : landscape_->tallies()) {
      moves.group(tally.name, [&](Archive& counts) {
        counts.field("tried", tally.tried);
        counts.field("accepted", tally.accepted);
        counts.field("improved", tally.improved);
      });
    }
  });
  Scored found = best();
  Layout current = landscape_->layout();
  Value value = landscape_->standing().value;
  archive.field("best", found);
  archive.field("stands_on_best", stands_on_best_);
  archive.field("current", current);
  archive.field("value", value, INT64_MIN, INT64_MAX);
  int spare_walls = landscape_->spare_walls();
  archive.field("spare_walls", spare_walls, 0, problem_.size.cells());
  if (archive.is_loading()) {
    best_ = std::move(found);
    landscape_->assign(current);
    landscape_->allow_spare_walls(spare_walls);
    landscape_->set_temperature(temperature);
  }
  landscape_->declare(archive);
  if (landscape_->standing().value != value || (stands_on_best_ && landscape_->true_score() != best_.score))
    throw InputError("the stored score of the current layout does not hold");
}

Readings LocalSearch::readings() const {
  const Score score = landscape_->standing().score;
  return {in_steps(problem_, landscape_->temperature()) / value_per_step,
          score == blocked ? std::nullopt : std::optional(in_steps(problem_, score)), accepted_};
}

}  // namespace longmaze
