// Flips of a few nearby cells. It knows nothing of routes, so it serves any rules.
#include "core/kernels/box_kernel.hpp"
#include "search/local/landscape.hpp"

namespace longmaze {
namespace {

class FlipLandscape final : public Landscape {
 public:
  FlipLandscape(const Problem& problem, int most_flips)
      : Landscape(problem, {{"flip"}}),
        most_flips_(most_flips),
        budget_(problem.wall_budget.value_or(problem.size.cells())),
        drawn_(scorer_->batch_size()),
        tickets_(drawn_.size()),
        scores_(drawn_.size()) {}

  void assign(const Layout& layout) override {
    take_layout(layout);
    walls_ = layout.wall_count();
    arrive(scorer_->score());
  }

  Layout random_layout(Random& random) override {
    Layout layout = bare_layout(random);
    if (problem_.kind() != Kind::box) return layout;
    for (int tries = std::min(budget_, problem_.size.cells() / 4); tries > 0; --tries) {
      const Cell cell = random.below(problem_.size.cells());
      layout.walls[cell] = problem_.takes_wall(cell) && cell != layout.start;
    }
    return layout;
  }

  bool propose(std::uint64_t ticket) override {
    if (ticket - first_ticket_ >= looked_ahead_) look_ahead(ticket);
    while (next_ + 1 < tickets_.size() && tickets_[next_] - first_ticket_ < ticket - first_ticket_) ++next_;
    return tickets_[next_] == ticket && drawn_[next_].count + (drawn_[next_].start != no_cell) > 0;
  }

  std::optional<Standing> evaluate(Value floor) override {
    if (scores_[next_] == blocked && standing_.score != blocked) return std::nullopt;
    return Standing::of(scores_[next_]).if_at_least(floor);
  }

  void apply(const Standing& outcome) override {
    change_ = drawn_[next_];
    walls_ += added_walls();
    make_change();
    arrive(outcome.score);
  }

  double melting_point() override { return 0.35 * static_cast<double>(problem_.legs() * problem_.unit()); }

 private:
  void arrive(Score score) {
    standing_ = Standing::of(score);
    looked_ahead_ = 0;
    if (problem_.kind() != Kind::box) scorer_->settle();
  }

  /// Most moves fail and leave the layout as it is, so the next tickets' moves are scored in one batch.
  void look_ahead(std::uint64_t ticket) {
    first_ticket_ = ticket;
    next_ = looked_ahead_ = 0;
    for (std::size_t slot = 0; slot < drawn_.size(); ++slot) {
      for (int tries = 0; tries < 8; ++tries) {
        tickets_[slot] = ticket + looked_ahead_++;
        if (draw(Random(scramble(tickets_[slot])))) break;
        change_.clear();
      }
      drawn_[slot] = change_;
    }
    scorer_->score_each(drawn_, scores_);
  }

  bool draw(Random random) {
    change_.clear();
    Cell cell = random.below(problem_.size.cells());
    if (layout().start && random.percent(4)) {
      change_.start = random.percent(50) ? cell : around_.any_beside(*layout().start, random);
      return can_start_at(change_.start);
    }
    for (int flips = random.between(1, most_flips_); flips > 0 && cell != no_cell; --flips) {
      if (problem_.takes_wall(cell) && !change_.has(cell)) change_.add(cell);
      cell = around_.any_beside(cell, random);
    }
    if (layout().start && change_.has(*layout().start)) {
      change_.start = around_.any_beside(*layout().start, random);
      if (!can_start_at(change_.start)) return false;
    }
    return change_.count > 0 && walls_ + added_walls() <= budget_;
  }

  int added_walls() const {
    int added = 0;
    for (const Cell cell : change_.flips()) added += layout().walls[cell] ? -1 : 1;
    return added;
  }

  int most_flips_;
  int budget_;
  int walls_ = 0;

  std::vector<Change> drawn_;
  std::vector<std::uint64_t> tickets_;
  std::vector<Score> scores_;
  std::uint64_t first_ticket_ = 0;
  std::uint64_t looked_ahead_ = 0;
  std::size_t next_ = 0;
};

}  // namespace

std::unique_ptr<Landscape> make_flip_landscape(const Problem& problem, int most_flips) {
  return std::make_unique<FlipLandscape>(problem, most_flips);
}

}  // namespace longmaze
