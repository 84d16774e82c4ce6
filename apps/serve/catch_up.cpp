#include "apps/serve/catch_up.hpp"

#include <algorithm>

namespace longmaze {
namespace {

/// The towers of `one` that `other` lacks.
std::vector<DraftTower> towers_only_in(const Draft& one, const Draft& other) {
  std::map<Cells, DraftTower> others;
  for (const DraftTower& tower : other.towers) others[tower.cells] = tower;
  std::vector<DraftTower> towers = one.towers;
  std::erase_if(towers, [&](const DraftTower& tower) { return others[tower.cells] == tower; });
  return towers;
}

}  // namespace

Draft caught_up(Draft work, const Draft& before, const Draft& now, const Rules& flags) {
  const auto is_same_board = [&](const Draft& draft) {
    return draft.size() == now.size() && draft.pathery == now.pathery;
  };
  if (!is_same_board(work) || !is_same_board(before)) return before == now ? work : now;

  CellFlags cleared(now.map.size());
  for (std::size_t cell = 0; cell < now.map.size(); ++cell) {
    if (now.map[cell] == before.map[cell]) continue;
    work.map[cell] = now.map[cell];
    cleared[cell] = 1;
  }
  const std::vector<DraftTower> added = towers_only_in(now, before);
  for (const std::vector<DraftTower>& towers : {added, towers_only_in(before, now)}) {
    for (const DraftTower& tower : towers) {
      for (const Cell cell : tower.cells) cleared[cell] = 1;
    }
  }
  std::erase_if(work.towers, [&](const DraftTower& tower) {
    return std::ranges::any_of(tower.cells, [&](Cell cell) { return cleared[cell]; });
  });
  work.towers.insert(work.towers.end(), added.begin(), added.end());
  if (std::ranges::count(cleared, 1) > 0) work.start.reset();

  for (const Rule& rule : rule_table()) {
    const auto values_in = [&](const Draft& draft) {
      return draft.rules.contains(rule.name) ? draft.rules.at(rule.name) : Rule::Values();
    };
    const Rule::Values values = values_in(now);
    if (values == values_in(before) && std::ranges::count(flags, rule.name, &RuleValue::name) == 0) continue;
    work.rules[rule.name] = values;
    if (values.empty()) work.rules.erase(rule.name);
  }
  return work;
}

}  // namespace longmaze
