#include "core/pictures/shown_towers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/formats/pathery_code.hpp"
#include "core/model/tower_split.hpp"
#include "core/pictures/palette.hpp"
#include "core/support/words.hpp"

namespace longmaze {

std::vector<ShownTower> shown_towers(const Maze& maze) {
  std::vector<ShownTower> towers;
  for (Tower& tower : kept_towers_of(maze.problem)) towers.push_back({std::move(tower), true});
  for (const int sold : maze.layout.sold) towers[sold].is_sold = true;
  for (Tower& tower : towers_of(maze.layout)) towers.push_back({std::move(tower)});
  return towers;
}

std::vector<Badge> entry_looks(const Problem& problem) {
  const std::vector<TowerKind>& entries = problem.entries;
  std::vector<Badge> looks;
  std::array<std::size_t, 3> used{};
  char letter = 'A';
  for (const TowerKind& kind : entries) {
    const bool is_first = looks.empty();
    const bool is_plain =
        !kind.is_armed() &&
        (is_first || (kind.price == entries.front().price && kind.name != entries.front().name));
    const std::size_t family = kind.damage > 0 ? 0 : kind.slow > 1 ? 1 : 2;
    while (problem.marks.contains(letter) || letter == 'G' || letter == 'S' || letter == 'W' ||
           std::ranges::count(entries, letter, &TowerKind::mark) > 0)
      ++letter;
    const std::span colours = palette::entries[family];
    looks.push_back({kind.mark  ? std::string(1, *kind.mark)
                     : is_plain ? ""
                                : std::string(1, letter++),
                     is_plain ? palette::wall : colours[used[family]++ % colours.size()]});
  }
  return looks;
}

std::string entry_name(const Problem& problem, int entry) {
  const TowerKind& kind = problem.entries[entry];
  const std::string shape = kind.name == "1x1" ? "" : kind.name + ' ';
  if (kind.is_armed()) return shape + (kind.damage > 0 ? "gun" : "slowing tower");
  return shape.empty() ? "wall" : kind.name;
}

std::string entry_words(const Problem& problem, int entry) {
  const TowerKind& kind = problem.entries[entry];
  std::vector<std::string> words;
  if (problem.gold) words.push_back(fmt::format("{} gold", kind.price));
  if (kind.damage > 0) words.push_back(fmt::format("damage {}", kind.damage));
  if (kind.slow > 1) words.push_back(fmt::format("slow {}", kind.slow));
  if (kind.range) words.push_back(fmt::format("range {}", *kind.range));
  if (kind.count) words.push_back(fmt::format("up to {}", *kind.count));
  return join(words, ", ");
}

std::string whole_solution(const Maze& maze) {
  Layout all = no_walls(maze.problem);
  for (const ShownTower& tower : shown_towers(maze)) {
    if (!tower.is_sold) all.build(tower);
  }
  return format_solution(maze.problem.size, all);
}

}  // namespace longmaze
