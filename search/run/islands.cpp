// What the processes of one search tell each other.
#include <algorithm>

#include "core/formats/json.hpp"
#include "search/run/run.hpp"

namespace longmaze {
namespace {

/// Stands in for a chain that another process runs, with as much as that last told.
class RemoteChain final : public Strategy {
 public:
  RemoteChain(const Problem& problem, Json news) : news_(std::move(news)) {
    if (has_value(news_, "best")) best_ = scored_from_json(problem, member(news_, "best"));
  }

  Score best_score() const override { return integer_at(news_, "score", blocked, INT64_MAX); }
  /// None unless it can be among the run's best.
  Scored best() const override { return best_; }
  std::optional<Score> bound() const override {
    return has_value(news_, "bound") ? std::optional(integer_at(news_, "bound", 0, INT64_MAX)) : std::nullopt;
  }
  Json save() const override { return member(news_, "state"); }

  std::int64_t advance(std::int64_t /*evaluations*/) override {
    throw std::logic_error("a remote chain cannot run");
  }
  void load(const Json& /*state*/) override { throw std::logic_error("a remote chain cannot be loaded"); }
  void adopt(const Scored& /*better*/) override {}  // its own process sees to that

 private:
  Json news_;
  Scored best_;
};

}  // namespace

std::string Run::export_island(bool with_states) const {
  std::vector<int> workers;
  for (int worker = island_.index; worker < settings_.workers; worker += island_.count)
    workers.push_back(worker);
  std::ranges::stable_sort(workers, std::greater(),
                           [&](int worker) { return chains_[worker].strategy->best_score(); });
  const bool round_is_over =
      std::ranges::all_of(workers, [&](int worker) { return chains_[worker].evaluations >= round_end_; });

  // No layout can be among the run's best unless it is among this island's.
  std::size_t wanted = with_states ? 1 : round_is_over ? layouts_kept : 0;
  std::vector<Scored> known = with_states ? std::vector<Scored>() : layouts_;
  const Score worst = with_states || layouts_.size() < layouts_kept ? blocked : layouts_.back().score;
  Json list = Json::array();
  for (const int worker : workers) {
    const Strategy& strategy = *chains_[worker].strategy;
    Json news = {{"worker", worker},
                 {"evaluations", chains_[worker].evaluations},
                 {"score", strategy.best_score()},
                 {"bound", or_null(strategy.bound())},
                 {"found", improvements_to_json(chains_[worker].found)}};
    if (with_states) news["state"] = strategy.save();
    if (wanted > 0 && strategy.best_score() > worst) {
      if (Scored best = strategy.best(); std::ranges::count(known, best.layout, &Scored::layout) == 0) {
        news["best"] = scored_to_json(settings_.problem, best);
        known.push_back(std::move(best));
        --wanted;
      }
    }
    list.push_back(std::move(news));
  }
  return json_line(list);
}

void Run::import_island(const std::string& text) {
  for (Json& news : parse_json(text)) {
    Chain& chain = chains_[integer_at(news, "worker", 0, settings_.workers - 1)];
    chain.evaluations = integer_at(news, "evaluations");
    chain.found = improvements_from_json(array_at(news, "found"));
    chain.strategy = std::make_unique<RemoteChain>(settings_.problem, std::move(news));
  }
}

}  // namespace longmaze
