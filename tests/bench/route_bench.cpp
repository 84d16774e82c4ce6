// The cost of a proposal on a large route map, beside a plain search of the same legs.
#include <benchmark/benchmark.h>

#include <utility>
#include "core/fast/graph_flood.hpp"
#include "core/formats/grid_text.hpp"
#include "core/kernels/queue_board.hpp"
#include "search/run/driver.hpp"
#include "tests/bench/route_bench.hpp"

namespace longmaze {
namespace {

constexpr std::int64_t annealed_proposals = 200'000;

/// Six legs that cross a 37x37 board.
Problem waypoint_map(Rules rules) {
  GridRows rows(37, std::string(37, '.'));
  for (const auto& [mark, row, column] : {std::tuple('S', 4, 4),
                                          {'1', 18, 4},
                                          {'2', 18, 32},
                                          {'3', 4, 32},
                                          {'4', 4, 18},
                                          {'5', 32, 18},
                                          {'G', 32, 32}})
    rows[row][column] = mark;
  rules.push_back({"walls", "150"});
  return maze_from_rows(rows, rules).problem;
}

Problem open_field() {
  return maze_from_rows(GridRows(100, std::string(100, '.')),
                        {{"start", "50,0"}, {"goal", "50,99"}, {"walls", "500"}})
      .problem;
}

Scored annealed(const Problem& problem, const char* moves) {
  Run run({.problem = problem, .config = tuned("anneal", {moves}), .seed = 1});
  run.limits.evaluations = annealed_proposals;
  Driver().drive(run);
  return run.result().best;
}

void anneal_proposals(benchmark::State& state, const Problem& problem, const char* moves) {
  while (state.KeepRunning()) state.counters["score"] = in_steps(problem, annealed(problem, moves).score);
  state.SetItemsProcessed(state.iterations() * annealed_proposals);
}

template <class Flood>
void flood_each_leg(benchmark::State& state, const Problem& problem, Flood board) {
  board.assign(open_cells(problem, annealed(problem, "moves=auto").layout));
  while (state.KeepRunning()) {
    const Cells* from = &problem.starts();
    for (const Stop& stop : problem.lanes.front().stops)
      board.flood(stop.cells, *std::exchange(from, &stop.cells));
  }
  state.SetItemsProcessed(state.iterations());
}

void plain_search(benchmark::State& state, const Problem& problem) {
  if (problem.diagonal_cost == 1)
    return flood_each_leg(state, problem, QueueBoard(problem.size, problem.moves));
  const std::vector<Score> no_weights;
  flood_each_leg(state, problem,
                 GraphFlood(problem, std::make_shared<Graph>(graph_of(problem)), no_weights, false));
}

}  // namespace

void register_route_benchmarks() {
  const Rules game = {{"moves", "8"}, {"corners", "one"}, {"diagonal-cost", "sqrt2"}};
  const Rules guns = {{"fire", "18,18,4"}, {"fire", "12,20,4"}, {"fire", "22,12,4"}};
  Rules game_with_guns = game;
  game_with_guns.insert(game_with_guns.end(), guns.begin(), guns.end());
  const std::vector<std::pair<std::string, Problem>> problems = {
      {"waypoints", waypoint_map({})},
      {"waypoints_8", waypoint_map({{"moves", "8"}, {"corners", "both"}})},
      {"waypoints_sqrt2", waypoint_map({{"moves", "8"}, {"corners", "both"}, {"diagonal-cost", "sqrt2"}})},
      {"waypoints_game", waypoint_map(game)},
      {"waypoints_guns", waypoint_map(guns)},
      {"waypoints_game_guns", waypoint_map(game_with_guns)},
      {"waypoints_towers", waypoint_map({{"tower", "1x1"}, {"tower", "2x2:40"}})},
      {"field100", open_field()}};
  for (const auto& [name, problem] : problems) {
    benchmark::RegisterBenchmark(("route/" + name + "/plain").c_str(), plain_search, problem);
    benchmark::RegisterBenchmark(("route/" + name + "/walls").c_str(), anneal_proposals, problem,
                                 "moves=auto");
    benchmark::RegisterBenchmark(("route/" + name + "/barriers").c_str(), anneal_proposals, problem,
                                 "moves=barriers");
  }
}

}  // namespace longmaze
