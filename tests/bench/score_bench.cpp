// The cost of scoring. The 20x10 cases share their work: a good maze with up to two cells flipped.
#include <benchmark/benchmark.h>

#include "core/analysis/stack.hpp"
#include "core/fast/box_scorer.hpp"
#include "core/formats/grid_text.hpp"
#include "core/kernels/instruction_sets.hpp"
#include "core/score/reference.hpp"
#include "core/support/random.hpp"
#include "search/support/threads.hpp"
#include "tests/bench/route_bench.hpp"

namespace longmaze {
namespace {

constexpr Size box = {20, 10};
constexpr int variations = 4096;

/// Diagonal staircases joined into one long way, as in the best layouts. It scores 125.
Layout good_layout(const Problem& problem) {
  return as_layout_of(problem,
                      maze_from_rows({"##...#...#...#......", "#..#.#.#.#.#...####.", "..#..#.#.#..###...#.",
                                      "S#..#..#..#..#..#.#.", "#..#..###..#...#..#.", "..#..#...#..####.#..",
                                      ".#..#..#..#..#...#.#", ".#.#..###..#...###..", ".#.#.#...#..###...#.",
                                      "...#...#..#.....#..."}));
}

std::vector<Change> small_changes(const Layout& layout) {
  Random random(1);
  std::vector<Change> changes(variations);
  for (Change& change : changes) {
    for (int flips = random.below(3); flips > 0; --flips) {
      const Cell cell = random.below(box.cells());
      if (cell != layout.start) change.add(cell);
    }
  }
  return changes;
}

void report(benchmark::State& state, std::int64_t total_score) {
  state.SetItemsProcessed(state.iterations() * variations);
  state.counters["mean_score"] =
      static_cast<double>(total_score) / static_cast<double>(state.items_processed());
}

/// The unit Y: a plain queue BFS on a board of fixed size with a solid border.
class PlainBoard {
 public:
  explicit PlainBoard(const Layout& layout) {
    for (Cell cell = 0; cell < box.cells(); ++cell) free_[padded(cell)] = !layout.walls[cell];
  }
  void flip(Cell cell) { free_[padded(cell)] ^= 1; }

  int farthest(Cell start) const {
    auto free = free_;
    std::array<std::uint16_t, box.cells()> queue;
    std::uint16_t* back = queue.data();
    const auto visit = [&](int place) {
      if (free[place] == 0) return;
      free[place] = 0;
      *back++ = static_cast<std::uint16_t>(place);
    };
    visit(padded(start));
    int layers = 0;
    for (const std::uint16_t* front = queue.data(); front != back; ++layers) {
      for (const std::uint16_t* const layer_end = back; front != layer_end;) {
        const int place = *front++;
        visit(place - line);
        visit(place + line);
        visit(place - 1);
        visit(place + 1);
      }
    }
    return layers - 1;
  }

 private:
  static constexpr int line = box.width + 2;
  static constexpr int padded(Cell cell) { return (box.row(cell) + 1) * line + box.column(cell) + 1; }

