#include "search/proving/attempt.hpp"

#include "core/score/reference.hpp"
#include "core/support/error.hpp"
#include "search/run/driver.hpp"
#include "search/sweep/bounds.hpp"

namespace longmaze {

Attempt::Attempt(const Problem& problem, const ProofOptions& options)
    : problem_(problem), options_(options), saves_(!options.side_file.empty()) {}

void Attempt::offer(const Scored& scored) {
  if (scored.score <= result_.best.score) return;
  if (judge(problem_, scored.layout).score != scored.score)
    throw std::logic_error(
        "the reference scorer does not confirm the proof's layout; please report this problem");
  result_.best = scored;
  offer_bound(std::nullopt);
}

void Attempt::offer_layout(const Layout& layout) { offer(judged(problem_, with_start(problem_, layout))); }

void Attempt::offer_bound(std::optional<Score> bound) {
  result_.upper_bound = tighter(result_.upper_bound, bound);
  if (result_.upper_bound && result_.best.score > result_.upper_bound)
    throw std::logic_error("a layout scores more than the proof's bound; please report this problem");
}

bool Attempt::may_go_on() const {
  return seconds_left() > 0 && (options_.stop == nullptr || !options_.stop->is_requested());
}

bool Attempt::report(double share, const std::string& stage) const {
  if (options_.on_progress) options_.on_progress(share, stage);
  return may_go_on();
}

void Attempt::note(const std::string& text) const {
  if (options_.on_note) options_.on_note(text);
}

void Attempt::search(const std::string& strategy, std::int64_t evaluations, double most_seconds) {
  if (std::max(problem_.size.width, problem_.size.height) > largest_search_side || !may_go_on()) return;
  if (!run_) {
    RunSettings settings = {.problem = problem_,
                            .config = Config(strategy),
                            .seed = 1,
                            .workers = std::min(options_.threads, most_workers),
                            .memory = std::min(options_.memory, default_search_memory)};
    if (strategy == "sweep") settings.config.set("prove=false");
    run_.emplace(std::move(settings));
  }
  const std::int64_t before = run_->evaluations();
  run_->limits = {.seconds = run_->seconds + std::min(seconds_left(), most_seconds),
                  .evaluations = before + evaluations};
  if (result_.upper_bound) run_->limits.target = in_steps(problem_, *result_.upper_bound);
  const auto on_pause = [&] {
    report(static_cast<double>(run_->evaluations() - before) / static_cast<double>(evaluations),
           "searching for a layout to beat");
  };
  Driver{.threads = options_.threads, .stop = options_.stop, .on_pause = on_pause}.drive(*run_);
  offer(run_->result().best);
}

void Attempt::checkpoint(std::string_view what, bool is_last, const std::function<void()>& save) {
  if (!saves_ || (!is_last && watch_.seconds() < last_saved_ + options_.checkpoint_seconds)) return;
  try {
    if (!lock_) {
      require_writable(options_.side_file);
      lock_.emplace(options_.side_file);
      note(fmt::format("Saving {} to {}", what, options_.side_file.string()));
    }
    save();
    last_saved_ = watch_.seconds();
  } catch (const std::exception& error) {
    note(fmt::format("warning: {}; the proof goes on without checkpoints", error.what()));
    saves_ = false;
  }
}

void Attempt::remove_side_file() const {
  std::error_code ignored;
  std::filesystem::remove(options_.side_file, ignored);
}

}  // namespace longmaze
