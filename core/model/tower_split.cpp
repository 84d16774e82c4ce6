#include "core/model/tower_split.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "core/model/towers.hpp"
#include "core/support/error.hpp"
#include "core/support/random.hpp"

namespace longmaze {
namespace {

/// Two entries' shapes are disjoint, or one's lie within the other's, so filling the narrowest first is best.
std::vector<int> entries_by_preference(const Problem& problem) {
  std::vector<int> entries(problem.entries.size());
  std::iota(entries.begin(), entries.end(), 0);
  std::ranges::stable_sort(entries, {}, [&](int entry) {
    const TowerKind& kind = problem.entries[entry];
    return std::tuple(kind.is_armed(), kind.mark.has_value(), kind.price, kind.shapes.size());
  });
  return entries;
}

/// An exact cover by backtracking: some tower must cover the first wall that is left.
class TowerSplit {
 public:
  TowerSplit(const Problem& problem, const CellFlags& walls, const Stock& stock)
      : problem_(problem),
        catalogue_(problem),
        left_(walls),
        stock_(stock),
        trials_left_(2'000'000 + 4 * std::ssize(walls)) {
    for (const int entry : entries_by_preference(problem)) {
      for (int piece = 0; piece < std::ssize(catalogue_.pieces()); ++piece) {
        // Without joined edges, that wall is the tower's first cell.
        const auto& [its_entry, shape] = catalogue_.pieces()[piece];
        for (int part = 0; its_entry == entry && part < (problem.wrap.any() ? std::ssize(shape) : 1); ++part)
          ways_.emplace_back(piece, part);
      }
    }
    // Touching walls come together, so that a wrong choice is taken back before any unrelated one is made.
    CellFlags seen(walls.size());
    std::vector<Link> links;
    for (Cell first = 0; first < std::ssize(walls); ++first) {
      if (!walls[first] || std::exchange(seen[first], 1)) continue;
      const auto begin = std::ssize(order_);
      order_.push_back(first);
      for (auto index = begin; index < std::ssize(order_); ++index, links.clear()) {
        catalogue_.board().add_links(order_[index], links);
        for (const Link& link : links) {
          const bool is_diagonal = link.sides[1] != no_cell;
          if (!is_diagonal && walls[link.to] && !std::exchange(seen[link.to], 1)) order_.push_back(link.to);
        }
      }
      std::sort(order_.begin() + begin, order_.end());
    }
  }

  /// A split within budget and gold, or else any, or else the towers of the attempt that came furthest.
  std::vector<Tower> towers() {
    if (!search() && (problem_.wall_budget || problem_.gold)) {
      is_limited_ = false;
      dead_ends_.clear();
      search();
    }
    std::vector<Tower> towers(furthest_.size());
    for (std::size_t index = 0; index < towers.size(); ++index) lay(furthest_[index], towers[index]);
    std::ranges::sort(towers);
    return towers;
  }

 private:
  struct Choice {
    std::size_t position;
    std::size_t way;
  };

  bool lay(Choice choice, Tower& tower) const {
    const auto [piece, part] = ways_[choice.way];
    return catalogue_.lay(catalogue_.covering(piece, part, order_[choice.position]), tower);
  }

  bool search() {
    Choice next = {0, 0};
    while (next.position < order_.size()) {
      if (next.way < ways_.size()) {
        if (!try_choice(next)) {
          ++next.way;
          continue;
        }
        while (next.position < order_.size() && !left_[order_[next.position]]) ++next.position;
        next.way = 0;
        continue;
      }
      if (chosen_.empty()) return false;
      if (next.position > std::exchange(reach_, std::max(reach_, next.position))) furthest_ = chosen_;
      dead_ends_.insert(state_);
      next = chosen_.back();
      chosen_.pop_back();
      toggle(next, -1);
      ++next.way;
    }
    furthest_ = chosen_;
    return true;
  }

  bool try_choice(Choice choice) {
    if (--trials_left_ < 0) {
      throw InputError(
          "a drawing does not say which cells form a tower, and these walls are too tangled to "
          "split quickly; use the layout as JSON, which lists its towers, or leave out --tower");
    }
    if (!lay(choice, tower_) ||
        !std::ranges::all_of(tower_.cells, [&](Cell cell) { return left_[cell] != 0; }))
      return false;
    toggle(choice, 1);
    const bool is_hopeful =
        (is_limited_ ? stock_.holds() : stock_.keeps_counts()) && !dead_ends_.contains(state_);
    is_hopeful ? chosen_.push_back(choice) : toggle(choice, -1);
    return is_hopeful;
  }

