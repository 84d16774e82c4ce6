#include "core/score/contributions.hpp"

#include <algorithm>
#include <cmath>

#include "core/model/fire.hpp"

namespace longmaze {

std::vector<Score> scores_by_cell(const Problem& problem, const Verdict& verdict) {
  std::vector<Score> scores(problem.size.cells());
  const auto shortest = std::ranges::min_element(verdict.lanes) - verdict.lanes.begin();
  for (const Leg& leg : verdict.legs) {
    if (problem.combine == Combine::min && leg.lane != shortest) continue;
    for (std::size_t step = 0; step < leg.path.size(); ++step)
      scores[leg.path[step]] += leg.step_scores[step];
  }
  return scores;
}

std::vector<Contribution> contributions(const Maze& maze, const Verdict& verdict) {
  const Problem& problem = maze.problem;
  const TowerCatalogue catalogue(problem);
  std::vector<Contribution> all;
  for (const Gun& gun : problem.guns) {
    const Tower stand = {{gun.cell}, no_entry};
    all.push_back({stand, range_of(catalogue.board(), gun)});
  }
  for (const Tower& tower : armed_towers(problem, maze.layout))
    all.push_back({tower, catalogue.range_of(tower)});

  Fire fire(problem, maze.layout);
  const std::vector<Score> weights = fire.weights();
  std::vector<Score> costs = scores_by_cell(problem, verdict);
  for (std::size_t cell = 0; cell < weights.size(); ++cell) costs[cell] /= std::max<Score>(weights[cell], 1);
  const auto plain_damage = static_cast<double>(CostScale(problem).damage);
  for (Contribution& one : all) {
    const Score damage = std::llround(
        plain_damage * (one.tower.entry == no_entry ? 1 : problem.entries[one.tower.entry].damage));
    for (const Cell cell : one.range) one.damage += costs[cell] * fire.slow(cell) * damage;
    std::vector<Score> slows;
    for (const Cell cell : one.range) slows.push_back(fire.slow(cell));
    fire.add(one.tower, -1);
    for (std::size_t index = 0; index < slows.size(); ++index) {
      const Cell cell = one.range[index];
      one.slowing += costs[cell] * (weights[cell] / slows[index]) * (slows[index] - fire.slow(cell));
    }
    fire.add(one.tower);
  }
  return all;
}

}  // namespace longmaze
