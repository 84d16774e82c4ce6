// With a large budget, good mazes are a few long barriers, which no move of single walls can shift. Here a
// layout is a list of strokes. Walls are paid for at a price that adapts to keep the budget, and strokes at a
// small one.
#include <cmath>

#include "core/fast/flood_scorer.hpp"
#include "core/support/error.hpp"
#include "search/local/landscape.hpp"
#include "search/local/stroke_canvas.hpp"
#include "search/local/stroke_moves.hpp"

namespace longmaze {
namespace {

/// Prices and temperatures are multiples of the score per wall, so that they suit any map.
struct BarrierTuning {
  double stroke_price = 0.5;
  /// On a larger board the strokes of a trunk are longer, and cost more in proportion.
  double side_of_price = 44;
  double least_wall_price = 0.32;
  double most_wall_price = 3;
  double price_change = 0.015;  // towards the budget, every so many proposals:
  int price_interval = 64;
  double melting_point = 2;
  int choices_per_wall = 5;
  double least_built = 0.9;  // the share of the budget with which a layout arrives as a built one
};
constexpr BarrierTuning barrier_tuning;

/// A sketch gains by swinging far round the budget, since whole folds come and go that way. A built layout
/// would lose its details.
struct Rigour {
  double stiffness;  // how fast a wall's price rises with the share by which the budget is passed
  /// Strokes pile up only in the heat. Below this one their price falls with it, and lets short ones in.
  double stroke_heat;
};
constexpr Rigour for_sketch = {1.5, 0.3};
constexpr Rigour for_built = {10, 0.6};

class BarrierLandscape final : public Landscape {
 public:
  explicit BarrierLandscape(const Problem& problem)
      : Landscape(problem, tallies_for(StrokeMoves::table), make_flood_scorer(problem)),
        pen_(problem),
        moves_(problem, layout_),
        canvas_(problem),
        budget_(std::min(problem.wall_budget.value_or(INT32_MAX), problem.count(Terrain::open))),
        unit_(static_cast<double>(problem.unit())) {
    tallies_.push_back({"start"});
  }

  void assign(const Layout& layout) override {
    take_layout(layout);
    is_built_ = layout.wall_count() >= barrier_tuning.least_built * budget_;
    redraw(pen_.strokes_of(layout.walls));
  }

  Layout random_layout(Random& random) override { return trunk_or_bare_layout(budget_ * 2 / 3, random); }

  bool propose(std::uint64_t ticket) override {
    if (ticket % barrier_tuning.price_interval == 0) adapt_price();
    Random random(scramble(ticket));
    proposed_ = strokes_;
    change_.clear();
    if (layout().start && random.percent(3)) return move_start(random);
    move_ = strokes_.empty() ? StrokeMoves::first_move : pick_move(StrokeMoves::table, random);
    return moves_.make(move_, proposed_, random) && proposed_ != strokes_;
  }

  std::optional<Standing> evaluate(Value floor) override {
    canvas_.redraw(strokes_, proposed_);
    const Value charge = charge_for(canvas_.walls(), proposed_.size());
    const bool covers_start = layout().start && canvas_.has_wall(*layout().start);
    // Hidden strokes would only pile up, and take proposals from the others.
    const bool is_hidden = canvas_.flips().empty() && StrokeMoves::is_addition(move_);
    if (!covers_start && !is_hidden) {
      outcome_ = canvas_.flips().empty() && change_.start == no_cell
                     ? plain_
                     : standing_with(canvas_.flips(), change_.start, floor + charge);
      const bool is_blocked = outcome_.score == blocked && plain_.score != blocked;
      if (!is_blocked && outcome_.value - charge >= floor)
        return Standing{canvas_.walls() > budget_ ? blocked : outcome_.score, outcome_.value - charge};
    }
    canvas_.undo();
    return std::nullopt;
  }

  void apply(const Standing& /*outcome*/) override {
    for (const Cell cell : canvas_.flips()) flip_wall(cell);
    make_change();
    strokes_.swap(proposed_);
    if (!canvas_.flips().empty()) scorer_->settle();
    plain_ = has_plateaus_ ? settled_at(scorer_->score()) : outcome_;
    reprice();
  }

