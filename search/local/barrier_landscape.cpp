// With a large budget, good mazes are a few long barriers, which no move of single walls can shift. Here a
// layout is a list of strokes. Walls are paid for at a price that adapts to keep the budget, and strokes at a
// small one.
#include "core/fast/flood_scorer.hpp"
#include "core/formats/json.hpp"
#include "search/local/landscape.hpp"
#include "search/local/stroke_moves.hpp"

namespace longmaze {
namespace {

/// Prices and temperatures are multiples of the score per wall, so that they suit any map.
struct BarrierTuning {
  double stroke_price = 0.7;
  double least_wall_price = 0.35;
  double most_wall_price = 3;
  double price_change = 0.01;  // towards the budget, every so many proposals:
  int price_interval = 64;
  double stiffness = 2;  // how fast a wall's price rises with the share by which the budget is passed
  double melting_point = 2;
  int choices_per_wall = 5;
};
constexpr BarrierTuning barrier_tuning;

class BarrierLandscape final : public Landscape {
 public:
  BarrierLandscape(const Problem& problem, std::unique_ptr<FloodScorer> floods)
      : Landscape(problem, tallies_for(StrokeMoves::table), std::move(floods)),
        floods_(dynamic_cast<FloodScorer*>(scorer_.get())),
        pen_(problem),
        moves_(problem, layout_),
        covers_(problem.size.cells()),
        budget_(std::min(problem.wall_budget.value_or(INT32_MAX), problem.count(Terrain::open))),
        unit_(static_cast<double>(problem.unit())) {
    tallies_.push_back({"start"});
  }

  void assign(const Layout& layout) override {
    take_layout(layout);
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
    draw_difference(strokes_, proposed_);
    const Value charge = charge_for(walls_, proposed_.size());
    const bool covers_start = layout().start && is_drawn(*layout().start);
    if (!covers_start) {
      outcome_ = flip_count_ == 0 && change_.start == no_cell
                     ? plain_
                     : standing_with(flips(), change_.start, floor + charge);
      const bool is_blocked = outcome_.score == blocked && plain_.score != blocked;
      if (!is_blocked && outcome_.value - charge >= floor)
        return Standing{walls_ > budget_ ? blocked : outcome_.score, outcome_.value - charge};
    }
    draw_difference(proposed_, strokes_);
    return std::nullopt;
  }

  void apply(const Standing& /*outcome*/) override {
    for (const Cell cell : flips()) flip_wall(cell);
    make_change();
    strokes_.swap(proposed_);
    if (flip_count_ > 0) floods_ != nullptr ? floods_->keep() : void(scorer_->trail());
    plain_ = outcome_;
    settle_standing();
  }

  double melting_point() override { return barrier_tuning.melting_point * score_per_wall_; }
  int extent() const override {
    return std::min(Landscape::extent(), barrier_tuning.choices_per_wall * budget_);
  }

  void save(Json& state) const override {
    state["wall_price"] = wall_price_;
    Json& list = state["strokes"] = Json::array();
    for (const Stroke& stroke : strokes_) {
      for (const Offset& end : stroke.ends) list.push_back(problem_.size.cell(end.rows, end.columns));
    }
  }

  void load(const Json& state) override {
    const Json& list = array_at(state, "strokes");
    std::vector<Stroke> strokes(list.size() / 2);
    for (std::size_t index = 0; index < 2 * strokes.size(); ++index) {
      if (!list[index].is_number_integer() || list[index] < 0 || list[index] >= problem_.size.cells())
        throw InputError("'strokes' must list cells of the board");
      strokes[index / 2].ends[index % 2] = {problem_.size.row(list[index]),
                                            problem_.size.column(list[index])};
    }
    wall_price_ = std::clamp(number_at(state, "wall_price"), barrier_tuning.least_wall_price,
                             barrier_tuning.most_wall_price);
    redraw(strokes);
    for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
      if (is_drawn(cell) != (layout().walls[cell] != 0))
        throw InputError("'strokes' do not draw the current layout");
    }
  }

