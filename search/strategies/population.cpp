#include "search/strategies/population.hpp"

#include <algorithm>

#include "core/fast/scorer.hpp"
#include "core/model/towers.hpp"
#include "core/score/reference.hpp"

namespace longmaze {
namespace {

int differing_walls(const Layout& one, const Layout& other) {
  int count = 0;
  for (std::size_t cell = 0; cell < one.walls.size(); ++cell) count += one.walls[cell] != other.walls[cell];
  return count;
}

Cells rocks_of(const Problem& problem) {
  Cells rocks;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (problem.is_rock(cell)) rocks.push_back(cell);
  }
  return rocks;
}

}  // namespace

Population::Population(const Problem& problem, double kinship)
    : problem_(problem), kinship_(kinship), round_rocks_(problem.size, rocks_of(problem)) {}

std::uint64_t Population::sides_of(const Layout& layout) const {
  if (!round_rocks_.has_poles()) return 0;
  std::uint64_t sides = 0;
  for (const Leg& leg : judge(problem_, layout).legs) sides = scramble(sides + round_rocks_.of(leg.path));
  return sides;
}

Score Population::best_score() const {
  return members_.empty() ? blocked : std::ranges::max_element(members_, {}, &Scored::score)->score;
}

void Population::declare(Archive& archive) {
  archive.list("population", members_);
  if (!archive.is_loading()) return;
  sides_.clear();
  for (const Scored& member : members_) sides_.push_back(sides_of(member.layout));
}

void Population::admit(const Scored& newcomer, std::int64_t capacity) {
  const auto worst = std::ranges::min_element(members_, {}, &Scored::score);
  if (newcomer.score == blocked || (size() >= capacity && newcomer.score < worst->score)) return;
  const std::uint64_t sides = sides_of(newcomer.layout);
  const auto distance = [&](const Scored& member) {
    return sides_[&member - members_.data()] == sides ? differing_walls(member.layout, newcomer.layout)
                                                      : INT32_MAX;
  };
  auto rival = std::ranges::min_element(members_, {}, distance);
  const bool is_twin = rival != members_.end() && distance(*rival) <= newcomer.layout.wall_count() * kinship_;
  if (!is_twin && size() < capacity) {
    members_.push_back(newcomer);
    sides_.push_back(sides);
    return;
  }
  if (!is_twin) rival = worst;
  if (newcomer.score < rival->score) return;
  *rival = newcomer;
  sides_[rival - members_.begin()] = sides;
}

const Scored& Population::parent(int draws, Random& random) const {
  const Scored* best = &any(random);
  while (--draws > 0) {
    if (const Scored& other = any(random); other.score > best->score) best = &other;
  }
  return *best;
}

const Scored& Population::relative(const Scored& member, int draws, Random& random) const {
  std::pair<int, const Scored*> nearest = {INT32_MAX, nullptr};
  while (draws > 0) {
    const Scored& other = any(random);
    if (&other == &member) continue;
    nearest = std::min(nearest, {differing_walls(member.layout, other.layout), &other});
    --draws;
  }
  return *nearest.second;
}

Layout spliced(const Problem& problem, const Layout& outer, const Layout& inner, Offset reach,
               Random& random) {
  const Size size = problem.size;
  const Cell centre = random.below(size.cells());
  const auto is_inside = [&](Cell cell) {
    return std::abs(size.row(cell) - size.row(centre)) <= reach.rows &&
           std::abs(size.column(cell) - size.column(centre)) <= reach.columns;
  };
  Layout child = {no_walls(problem).walls, outer.start, {}, outer.sold};
  const CellFlags ground = building_ground(problem, child);
  std::vector<Tower> towers;
  for (const bool is_inner : {false, true}) {
    for (Tower& tower : towers_of(is_inner ? inner : outer)) {
      const auto fits = [&](Cell cell) {
        return is_inside(cell) == is_inner && cell != outer.start && ground[cell];
      };
      if (std::ranges::all_of(tower.cells, fits)) towers.push_back(std::move(tower));
    }
  }
  for (Stock stock(problem); !towers.empty(); towers.pop_back()) {
    std::swap(towers[random.below(static_cast<int>(towers.size()))], towers.back());
    if (stock.left(towers.back().entry) <= 0) continue;
    stock.take(towers.back().entry);
    child.build(towers.back());
  }
  return child;
}

}  // namespace longmaze
