// Corridors valued by what they could score once they have grown into the room around them.
#include "search/local/corridor_moves.hpp"
#include "search/local/corridors.hpp"
#include "search/tune.hpp"

namespace longmaze {
namespace {

class DraftLandscape final : public CorridorMoves {
 public:
  explicit DraftLandscape(const Problem& problem)
      : CorridorMoves(problem, TUNE(DTUN, 0.7)), survey_(problem) {}

  std::optional<Standing> evaluate(Value floor) override {
    scorer_->flip_all(change_);
    const std::optional<Standing> outcome =
        scorer_->score() == blocked ? std::nullopt : measure().if_at_least(floor);
    scorer_->flip_all(change_);
    return outcome;
  }

  void apply(const Standing& /*outcome*/) override {
    flip_change();
    prune();
  }

  double melting_point() override {
    return TUNE(DM, 0.012) * static_cast<double>(standing_.value) / value_per_step;
  }

 private:
  /// A snake fills about 0.6 of an irregular room. Counting more keeps drafts short, which leaves tunnels
  /// space.
  static Value room_worth() { return value_per_step * TUNE(ROOM, 0.8); }

  Standing measure() {
    const Trail& trail = scorer_->trail();
    Standing standing = Standing::of(scorer_->score());
    for (const Corridor& corridor : survey_.survey(trail))
      standing.value += room_worth() * corridor.weight * corridor.room;
    for (const Cell cell : trail.cells)
      standing.value -= trail.walks[cell] == 0 ? value_per_step * TUNE(DI, 0.5) : 0;
    return standing;
  }

  void take_stock() override { standing_ = measure(); }

  CorridorSurvey survey_;
};

}  // namespace

std::unique_ptr<Landscape> make_draft_landscape(const Problem& problem) {
  return std::make_unique<DraftLandscape>(problem);
}

}  // namespace longmaze
