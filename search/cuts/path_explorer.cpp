// Where walls are free and all steps alike, a best layout is a longest induced path. Such paths are tried one
// step at a time. A branch's `spared` cells are the path so far, without its first cell.
//
// A path is given up once the cells that it can still reach are too few. Among n such cells with m edges,
// each edge is one of a path's k - 1 or touches one of the n - k walls, and a wall touches at most d, the
// highest degree.
#include <algorithm>

#include "core/model/graph.hpp"
#include "search/cuts/cell_mask.hpp"
#include "search/cuts/explorer.hpp"
#include "search/cuts/scope.hpp"

namespace longmaze {
namespace {

template <int Words>
class PathExplorer final : public Explorer {
 public:
  PathExplorer(const Problem& problem, const Ends& ends)
      : problem_(problem), ends_(ends), neighbours_(problem.size.cells()) {
    const NodeLists<Node> graph = corridor_graph(problem);
    for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
      if (!problem.is_rock(cell)) ground_.add(cell);
      for (const Node next : graph[cell]) neighbours_[cell].add(next);
    }
    if (!problem.has_free_start() && problem.kind() != Kind::box) goal_ = problem.goals().front();
  }

  Exploration explore(const Branch& branch, Score best, std::int64_t work) override {
    result_ = {};
    best_ = best;
    work_limit_ = work;
    branch_ = branch.ends;
    path_ = {ends_.origin(branch.ends)};
    Mask free = ground_;
    free.remove(path_.front());
    for (const Cell cell : branch.spared) {
      free -= neighbours_[path_.back()];
      path_.push_back(cell);
    }
    extend(free, branch.share);
    ++result_.work;
    return std::move(result_);
  }

 private:
  using Mask = CellMask<Words>;

  /// The most steps that a path can add which begins with one of `firsts`, and goes on over `free`.
  Score most_steps(const Mask& firsts, const Mask& free) const {
    Mask reached;
    firsts.for_each([&](Cell cell) { reached |= neighbours_[cell] & free; });
    int edge_ends = 0;
    int highest = 2;
    for (Mask waiting = reached; waiting.any();) {
      const Cell cell = waiting.first();
      waiting.remove(cell);
      const Mask beside = neighbours_[cell] & free;
      edge_ends += beside.count();
      highest = std::max(highest, beside.count());
      waiting |= beside - reached;
      reached |= beside;
    }
    if (goal_ != no_cell && !reached.has(goal_)) return blocked;
    const int cells = reached.count();
    return 1 + std::clamp((highest * cells - edge_ends / 2 - 1) / (highest - 1), 0, cells);
  }

  void take_path() {
    best_ = std::ssize(path_) - 1;
    CellFlags open(problem_.size.cells());
    for (const Cell cell : path_) open[cell] = 1;
    result_.found = {best_, walls_around(problem_, open)};
    if (problem_.has_free_start()) result_.found.layout.start = path_.back();
  }

  /// `free` holds the cells that touch no cell of the path but perhaps its last.
  void extend(const Mask& free, double share) {
    const Mask firsts = neighbours_[path_.back()] & free;
    if (goal_ != no_cell && firsts.has(goal_)) {
      path_.push_back(goal_);
      if (std::ssize(path_) - 1 > best_) take_path();
      return path_.pop_back();
    }
    if (goal_ == no_cell && std::ssize(path_) - 1 > best_) take_path();
    if (!firsts.any()) return;
    if (result_.work >= work_limit_)
      return result_.rest.push_back({branch_, {}, {path_.begin() + 1, path_.end()}, share});
    const Mask rest = free - firsts;
    // A step without a choice is not worth a bound.
    const int choices = firsts.count();
    result_.work += choices > 1 ? Words : 0;
    const Score most = choices > 1 ? most_steps(firsts, rest) : problem_.size.cells();
    if (most == blocked || std::ssize(path_) - 1 + most <= best_) return;
    firsts.for_each([&](Cell cell) {
      path_.push_back(cell);
      extend(rest, share / choices);
      path_.pop_back();
    });
  }

  const Problem& problem_;
  const Ends& ends_;
  std::vector<Mask> neighbours_;
  Mask ground_;
  Cell goal_ = no_cell;
  Cells path_;
  std::int64_t branch_ = 0;
  Score best_ = 0;
  std::int64_t work_limit_ = 0;
  Exploration result_;
};

}  // namespace

std::unique_ptr<Explorer> make_path_explorer(const Problem& problem, const Ends& ends) {
  const int cells = problem.size.cells();
  if (cells <= CellMask<1>::bits) return std::make_unique<PathExplorer<1>>(problem, ends);
  if (cells <= CellMask<2>::bits) return std::make_unique<PathExplorer<2>>(problem, ends);
  return std::make_unique<PathExplorer<most_path_proof_cells / 64>>(problem, ends);
}

}  // namespace longmaze
