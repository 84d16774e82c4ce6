// One induced path, on any graph. A move cuts a stretch or an end out of it, and lets the loose ends grow at
// random until they meet again. A growing end may also bite into the path elsewhere, which cuts it there, and
// so changes the order in which it runs through the board.
#include <algorithm>

#include "core/score/reference.hpp"
#include "search/chain/archive.hpp"
#include "search/local/landscape.hpp"
#include "search/local/open_path.hpp"

namespace longmaze {
namespace {

struct PathTuning {
  int end_percent = 72;
  int longest_cut = 3;
  int most_steps = 20;
  int most_bites = 6;
  int most_tunnels = 8;
  int tunnel_percent = 3;
  int tunnel_percent_on_graphs = 55;
  int cells_for_any_bite = 1000;  // a bite takes a walk along the path to check, so a longer one gets fewer
  double melting_point = 0.4;
};
constexpr PathTuning path_tuning;

class PathLandscape final : public Landscape {
 public:
  explicit PathLandscape(const Problem& problem)
      : Landscape(problem, {{"stretch"}, {"end"}, {"tunnel"}}),
        path_(problem),
        graph_(graph_of(problem)),
        nodes_per_step_(problem.grid == Grid::thin ? 2 : 1),
        has_costs_(
            traits_of(problem).has_any({Trait::diagonal_cost, Trait::ground_costs, Trait::edge_costs})),
        is_exact_(problem.grid == Grid::thin || !traits_of(problem).has(Trait::floor)) {
    is_exact_ &= problem.moves != Moves::eight_without_squeezing;
    for (const Arc& arc : graph_.all())
      mean_step_ += static_cast<double>(arc.cost) / static_cast<double>(graph_.all().size());
  }

  void assign(const Layout& layout) override {
    lay(path_.shortest_way(open_cells(problem_, layout), layout.start));
  }
  Layout random_layout(Random& random) override { return bare_layout(random); }

  void declare(Archive& archive) override {
    path_.undo();
    Cells cells = path_.cells();
    archive.field("path", cells);
    if (archive.is_loading()) lay(cells);
  }

  bool propose(std::uint64_t ticket) override {
    Random random(scramble(ticket));
    path_.undo();
    const bool cuts_end = path_.free_ends() > 0 && random.percent(path_tuning.end_percent);
    const bool digs = random.percent(tunnel_percent_);
    move_ = digs ? 2 : cuts_end;
    const int length =
        random.between(1, random.between(1, path_tuning.longest_cut << 2 * digs) * nodes_per_step_);
    if (!(cuts_end ? path_.cut_end(length - 1, random) : path_.cut_stretch(length, random))) return false;
    const bool may_bite = random.below(path_.size()) < path_tuning.cells_for_any_bite;
    return path_.regrow({path_tuning.most_steps, may_bite ? random.between(0, path_tuning.most_bites) : 0,
                         digs ? random.between(1, path_tuning.most_tunnels) : 0},
                        random);
  }

  std::optional<Standing> evaluate(Value floor) override {
    Score score = (path_.size() - 1) / nodes_per_step_;
    if ((!has_costs_ && score * value_per_step < floor) || !path_.is_whole()) return std::nullopt;
    if (has_costs_) score = cost_of(path_.cells());
    if (score * value_per_step < floor) return std::nullopt;
    return (is_exact_ ? Standing::of(score) : standing_with(changed_walls(), new_start(), floor))
        .if_at_least(floor);
  }

  void apply(const Standing& outcome) override {
    for (const Cell cell : changed_walls()) is_exact_ ? void(layout_.walls[cell] ^= 1) : flip_wall(cell);
    if (new_start() != no_cell) is_exact_ ? void(layout_.start = new_start()) : move_start_to(new_start());
    path_.keep();
    standing_ = outcome;
  }

  double melting_point() override { return path_tuning.melting_point * std::max(mean_step_, 1.0); }

 private:
  void lay(const Cells& cells) {
    path_.assign(cells);
    CellFlags open(problem_.size.cells());
    for (const Cell cell : cells) open[cell] = 1;
    Layout layout = walls_around(problem_, open);
    if (problem_.has_free_start()) layout.start = cells.front();
    take_layout(layout);
    standing_ = Standing::of(scorer_->score());
  }

  Score cost_of(const Cells& cells) const {
    Score total = 0;
    for (std::size_t step = nodes_per_step_; step < cells.size(); step += nodes_per_step_) {
      Score cheapest = INT64_MAX;
      for (const Arc& arc : graph_[cells[step - nodes_per_step_]]) {
        if (arc.to == cells[step]) cheapest = std::min(cheapest, arc.cost);
      }
      total += cheapest;
    }
    return total;
  }

  Cell new_start() const { return layout().start ? path_.first() : no_cell; }

  /// A cell may be listed twice.
  const Cells& changed_walls() {
    flips_.clear();
    std::ranges::copy_if(path_.flips(), std::back_inserter(flips_),
                         [&](Cell cell) { return problem_.takes_wall(cell); });
    return flips_;
  }

  OpenPath path_;
  Graph graph_;
  int nodes_per_step_;
  int tunnel_percent_ =
      problem_.grid == Grid::graph ? path_tuning.tunnel_percent_on_graphs : path_tuning.tunnel_percent;
  bool has_costs_;
  bool is_exact_;  // a walker has no other way than the path, since no floor or diagonal offers one
  double mean_step_ = 0;
  Cells flips_;
};

}  // namespace

bool is_about_one_path(const Problem& problem) {
  constexpr Traits one_path = {
      Trait::route,      Trait::free_start, Trait::floor,          Trait::board,        Trait::thin_walls,
      Trait::edge_costs, Trait::diagonals,  Trait::corner_cutting, Trait::ground_costs, Trait::diagonal_cost};
  const bool has_idle_diagonals = problem.moves == Moves::eight_without_corner_cutting && problem.wrap.any();
  return traits_of(problem).within(one_path) && !has_idle_diagonals;
}

std::unique_ptr<Landscape> make_path_landscape(const Problem& problem) {
  return std::make_unique<PathLandscape>(problem);
}

}  // namespace longmaze