 private:
  void redraw(std::vector<Stroke> strokes) {
    for (Cell cell = 0; cell < problem_.size.cells(); ++cell)
      covers_[cell] = problem_.takes_wall(cell) ? 0 : 1;
    walls_ = 0;
    strokes_ = std::move(strokes);
    draw_difference({}, strokes_);
    plain_ = standing_at(scorer_->score());
    if (floods_ != nullptr) floods_->keep();
    settle_standing();
  }

  /// Lists the cells that flip. Drawing comes before wiping, so that none is listed twice.
  void draw_difference(const std::vector<Stroke>& before, const std::vector<Stroke>& after) {
    flip_count_ = 0;
    draw_unlike<1>(after, before);
    const int added = flip_count_;
    draw_unlike<-1>(before, after);
    walls_ += 2 * added - flip_count_;
  }

  template <int Change>
  void draw_unlike(const std::vector<Stroke>& drawn, const std::vector<Stroke>& others) {
    int count = flip_count_;
    for (std::size_t index = 0; index < drawn.size(); ++index) {
      if (index < others.size() && drawn[index] == others[index]) continue;
      pen_.for_each_cell(drawn[index], [&, covers = covers_.data(), flips = flips_.data()](Cell cell) {
        flips[count] = cell;
        count += (covers[cell] += Change) == (Change > 0);
      });
    }
    flip_count_ = count;
  }

  std::span<const Cell> flips() const { return std::span(flips_).first(flip_count_); }
  bool is_drawn(Cell cell) const { return covers_[cell] > 0 && problem_.takes_wall(cell); }

  bool move_start(Random& random) {
    move_ = static_cast<int>(StrokeMoves::table.size());
    const bool turns_round = random.percent(5) && problem_.kind() == Kind::box;
    change_.start = turns_round ? scorer_->trail().cells.front() : near(*layout().start, 2, random);
    return can_start_at(change_.start);
  }

  void adapt_price() {
    wall_price_ *= walls_ > budget_ ? 1 + barrier_tuning.price_change : 1 - barrier_tuning.price_change;
    wall_price_ = std::clamp(wall_price_, barrier_tuning.least_wall_price, barrier_tuning.most_wall_price);
    settle_standing();
  }

  Value charge_for(int walls, std::size_t strokes) const {
    const double stiffness = barrier_tuning.stiffness / (budget_ + 1);
    const double excess =
        std::max<double>(walls - budget_, -wall_price_ / stiffness / 2);  // below that, walls are free
    const double price = (wall_price_ + stiffness * excess) * excess +
                         barrier_tuning.stroke_price * static_cast<double>(strokes);
    return static_cast<Value>(std::min(price * score_per_wall_ * value_per_step, 0x1p60));
  }

  void settle_standing() {
    score_per_wall_ = std::max(static_cast<double>(plain_.score), unit_) / std::max(walls_, budget_ / 3 + 1);
    standing_ = {walls_ > budget_ ? blocked : plain_.score,
                 plain_.value - charge_for(walls_, strokes_.size())};
  }

  FloodScorer* floods_;  // the scorer, if it is one
  StrokePen pen_;
  StrokeMoves moves_;
  std::vector<int> covers_;  // by cell: the strokes that pass it, and one more if it takes no wall
  int budget_;
  double unit_;
  std::vector<Stroke> strokes_;
  int walls_ = 0;
  Standing plain_;  // before any charge
  double wall_price_ = 1;
  double score_per_wall_ = 0;
  // The proposal.
  std::vector<Stroke> proposed_;
  std::vector<Cell> flips_ = std::vector<Cell>(covers_.size() + 1);
  int flip_count_ = 0;
  Standing outcome_;
};

}  // namespace

std::unique_ptr<Landscape> make_barrier_landscape(const Problem& problem) {
  return std::make_unique<BarrierLandscape>(problem, make_flood_scorer(problem));
}

}  // namespace longmaze
