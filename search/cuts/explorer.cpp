#include "search/cuts/explorer.hpp"

#include "core/model/towers.hpp"
#include "core/score/reference.hpp"
#include "search/cuts/finders.hpp"
#include "search/cuts/scope.hpp"
#include "search/cuts/witness_pool.hpp"

namespace longmaze {
namespace {

template <class Finder>
class MaskExplorer final : public Explorer {
 public:
  MaskExplorer(const Problem& problem, const Ends& ends, Finder finder)
      : problem_(problem),
        ends_(ends),
        finder_(std::move(finder)),
        catalogue_(problem),
        shares_witnesses_(walls_only_lengthen(problem)),
        has_single_walls_(problem.has_plain_walls()),
        stock_(problem),
        cell_at_(Mask::bits),
        pool_(most_towers(problem) + 1, shares_witnesses_) {
    for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
      cell_at_[finder_.bit_of(cell)] = cell;
      if (problem.takes_wall(cell)) buildable_.add(finder_.bit_of(cell));
    }
  }

  Exploration explore(const Branch& branch, Score best, std::int64_t work) override {
    const std::vector<Trip> trips = ends_.trips(branch.ends);
    finder_.aim(trips);
    Node node = {.undecided = buildable_ - mask_of(branch.spared),
                 .left = most_towers(problem_) - static_cast<int>(branch.towers.size()),
                 .share = branch.share};
    for (const Trip& trip : trips) node.undecided -= mask_of(trip.from) | mask_of(trip.to);
    start_ = problem_.has_free_start() ? std::optional(trips.front().from.front()) : std::nullopt;
    stock_ = Stock(problem_);
    for (const Tower& tower : branch.towers) {
      node.walls |= mask_of(tower.cells);
      stock_.take(tower.entry);
    }
    node.undecided -= node.walls;
    towers_ = branch.towers;
    ends_index_ = branch.ends;
    best_ = best;
    work_limit_ = work;
    result_ = {};
    pool_.begin(node.left, node.undecided);
    visit(node);
    return std::move(result_);
  }

 private:
  using Mask = typename Finder::Mask;

  struct Node {
    Mask walls;
    Mask undecided;
    int left = 0;  // towers
    double share = 0;
  };

  /// Nearer the leaves, a new witness costs more than it saves.
  static constexpr int fewest_left_to_refresh = 5;
  static constexpr std::int64_t young_pool_work = 3000;

  Mask mask_of(const Cells& cells) const {
    Mask mask;
    for (const Cell cell : cells) mask.add(finder_.bit_of(cell));
    return mask;
  }

  Cells cells_of(const Mask& mask) const {
    Cells cells;
    mask.for_each([&](int bit) { cells.push_back(cell_at_[bit]); });
    std::ranges::sort(cells);
    return cells;
  }

  std::vector<Tower> towers_with(const Mask& walls) const {
    if (!has_single_walls_) return towers_;
    std::vector<Tower> towers;
    for (const Cell cell : cells_of(walls)) towers.push_back({{cell}});
    return towers;
  }

  /// Adds a witness for the walls to the pool, and notes them if they beat the best. False if they block for
  /// good.
  bool add_witness(const Mask& walls, const Mask& undecided, int level) {
    const Finding finding = finder_.find(walls, undecided, best_, witness_, result_.work);
    if (finding == Finding::no_way || (finding == Finding::better && !take_as_best(walls))) return false;
    pool_.add(level, witness_);
    return true;
  }

  /// Only the reference scorer asks whether every start is connected.
  bool take_as_best(const Mask& walls) {
    Layout layout = {.walls = CellFlags(problem_.size.cells()), .start = start_};
    for (const Tower& tower : towers_with(walls)) layout.build(tower);
    const Verdict verdict = judge(problem_, layout);
    result_.work += problem_.size.cells() / 16;
    if (!verdict.score && verdict.failure.starts_with("blocked")) return false;
    if (!verdict.score || *verdict.score <= best_)
      throw std::logic_error(
          "the reference scorer does not confirm the proof's layout; please report this problem");
    best_ = *verdict.score;
    result_.found = {best_, std::move(layout)};
    return true;
  }

  bool is_out_of_work() const { return result_.work >= work_limit_; }

  void put_off(const Node& node) {
    result_.rest.push_back({ends_index_, towers_with(node.walls),
                            cells_of(buildable_ - node.undecided - node.walls), node.share});
  }

  /// An old pool has them anyway, but a box starts a new one for each pair of ends.
  void seek_disjoint_witnesses(const Node& node) {
    int needed = pool_.pack(node.left, node.undecided);
    if (needed >= node.left) return;
    for (Mask avoided = node.walls | pool_.packed_cells(); needed <= node.left; ++needed) {
      if (finder_.find(avoided, node.undecided, best_, witness_, result_.work) != Finding::witness) return;
      pool_.add(node.left, witness_);
      avoided |= witness_ & node.undecided;
    }
  }

