// The upper bound of docs/patterns.md, derived again from its statement. It shares no code with the prover,
// and describes a frontier in another way: by its decided cells, not by the edges that cross it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

namespace checker {

using Point = std::pair<int, int>;  // the row, from the board's edge, and the column along it
using Points = std::vector<Point>;

/// Four bits for each decided cell that has an undecided neighbour.
using State = std::uint64_t;
enum Mark : std::uint8_t { wall, needs_none, needs_two, needs_one };  // needs_one + k: on the kth strand
using Marks = std::array<int, 16>;

struct Move {
  int from, to;
  std::int8_t flaws, ends;
};

struct States {
  int index(State state) {
    const auto [entry, is_new] = indices.try_emplace(state, list.size());
    if (is_new) list.push_back(state);
    return entry->second;
  }
  std::vector<State> list;
  std::unordered_map<State, int> indices;
};

inline int need_of(int mark) { return mark >= needs_one ? 1 : mark == needs_two ? 2 : 0; }

inline Marks unpack(State state) {
  Marks marks{};
  for (int& mark : marks) mark = static_cast<int>(std::exchange(state, state >> 4) & 15);
  return marks;
}

/// Keeps the marks at `places`, and numbers the strands as they come. To forget, each gets a new number.
inline State pack(const Marks& marks, const std::vector<int>& places, bool forgets = false) {
  std::array<int, 32> renamed{};
  int next_name = needs_one;
  int shift = 0;
  State state = 0;
  for (const int place : places) {
    const int mark = marks[place];
    if (mark >= needs_one && (forgets || renamed[mark] == 0)) renamed[mark] = next_name++;
    state |= static_cast<State>(mark >= needs_one ? renamed[mark] : mark) << std::exchange(shift, shift + 4);
  }
  return state;
}

inline Points around(Point at) {
  return {{at.first - 1, at.second},
          {at.first + 1, at.second},
          {at.first, at.second - 1},
          {at.first, at.second + 1}};
}

/// Deciding one cell. Its mark is put after those of the frontier.
struct Step {
  int place = 0;
  int sides_outside = 0;
  int sides_inside = 0;
  std::vector<int> neighbours;           // the decided ones
  std::vector<int> kept;                 // the next frontier
  std::vector<std::uint32_t> undecided;  // for each place, its undecided neighbours as a set

  /// Whether each cell can still get the neighbours that it needs. None may touch a cell that needs none.
  bool is_viable(const Marks& marks) const {
    std::uint32_t walled = 0;
    for (int at = 0; at <= place; ++at) walled |= marks[at] == needs_none ? undecided[at] : 0;
    for (int at = 0; at <= place; ++at) {
      if (need_of(marks[at]) > __builtin_popcount(undecided[at] & ~walled)) return false;
    }
    return true;
  }

  /// Joins the cell, with `need` neighbours in the band, to the open ones. False for a fork or a ring.
  bool open(Marks& marks, int need) const {
    constexpr int strand = 31;
    for (const int at : neighbours) {
      const int mark = marks[at];
      if (mark == wall) continue;
      if (mark == needs_none || mark == strand || --need < 0) return false;
      if (mark >= needs_one) std::ranges::replace(marks, mark, strand);
      marks[at] = mark == needs_two ? strand : needs_none;
    }
    marks[place] = need == 0 ? needs_none : need == 2 ? needs_two : strand;
    return true;
  }

  template <class Add>
  void expand(State state, Add add) const {
    Marks marks = unpack(state);
    int flaws = sides_outside;
    for (const int at : neighbours) flaws += marks[at] == wall;
    if (is_viable(marks)) add(pack(marks, kept), flaws, 0);
    for (int ends = 0; ends <= 1; ++ends) {
      for (int inwards = 0; inwards <= sides_inside; ++inwards) {
        marks = unpack(state);
        if (open(marks, 2 - ends - inwards) && is_viable(marks)) add(pack(marks, kept), 0, ends);
      }
    }
  }
};

/// The steps through one column of a side, or through a corner's square, from the column before it.
inline std::vector<Step> plan_steps(int depth, bool is_corner) {
  Points frontier;
  Points order;
  for (int row = 0; row < depth; ++row) frontier.emplace_back(row, -1);
  for (int column = 0; column < (is_corner ? depth : 1); ++column) {
    for (int row = 0; row + column < depth; ++row) order.emplace_back(row, column);
  }
  for (int row = 1; is_corner && row < depth; ++row) {
    for (int column = depth - row; column < depth; ++column) order.emplace_back(row, column);
  }
  Points decided = frontier;
  const auto is_outside = [&](Point at) { return at.first < 0 || at.second >= depth; };
  const auto is_inside = [&](Point at) { return at.first >= depth && (!is_corner || at.second < 0); };
  std::vector<Step> steps;
  for (const Point& cell : order) {
    Step& step = steps.emplace_back(Step{.place = static_cast<int>(frontier.size())});
    for (const Point& next : around(cell)) {
      step.sides_outside += is_outside(next);
      step.sides_inside += is_inside(next);
      const auto found = std::ranges::find(frontier, next);
      if (found != frontier.end()) step.neighbours.push_back(static_cast<int>(found - frontier.begin()));
    }
    frontier.push_back(cell);
    decided.push_back(cell);
    Points ahead;
    for (int at = 0; at <= step.place; ++at) {
      std::uint32_t& set = step.undecided.emplace_back();
      for (const Point& next : around(frontier[at])) {
        if (next.second < 0 || is_outside(next) || is_inside(next) || std::ranges::count(decided, next) > 0)
          continue;
        if (std::ranges::count(ahead, next) == 0) ahead.push_back(next);
        set |= 1U << (std::ranges::find(ahead, next) - ahead.begin());
      }
      if (set != 0) step.kept.push_back(at);
    }
    // A corner's last row, read from the board's edge, is the next side's column.
    if (is_corner && cell == order.back()) std::ranges::reverse(step.kept);
    const Points before = std::exchange(frontier, {});
    for (const int at : step.kept) frontier.push_back(before[at]);
  }
  return steps;
}

class Band {
 public:
  explicit Band(int depth) : depth_(depth) {
    const std::vector<Step> column = plan_steps(depth, false);
    const std::vector<int>& rows = column.back().kept;
    std::vector<int> in_order(rows.size());
    for (int row = 0; row < depth; ++row) in_order[row] = row;
    const auto forgetful = [&](State state) { return pack(unpack(state), in_order, true); };
    cut_.index(0);
    for (int row = 0; row < depth; ++row) {
      for (const State state : std::vector(cut_.list)) {
        for (const State mark : {needs_none, needs_one}) cut_.index(forgetful(state | mark << 4 * row));
      }
    }
    for (std::size_t known = 0; std::exchange(known, cut_.list.size()) < cut_.list.size();)
      column_ = compile(column, [](State state) { return state; });
    corner_ = compile(plan_steps(depth, true),
                      [&](State state) { return cut_.indices.contains(state) ? state : forgetful(state); });
    forget_ = {{{}, cut_.list.size()}};
    for (const State state : std::vector(cut_.list))
      forget_[0].moves.push_back({cut_.index(state), cut_.index(forgetful(state)), 0, 0});
  }