  std::array<std::uint8_t, line*(box.height + 2)> free_{};
};

void score_baseline(benchmark::State& state) {
  const Layout layout = good_layout(empty_box(box));
  std::vector<PlainBoard> boards;
  for (const Change& change : small_changes(layout)) {
    PlainBoard& board = boards.emplace_back(layout);
    for (const Cell cell : change.flips()) board.flip(cell);
  }
  std::int64_t total = 0;
  while (state.KeepRunning()) {
    for (const PlainBoard& board : boards) total += board.farthest(*layout.start);
  }
  report(state, total);
}

/// `single` resumes the flood of the unchanged maze. The others flood each layout from its start.
enum class Scoring : std::uint8_t { whole, single, batch };

/// Scores as a search does, the making and undoing of each change included.
void score_changes(benchmark::State& state, Scoring scoring, const std::string& instruction_set) {
  use_instruction_set(instruction_set);
  const Problem problem = empty_box(box);
  BoxScorer scorer(problem);
  use_instruction_set("");
  scorer.assign(good_layout(problem));
  if (scoring == Scoring::single) scorer.trail();
  const std::size_t batch = scoring == Scoring::batch ? scorer.batch_size() : 1;
  const std::vector<Change> changes = small_changes(good_layout(problem));
  std::vector<Score> scores(batch);
  std::int64_t total = 0;
  while (state.KeepRunning()) {
    for (std::size_t first = 0; first < changes.size(); first += batch) {
      scorer.score_each(std::span(changes).subspan(first, batch), scores);
      for (const Score score : scores) total += score;
    }
  }
  report(state, total);
}

/// Every second row is a wall with a gap at one end, or else one cell in twenty is a wall.
Layout square_layout(const Problem& problem, bool corridor) {
  const Size size = problem.size;
  Random random(1);
  Layout layout = no_walls(problem);
  layout.start = 0;
  for (Cell cell = size.width; cell < size.cells(); ++cell) {
    const int gap = size.row(cell) % 4 == 1 ? size.width - 1 : 0;
    layout.walls[cell] = corridor ? size.row(cell) % 2 == 1 && size.column(cell) != gap : random.percent(5);
  }
  return layout;
}

void score_square(benchmark::State& state, bool corridor, bool queue_only) {
  const int side = static_cast<int>(state.range(0));
  const Problem problem = empty_box({side, side});
  BoxScorer scorer(problem);
  scorer.assign(square_layout(problem, corridor));
  QueueBoard queue(problem.size, problem.moves);
  queue.assign(open_cells(problem, square_layout(problem, corridor)));
  const Cell start = 0;
  while (state.KeepRunning())
    benchmark::DoNotOptimize(queue_only ? queue.flood({&start, 1}) : scorer.score());
  state.SetItemsProcessed(state.iterations());
}

/// Random 16x16 boxes as Python's score_many gets them, with so many walls in 100 cells, on so many threads.
void score_arrays_of_boxes(benchmark::State& state, bool has_start) {
  constexpr int count = 1 << 15;
  constexpr int parts = 16;
  Maze maze =
      maze_from_rows(GridRows(16, std::string(16, '.')), has_start ? Rules{{"start", "0,0"}} : Rules());
  Random random(1);
  CellFlags walls(count * 256);
  for (std::size_t cell = 0; cell < walls.size(); ++cell)
    walls[cell] = cell % 256 > 0 && random.percent(state.range(0));
  std::vector<double> scores(count);
  Threads threads(state.range(1));
  for (auto _ : state) {
    threads.for_each(parts, [&](int part) {
      const int first = part * (count / parts);
      score_arrays(maze.problem, &walls[first * 256], count / parts, &scores[first]);
    });
  }
  state.SetItemsProcessed(state.iterations() * count);
}

void register_benchmarks() {
  using benchmark::RegisterBenchmark;
  RegisterBenchmark("score_20x10/baseline", score_baseline);
  RegisterBenchmark("score_20x10/whole", score_changes, Scoring::whole, "");
  RegisterBenchmark("score_20x10/single", score_changes, Scoring::single, "");
  RegisterBenchmark("score_20x10/batch", score_changes, Scoring::batch, "");
  for (const auto& [name, has_start] :
       {std::pair("score_many/fixed_start", true), {"score_many/best_start", false}})
    RegisterBenchmark(name, score_arrays_of_boxes, has_start)
        ->ArgsProduct({{10, 30, 50}, {1, 2}})
        ->UseRealTime();
  for (const std::string& set : instruction_sets()) {
    RegisterBenchmark(("by_instruction_set/" + set + "/one").c_str(), score_changes, Scoring::whole, set);
    RegisterBenchmark(("by_instruction_set/" + set + "/batch").c_str(), score_changes, Scoring::batch, set);
  }
  for (const int side : {10, 20, 30, 50, 100, 200}) {
    RegisterBenchmark("score_square/corridor", score_square, true, false)->Arg(side);
    RegisterBenchmark("score_square/open", score_square, false, false)->Arg(side);
    RegisterBenchmark("queue_square/corridor", score_square, true, true)->Arg(side);
    RegisterBenchmark("queue_square/open", score_square, false, true)->Arg(side);
  }
}

}  // namespace
}  // namespace longmaze

int main(int count, char** words) {
  longmaze::register_benchmarks();
  longmaze::register_route_benchmarks();
  benchmark::Initialize(&count, words);
  if (benchmark::ReportUnrecognizedArguments(count, words)) return 2;
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
