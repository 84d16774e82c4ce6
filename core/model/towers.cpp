#include "core/model/towers.hpp"

#include <algorithm>
#include <climits>
#include <unordered_set>
#include <utility>

#include "core/support/error.hpp"
#include "core/support/random.hpp"

namespace longmaze {
namespace {

/// An exact cover by backtracking: the first wall that is left must be some tower's first cell.
class TowerSplit {
 public:
  TowerSplit(const Problem& problem, const CellFlags& walls)
      : catalogue_(problem),
        left_(walls),
        used_(catalogue_.shapes().size()),
        budget_(problem.wall_budget.value_or(INT_MAX)),
        trials_left_(2'000'000 + 4 * std::ssize(walls)) {
    // Touching walls come together, so that a wrong choice is taken back before any unrelated one is made.
    CellFlags seen(walls.size());
    for (Cell first = 0; first < std::ssize(walls); ++first) {
      if (!walls[first] || std::exchange(seen[first], 1)) continue;
      const std::size_t begin = order_.size();
      order_.push_back(first);
      for (std::size_t index = begin; index < order_.size(); ++index) {
        for_each_neighbour(problem.size, order_[index], Moves::four, [&](Cell next) {
          if (walls[next] && !std::exchange(seen[next], 1)) order_.push_back(next);
        });
      }
      std::sort(order_.begin() + static_cast<std::ptrdiff_t>(begin), order_.end());
    }
  }

  /// A split within the budget, or else any, or else the towers of the attempt that came furthest.
  std::vector<Tower> towers() {
    if (!search() && budget_ != INT_MAX) {
      budget_ = INT_MAX;
      dead_ends_.clear();
      search();
    }
    std::vector<Tower> towers(furthest_.size());
    for (std::size_t index = 0; index < towers.size(); ++index)
      catalogue_.place(furthest_[index].shape, order_[furthest_[index].position], towers[index]);
    std::ranges::sort(towers);
    return towers;
  }

 private:
  struct Choice {
    std::size_t position;
    int shape;
  };