  double melting_point() override { return barrier_tuning.melting_point * score_per_wall_; }
  int extent() const override {
    return std::min(Landscape::extent(), barrier_tuning.choices_per_wall * budget_);
  }

  void declare(Archive& archive) override {
    Cells ends;
    for (const Stroke& stroke : strokes_) {
      for (const Offset& end : stroke.ends) ends.push_back(problem_.size.cell(end.rows, end.columns));
    }
    archive.field("wall_price", wall_price_);
    archive.field("is_built", is_built_);
    archive.field("strokes", ends);
    if (!archive.is_loading()) return;
    std::vector<Stroke> strokes(ends.size() / 2);
    for (std::size_t index = 0; index < 2 * strokes.size(); ++index)
      strokes[index / 2].ends[index % 2] = {problem_.size.row(ends[index]),
                                            problem_.size.column(ends[index])};
    wall_price_ = std::clamp(wall_price_, barrier_tuning.least_wall_price, barrier_tuning.most_wall_price);
    redraw(strokes);
    for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
      if (canvas_.has_wall(cell) != (layout().walls[cell] != 0))
        throw InputError("'strokes' do not draw the current layout");
    }
  }

 private:
  void redraw(std::vector<Stroke> strokes) {
    canvas_.clear();
    strokes_ = std::move(strokes);
    canvas_.redraw({}, strokes_);
    scorer_->settle();
    plain_ = settled_at(scorer_->score_if_promising(0));
    reprice();
  }

  bool move_start(Random& random) {
    move_ = static_cast<int>(StrokeMoves::table.size());
    const bool turns_round = random.percent(5) && problem_.kind() == Kind::box;
    change_.start = turns_round ? scorer_->trail().cells.front() : around_.near(*layout().start, 2, random);
    return can_start_at(change_.start);
  }

  void adapt_price() {
    wall_price_ *= canvas_.walls() > budget_ + spare_walls() ? 1 + barrier_tuning.price_change
                                                             : 1 - barrier_tuning.price_change;
    wall_price_ = std::clamp(wall_price_, barrier_tuning.least_wall_price, barrier_tuning.most_wall_price);
    reprice();
  }

  const Rigour& rigour() const { return is_built_ ? for_built : for_sketch; }

  Value charge_for(int walls, std::size_t strokes) const {
    const double stiffness = rigour().stiffness / (budget_ + 1);
    const double excess = std::max<double>(walls - budget_ - spare_walls(),
                                           -wall_price_ / stiffness / 2);  // below that, walls are free
    const double price =
        (wall_price_ + stiffness * excess) * excess + stroke_price_ * warmth_ * static_cast<double>(strokes);
    return static_cast<Value>(std::min(price * score_per_wall_ * value_per_step, 0x1p60));
  }

  void reprice() override {
    score_per_wall_ =
        std::max(static_cast<double>(plain_.score), unit_) / std::max(canvas_.walls(), budget_ / 3 + 1);
    const double heat = static_cast<double>(temperature()) / value_per_step / melting_point();
    warmth_ = std::clamp(heat / rigour().stroke_heat, 0.05, 1.0);
    standing_ = {canvas_.walls() > budget_ ? blocked : plain_.score,
                 plain_.value - charge_for(canvas_.walls(), strokes_.size())};
  }

  StrokePen pen_;
  StrokeMoves moves_;
  StrokeCanvas canvas_;
  int budget_;
  double unit_;
  double stroke_price_ =
      barrier_tuning.stroke_price *
      (problem_.legs() > 1 ? std::max(std::sqrt(problem_.size.cells()) / barrier_tuning.side_of_price, 1.0)
                           : 1);
  std::vector<Stroke> strokes_;
  Standing plain_;  // before any charge
  bool is_built_ = false;
  double warmth_ = 1;  // the share of their price that strokes now cost
  double wall_price_ = 1;
  double score_per_wall_ = 0;
  // The proposal.
  std::vector<Stroke> proposed_;
  Standing outcome_;
};

}  // namespace

std::unique_ptr<Landscape> make_barrier_landscape(const Problem& problem) {
  return std::make_unique<BarrierLandscape>(problem);
}

}  // namespace longmaze