  /// Whether every snake of that box has so many flaws. With `lengthens`, also whether each 6 that are added
  /// to the width or to the height add 18 to them.
  bool forces(int width, int height, int flaws, bool lengthens) const {
    std::vector<Tally> starts = {Tally(cut_.list.size(), {0, none, none, none})};
    const int across = width - 2 * depth_;
    const int down = height - 2 * depth_;
    while (starts.size() <= 6) {
      Tally tally = starts.back();
      for (const int columns : {across - (across - 1) / 2, down, across, down}) {
        tally = after(column_, tally, columns);
        if (lengthens && !lengthen(tally)) return false;
        tally = after(corner_, tally);
      }
      tally = after(forget_, after(column_, tally, (across - 1) / 2));
      for (Counts& counts : tally) counts = {std::min({counts[0], counts[1], counts[2]}), none, none, none};
      int laps = static_cast<int>(starts.size());
      for (const Tally& start : starts) {
        int gain = none;
        for (std::size_t at = 0; at < tally.size(); ++at) {
          if (tally[at][0] < none) gain = std::min(gain, tally[at][0] - start[at][0]);
        }
        if (gain > laps-- * (flaws - 1)) return true;
      }
      starts.push_back(tally);
    }
    return false;
  }

 private:
  static constexpr int none = 1 << 29;
  using Counts = std::array<int, 4>;  // the fewest flaws, by the ends met in this lap; 3 ends are never read
  using Tally = std::vector<Counts>;
  struct Layer {
    std::vector<Move> moves;
    std::size_t targets = 0;
  };

  template <class AtCut>
  std::vector<Layer> compile(const std::vector<Step>& steps, AtCut at_cut) {
    std::vector<Layer> layers;
    std::vector<State> sources = cut_.list;
    for (const Step& step : steps) {
      const bool is_last = &step == &steps.back();
      States inner;
      States& targets = is_last ? cut_ : inner;
      Layer& layer = layers.emplace_back();
      for (int from = 0; from < std::ssize(sources); ++from) {
        step.expand(sources[from], [&](State next, int flaws, int ends) {
          layer.moves.push_back({from, targets.index(is_last ? at_cut(next) : next),
                                 static_cast<std::int8_t>(flaws), static_cast<std::int8_t>(ends)});
        });
      }
      layer.targets = targets.list.size();
      sources = targets.list;
    }
    return layers;
  }

  static Tally after(const std::vector<Layer>& layers, Tally tally, int times = 1) {
    Tally next;
    for (int time = 0; time < times; ++time) {
      for (const Layer& layer : layers) {
        next.assign(layer.targets, {none, none, none, none});
        for (const Move& move : layer.moves) {
          for (int ends = 0; ends <= 2; ++ends) {
            int& count = next[move.to][ends + move.ends];
            count = std::min(count, tally[move.from][ends] + move.flaws);
          }
        }
        tally.swap(next);
      }
    }
    return tally;
  }

  /// Lowers the tally until six more columns add at least 9 to it everywhere.
  bool lengthen(Tally& tally) const {
    for (int round = 0; round < 50; ++round) {
      const Tally before = tally;
      const Tally longer = after(column_, tally, 6);
      for (std::size_t at = 0; at < tally.size(); ++at) {
        for (int ends = 0; ends <= 2; ++ends) {
          if (longer[at][ends] < none) tally[at][ends] = std::min(tally[at][ends], longer[at][ends] - 9);
        }
      }
      if (tally == before) return true;
    }
    return false;
  }

  int depth_;
  States cut_;
  std::vector<Layer> column_, corner_, forget_;
};

}  // namespace checker