  bool search() {
    Choice next = {0, 0};
    while (next.position < order_.size()) {
      if (next.shape < std::ssize(used_)) {
        if (!try_choice(next)) {
          ++next.shape;
          continue;
        }
        while (next.position < order_.size() && !left_[order_[next.position]]) ++next.position;
        next.shape = 0;
        continue;
      }
      if (chosen_.empty()) return false;
      if (next.position > std::exchange(reach_, std::max(reach_, next.position))) furthest_ = chosen_;
      dead_ends_.insert(state_);
      next = chosen_.back();
      chosen_.pop_back();
      toggle(next, -1);
      ++next.shape;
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
    if (!catalogue_.place(choice.shape, order_[choice.position], tower_) ||
        !std::ranges::all_of(tower_, [&](Cell cell) { return left_[cell] != 0; }))
      return false;
    toggle(choice, 1);
    const bool is_hopeful =
        std::ssize(chosen_) < budget_ && catalogue_.allows(used_) && !dead_ends_.contains(state_);
    is_hopeful ? chosen_.push_back(choice) : toggle(choice, -1);
    return is_hopeful;
  }

  void toggle(Choice choice, int change) {
    catalogue_.place(choice.shape, order_[choice.position], tower_);
    used_[choice.shape] += change;
    state_ += change * catalogue_.stock_key(choice.shape);
    for (const Cell cell : tower_) {
      left_[cell] ^= 1;
      state_ += change * scramble(cell + 1);
    }
  }

  TowerCatalogue catalogue_;
  CellFlags left_;
  Cells order_;
  std::vector<int> used_;
  int budget_;
  std::int64_t trials_left_;
  std::vector<Choice> chosen_;
  std::vector<Choice> furthest_;
  std::size_t reach_ = 0;
  std::uint64_t state_ = 0;  // a hash of the covered cells and of what they took from the stock
  std::unordered_set<std::uint64_t> dead_ends_;
  Tower tower_;
};

}  // namespace

TowerCatalogue::TowerCatalogue(const Problem& problem) : problem_(problem) {
  for (const TowerKind& kind : problem.towers) {
    Entry& entry = entries_.emplace_back(Entry{kind.count.value_or(INT_MAX)});
    is_counted_ |= kind.count.has_value();
    for (const Shape& shape : kind.shapes) {
      entry.shapes.push_back(static_cast<int>(std::ranges::find(shapes_, shape) - shapes_.begin()));
      if (entry.shapes.back() == std::ssize(shapes_)) shapes_.push_back(shape);
    }
  }
  std::ranges::stable_sort(entries_, {}, [](const Entry& entry) { return entry.shapes.size(); });
}

std::optional<int> TowerCatalogue::shape_of(const Tower& tower) const {
  if (tower.empty()) return std::nullopt;
  Shape shape;
  for (const Cell cell : tower) shape.push_back({problem_.size.row(cell), problem_.size.column(cell)});
  const auto found = std::ranges::find(shapes_, normalised(shape));
  return found == shapes_.end() ? std::nullopt : std::optional<int>(found - shapes_.begin());
}

bool TowerCatalogue::place(int shape, Cell first, Tower& tower) const {
  const Size size = problem_.size;
  const int row = size.row(first);
  const int column = size.column(first);
  tower.clear();
  for (const Offset& offset : shapes_[shape]) {
    const Cell cell = first + size.cell(offset.rows, offset.columns);
    if (!size.contains(row + offset.rows, column + offset.columns) || !problem_.takes_wall(cell))
      return false;
    tower.push_back(cell);
  }
  return true;
}

// Two entries' shapes are disjoint, or one's lie within the other's, so filling the narrowest first is best.
bool TowerCatalogue::allows(std::span<const int> used) const {
  if (!is_counted_) return true;
  std::vector<int> unassigned(used.begin(), used.end());
  for (const Entry& entry : entries_) {
    int room = entry.count;
    for (const int shape : entry.shapes) {
      const int taken = std::min(room, unassigned[shape]);
      room -= taken;
      unassigned[shape] -= taken;
    }
  }
  return std::ranges::count(unassigned, 0) == std::ssize(unassigned);
}

std::uint64_t TowerCatalogue::stock_key(int shape) const {
  std::uint64_t entries = 0;
  for (const Entry& entry : entries_)
    entries = 2 * entries + (is_counted_ && std::ranges::count(entry.shapes, shape) > 0);
  return scramble(~entries);
}

std::string broken_tower_rule(const Problem& problem, const Layout& layout) {
  if (problem.towers.empty()) return layout.towers.empty() ? "" : "the problem has no tower shapes";
  const TowerCatalogue catalogue(problem);
  std::vector<int> used(catalogue.shapes().size());
  CellFlags bare = layout.walls;
  for (const Tower& tower : layout.towers) {
    const auto fault = [&](std::string_view what) {
      return fmt::format("the tower at {} {}", describe(problem.size, tower.front()), what);
    };
    const std::optional<int> shape = catalogue.shape_of(tower);
    if (!shape) return fault("has none of the allowed shapes");
    ++used[*shape];
    if (!catalogue.allows(used)) return fault("is one too many of its shape");
    for (const Cell cell : tower) {
      if (!std::exchange(bare[cell], 0))
        return fault(layout.walls[cell] ? "overlaps another" : "covers a cell without a wall");
    }
  }
  const auto left = std::ranges::find(bare, 1);
  if (left == bare.end()) return {};
  return fmt::format("the wall at {} is part of no tower that may be built",
                     describe(problem.size, static_cast<Cell>(left - bare.begin())));
}

void split_into_towers(const Problem& problem, Layout& layout) {
  if (broken_tower_rule(problem, layout).empty()) return;
  layout.towers = problem.towers.empty() ? std::vector<Tower>() : TowerSplit(problem, layout.walls).towers();
}

}  // namespace longmaze
