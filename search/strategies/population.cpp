#include "search/strategies/population.hpp"

#include <algorithm>

#include "core/fast/scorer.hpp"
#include "core/model/towers.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

int differing_walls(const Layout& one, const Layout& other) {
  int count = 0;
  for (std::size_t cell = 0; cell < one.walls.size(); ++cell) count += one.walls[cell] != other.walls[cell];
  return count;
}

}  // namespace

Score Population::best_score() const {
  return members_.empty() ? blocked : std::ranges::max_element(members_, {}, &Scored::score)->score;
}

void Population::declare(Archive& archive) {
  archive.list("population", members_);
  if (std::ranges::count(members_, blocked, &Scored::score) > 0)
    throw InputError("'population' lacks a layout");
}

void Population::admit(const Scored& newcomer, std::int64_t capacity) {
  if (newcomer.score == blocked) return;
  const auto distance = [&](const Scored& member) { return differing_walls(member.layout, newcomer.layout); };
  auto rival = std::ranges::min_element(members_, {}, distance);
  if (rival == members_.end() || distance(*rival) > newcomer.layout.wall_count() * kinship_) {
    if (size() < capacity) return members_.push_back(newcomer);
    rival = std::ranges::min_element(members_, {}, &Scored::score);
  }
  if (newcomer.score >= rival->score) *rival = newcomer;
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