  void toggle(Choice choice, int change) {
    lay(choice, tower_);
    stock_.take(tower_.entry, change);
    const bool is_counted = problem_.entries[tower_.entry].count || problem_.gold;
    state_ += change * scramble(~std::uint64_t{0} - (is_counted ? tower_.entry + 1 : 0));
    for (const Cell cell : tower_.cells) {
      left_[cell] ^= 1;
      state_ += change * scramble(cell + 1);
    }
  }

  const Problem& problem_;
  TowerCatalogue catalogue_;
  std::vector<std::pair<int, int>> ways_;  // to cover a wall: a piece, and a part of its shape
  CellFlags left_;
  Cells order_;
  Stock stock_;
  bool is_limited_ = true;
  std::int64_t trials_left_;
  std::vector<Choice> chosen_;
  std::vector<Choice> furthest_;
  std::size_t reach_ = 0;
  std::uint64_t state_ = 0;  // a hash of the covered cells and of what they took from the stock
  std::unordered_set<std::uint64_t> dead_ends_;
  Tower tower_;
};

}  // namespace

void assign_entries(const Problem& problem, std::vector<Tower> towers, Layout& layout) {
  const TowerCatalogue catalogue(problem);
  const auto unassigned = [](const Tower& tower) { return tower.entry == no_entry; };
  for (const int entry : entries_by_preference(problem)) {
    auto room =
        problem.entries[entry].count.value_or(INT32_MAX) - std::ranges::count(towers, entry, &Tower::entry);
    for (Tower& tower : towers) {
      if (room <= 0 || !unassigned(tower) || !catalogue.site_of({tower.cells, entry})) continue;
      tower.entry = entry;
      --room;
    }
  }
  // The rest get an entry of their shape, or the first, for the scorer to say what is wrong with them.
  for (Tower& tower : towers) {
    if (!unassigned(tower)) continue;
    tower.entry = static_cast<int>(problem.entries.size()) - 1;
    while (tower.entry > 0 && !catalogue.site_of(tower)) --tower.entry;
  }
  std::erase_if(towers, [](const Tower& tower) { return tower.entry == 0 && tower.cells.size() == 1; });
  std::ranges::sort(towers);
  layout.listed = std::move(towers);
}

Layout with_entries_of(const Problem& problem, const Layout& layout) {
  Layout assigned = layout;
  std::vector<Tower> towers = towers_of(layout);
  for (Tower& tower : towers) tower.entry = no_entry;
  assign_entries(problem, std::move(towers), assigned);
  return assigned;
}

void build_drawn_walls(const Problem& problem, const CellFlags& drawn, Layout& layout) {
  if (!problem.has_plain_walls()) {
    for (const Tower& tower : TowerSplit(problem, drawn, Stock(problem, layout)).towers())
      layout.build(tower);
  }
  for (std::size_t cell = 0; cell < drawn.size(); ++cell) layout.walls[cell] |= drawn[cell];
}

void split_into_towers(const Problem& problem, Layout& layout) {
  if (broken_tower_rule(problem, layout).empty()) return;
  if (!layout.listed.empty()) {
    layout = with_entries_of(problem, layout);
    if (broken_tower_rule(problem, layout).empty()) return;
  }
  layout.listed.clear();
  build_drawn_walls(problem, std::exchange(layout.walls, no_walls(problem).walls), layout);
}

std::vector<Tower> kept_towers_of(const Problem& problem) {
  if (!problem.kept_towers.empty() || problem.kept.empty()) return problem.kept_towers;
  Problem unlimited = without_limits(problem);
  for (TowerKind& kind : unlimited.entries) kind.count.reset();
  Layout layout = no_walls(problem);
  CellFlags drawn = layout.walls;
  for (const Cell cell : problem.kept) drawn[cell] = 1;
  try {
    build_drawn_walls(unlimited, drawn, layout);
  } catch (const InputError&) {
    layout.walls = drawn;
  }
  std::vector<Tower> towers = towers_of(layout);
  for (Tower& tower : towers) tower.entry = no_entry;
  return towers;
}

}  // namespace longmaze
