// Beams over the whole board, each twice as wide as the last.
#include "core/formats/json.hpp"
#include "search/strategies/registry.hpp"
#include "search/sweep/sweep_search.hpp"

namespace longmaze {
namespace {

class WideningBeam final : public SweepSearch {
 public:
  explicit WideningBeam(const ChainSetup& setup)
      : SweepSearch(setup),
        widest_(setup.config.get<int>("widest")),
        width_(std::min<std::int64_t>(setup.config.get<int>("width"), widest_)) {}

  Json save() const override {
    Json state = SweepSearch::save();
    state["width"] = width_;
    return state;
  }

  void load(const Json& state) override {
    SweepSearch::load(state);
    width_ = integer_at(state, "width", 1, widest_);
  }

 private:
  std::unique_ptr<Job> begin_job(std::uint64_t seed) override {
    return whole_board_beam({width_, memory_, seed});
  }
  void end_job(const Scored& /*found*/, std::int64_t /*work*/) override {
    width_ = std::min(2 * width_, widest_);
  }

  std::int64_t widest_;
  std::int64_t width_;
};

}  // namespace

StrategyKind beam_kind() {
  return {"beam",
          "sweeps that keep the most promising states, wider each pass; for snakes only",
          {{"width", 32, 1, 1e7, "the states that the first pass keeps"},
           {"widest", 500'000, 1, 1e7, "the most states that a pass keeps, if --memory allows"}},
          make_chain<WideningBeam>};
}

}  // namespace longmaze
