// Scores for a user's own search: of many layouts at once, and of one as it changes.
#include <limits>

#include "core/analysis/stack.hpp"
#include "core/analysis/values.hpp"
#include "core/model/board.hpp"
#include "core/model/prices.hpp"
#include "core/score/reference.hpp"
#include "core/support/error.hpp"
#include "library/inside.hpp"

namespace longmaze {

std::vector<double> Puzzle::values(const Control& control) const {
  std::vector<double> values;
  const auto unit = static_cast<double>(content_->maze.problem.unit());
  for (const std::optional<Score> value :
       cell_values(content_->maze, [&] { return Inside::stop(control)->is_requested(); }))
    values.push_back(value ? static_cast<double>(*value) / unit : std::numeric_limits<double>::quiet_NaN());
  return values;
}

void Puzzle::score_many(const std::uint8_t* walls, std::size_t count, double* scores, int threads) const {
  const Problem& problem = content_->maze.problem;
  const std::size_t cells = problem.size.cells();
  constexpr std::size_t fewest_shared = 1 << 16;  // cells, below which threads cost more than they gain
  if (threads == 1 || (threads >= 0 && count * cells < fewest_shared))
    return score_arrays(problem, walls, count, scores);
  const int parts = 8 * threads_of(threads);
  const std::size_t share = (count / parts + 32) / 32 * 32;  // whole vectors
  Threads(parts / 8).for_each(static_cast<int>((count + share - 1) / share), [&](int part) {
    const std::size_t first = part * share;
    score_arrays(problem, walls + first * cells, std::min(share, count - first), scores + first);
  });
}

struct FlipScorer::State {
  Maze maze;
  std::shared_ptr<const Board> board = make_board(maze.problem);
  std::unique_ptr<Scorer> scorer;
  int walls = 0;
  double unit = 1;

  Cell cell_at(Position place) const {
    const Size size = maze.problem.size;
    if (size.contains(place.row, place.column)) return size.cell(place.row, place.column);
    throw InputError("row {}, column {} lies outside the {} board", place.row, place.column,
                     format_size(size));
  }
};

FlipScorer::FlipScorer(const Puzzle& puzzle) : state_(std::make_unique<State>(State{Inside::maze(puzzle)})) {
  auto& [problem, layout] = state_->maze;
  if (traits_of(problem).has_any({Trait::towers, Trait::armed, Trait::entrance}))
    throw InputError("single flips cannot keep to the rules 'tower', 'gold' and 'entrance'; use score_many");
  layout = with_start(problem, layout);
  const std::string failure = judge(problem, layout).failure;
  if (failure.starts_with("illegal") || (problem.has_free_start() && !layout.start))
    throw InputError("the layout is {}", failure);
  state_->scorer = make_scorer(problem);
  state_->scorer->assign(layout);
  state_->walls = layout.wall_count();
  state_->unit = static_cast<double>(problem.unit());
}

FlipScorer::FlipScorer(FlipScorer&&) noexcept = default;
FlipScorer& FlipScorer::operator=(FlipScorer&&) noexcept = default;
FlipScorer::~FlipScorer() = default;

void FlipScorer::flip(Position place) {
  auto& [problem, layout] = state_->maze;
  const Cell cell = state_->cell_at(place);
  if (!problem.takes_wall(cell) || cell == layout.start)
    throw InputError("{} takes no wall: it is rock, floor or the start", describe(problem, cell));
  state_->walls += (layout.walls[cell] ^= 1) != 0 ? 1 : -1;
  state_->scorer->flip(cell);
}

void FlipScorer::move_start(Position place) {
  auto& [problem, layout] = state_->maze;
  const Cell cell = state_->cell_at(place);
  if (!problem.has_free_start()) throw InputError("the problem fixes its start");
  if (problem.is_rock(cell) || layout.walls[cell] || !state_->board->is_place(cell))
    throw InputError("{} is no open cell", describe(problem, cell));
  layout.start = cell;
  state_->scorer->move_start(cell);
}

std::optional<double> FlipScorer::score() {
  if (state_->walls > state_->maze.problem.wall_budget.value_or(state_->walls)) return std::nullopt;
  const Score score = state_->scorer->score();
  return score == blocked ? std::nullopt : std::optional(static_cast<double>(score) / state_->unit);
}

Puzzle FlipScorer::puzzle() const { return Inside::puzzle(state_->maze); }

}  // namespace longmaze