  void visit(Node node) {
    const bool counts_walls = has_single_walls_ && shares_witnesses_;
    if (counts_walls && result_.work < young_pool_work && node.left <= fewest_left_to_refresh)
      seek_disjoint_witnesses(node);
    do {
      ++result_.work;
      const bool needs_witness = node.left >= fewest_left_to_refresh || pool_.is_empty(node.left);
      if ((needs_witness && !add_witness(node.walls, node.undecided, node.left)) || node.left == 0) return;
      const Mask choices =
          counts_walls ? pool_.narrow(node.left, node.undecided) : pool_.shortest(node.left, node.undecided);
      if (!choices.any()) return;
      if (counts_walls && node.left == 2) return try_last_two_walls(node, choices);
      const int bit = pool_.busiest(node.left, choices);
      const double share = node.share * 2 / (2 + choices.count());
      node.share -= share;
      has_single_walls_ ? build_wall(node, bit, share) : build_towers(node, bit, share);
      node.undecided.remove(bit);
      if (counts_walls) node.undecided -= finder_.alike(bit, node.walls, node.undecided);
    } while (!is_out_of_work());
    put_off(node);
  }

  void descend(const Node& node, const Mask& new_walls, double share) {
    const Node child = {node.walls | new_walls, node.undecided - new_walls, node.left - 1, share};
    if (!has_single_walls_ && is_out_of_work()) return put_off(child);
    pool_.descend(node.left, new_walls);
    visit(child);
  }

  void build_wall(const Node& node, int bit, double share) {
    Mask wall;
    wall.add(bit);
    descend(node, wall, share);
  }

  /// So near the leaves, it does not pay to choose anew after each wall.
  void try_last_two_walls(Node node, Mask choices) {
    while (choices.any()) {
      const int bit = choices.first();
      try_last_walls(node, bit);
      node.undecided -= finder_.alike(bit, node.walls, node.undecided);
      node.undecided.remove(bit);
      choices &= node.undecided;
      if (choices.any() && is_out_of_work()) return put_off(node);
    }
  }

  /// The last wall must stand on every witness that the one before it leaves open.
  void try_last_walls(Node node, int last_but_one) {
    node.walls.add(last_but_one);
    node.undecided.remove(last_but_one);
    if (pool_.all_lie_on(node.left, last_but_one) && !add_witness(node.walls, node.undecided, node.left))
      return;
    for (Mask choices = pool_.common_cells(node.left, last_but_one, node.undecided); choices.any();) {
      const int bit = choices.first();
      choices.remove(bit);
      Mask walls = node.walls;
      walls.add(bit);
      if (add_witness(walls, node.undecided, node.left)) choices &= witness_;
    }
  }

  /// Each way to cover a cell.
  void build_towers(const Node& node, int bit, double share) {
    Tower tower;
    catalogue_.for_each_cover(cell_at_[bit], tower, [&] {
      const Mask covered = mask_of(tower.cells);
      if (stock_.left(tower.entry) <= 0 || (covered - node.undecided).any()) return;
      towers_.push_back(tower);
      stock_.take(tower.entry);
      descend(node, covered, share / static_cast<double>(catalogue_.pieces().size() * tower.cells.size()));
      stock_.take(tower.entry, -1);
      towers_.pop_back();
    });
  }

  const Problem& problem_;
  const Ends& ends_;
  Finder finder_;
  TowerCatalogue catalogue_;
  bool shares_witnesses_;  // a witness then holds for fewer walls too
  bool has_single_walls_;
  Stock stock_;  // like `towers_`
  Cells cell_at_;
  Mask buildable_;
  WitnessPool<Mask> pool_;

  std::int64_t ends_index_ = 0;
  std::optional<Cell> start_;
  std::vector<Tower> towers_;  // kept up only where they have shapes
  Score best_ = 0;
  std::int64_t work_limit_ = 0;
  Mask witness_;  // the latest
  Exploration result_;
};

template <class Finder, class Help>
std::unique_ptr<Explorer> explorer_with(const Problem& problem, const Ends& ends, Help help) {
  return std::make_unique<MaskExplorer<Finder>>(problem, ends, Finder(problem, std::move(help)));
}

}  // namespace

std::unique_ptr<Explorer> make_explorer(const Problem& problem, const Ends& ends) {
  if (is_proven_by_paths(problem)) return make_path_explorer(problem, ends);
  if (const std::optional<PlaneGeometry> geometry = planes_for_proof(problem)) {
    switch (geometry->planes()) {
      case 2: return explorer_with<PlaneFinder<2>>(problem, ends, *geometry);
      case 4: return explorer_with<PlaneFinder<4>>(problem, ends, *geometry);
      case 6: return explorer_with<PlaneFinder<6>>(problem, ends, *geometry);
      default: return explorer_with<PlaneFinder<most_proof_planes>>(problem, ends, *geometry);
    }
  }
  auto search = walls_only_lengthen(problem) ? make_route_search(problem) : make_replay_search(problem);
  const int cells = problem.size.cells();
  if (cells <= CellMask<4>::bits) return explorer_with<SearchFinder<4>>(problem, ends, std::move(search));
  if (cells <= CellMask<32>::bits) return explorer_with<SearchFinder<32>>(problem, ends, std::move(search));
  return explorer_with<SearchFinder<most_proof_cells / 64>>(problem, ends, std::move(search));
}

}  // namespace longmaze
