// Corridors that form a tree. A move closes a stretch and joins the two halves by a tunnel, which can change
// the whole plan of the maze, or rewires a patch. None of them needs a BFS.
#include <utility>

#include "core/score/flow_field.hpp"
#include "search/local/landscape.hpp"
#include "search/local/patch.hpp"
#include "search/local/trunk.hpp"
#include "search/trees/digger.hpp"
#include "search/trees/random_tree.hpp"
#include "search/trees/tree_maze.hpp"

namespace longmaze {
namespace {

/// Whether each pair of braces stands between single cells outside braces.
bool has_plain_groups(const Lane& lane) {
  for (std::size_t stop = 0; stop < lane.stops.size(); ++stop) {
    const Cells& cells_before = stop == 0 ? lane.starts : lane.stops[stop - 1].cells;
    const int before = stop == 0 ? 0 : lane.stops[stop - 1].group;
    const int group = lane.stops[stop].group;
    if (group != before &&
        (std::min(group, before) > 0 || cells_before.size() > 1 || lane.stops[stop].cells.size() > 1))
      return false;
  }
  return true;
}

class TreeLandscape final : public Landscape {
 public:
  TreeLandscape(const Problem& problem, NodeMap map, Layout first_tree)
      : Landscape(problem, tallies_for(moves)),
        first_tree_(std::move(first_tree)),
        map_(std::move(map)),
        maze_(problem, map_),
        digger_(map_, maze_.open()),
        patches_(problem) {
    layout_ = walls_around(problem, CellFlags(problem.size.cells()));
    for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
      if (problem.takes_wall(cell)) patches_.flip(cell);
    }
  }

  /// A layout that is no tree has all walled in but its routes. If those are none, it gives way to one that
  /// is.
  void assign(const Layout& wanted) override {
    if (!has_moved_to(wanted) && !has_moved_to(routes_of(wanted))) has_moved_to(first_tree_);
  }

  void hold_plan(bool holds) override {
    trunk_walks_ = 0;
    if (!holds || !has_plans_) return;
    for (const Node node : maze_.tree().noted()) trunk_walks_ = std::max(trunk_walks_, maze_.walks(node));
  }

  void set_room_price(Value price) override {
    room_price_ = price;
    standing_ = charged(standing_.score, nodes());
  }
  void declare(Archive& archive) override {
    archive.field("room_price", room_price_, 0, INT64_MAX / 4 / map_.size());
    archive.field("trunk_walks", trunk_walks_);
    if (archive.is_loading()) set_room_price(room_price_);
  }

  Layout random_layout(Random& random) override {
    std::optional<Layout> tree;
    for (int tries = has_plans_ && random.percent(85) ? 3 : 0; tries > 0 && !tree; --tries)
      tree = tree_with_trunk(random);
    return tree ? *tree : random_tree_layout(problem_, map_, random).value_or(first_tree_);
  }

  bool propose(std::uint64_t ticket) override {
    Random random(scramble(ticket));
    flips_.clear();
    tunnels_.clear();
    move_ = is_vast_ && random.percent(65) ? patch_move : pick_move(moves, random);
    if (!(this->*moves[move_].draw)(random)) return false;
    return move_ != patch_move || trunk_walks_ == 0 ||
           (detour_ && (detour_->nodes <= 0 || !is_held(flips_.front())));
  }

  std::optional<Standing> evaluate(Value floor) override {
    if (!tunnels_.empty()) {
      const auto tunnel = std::ranges::find_if(tunnels_, [&](const Digger::Tunnel& one) {
        return one.meets == no_cell ||
               charged(maze_.estimate(flips_.front(), mouth_, one.meets, digger_.way_through(one)),
                       nodes_with(one))
                       .value >= floor;
      });
      if (tunnel == tunnels_.end()) return std::nullopt;
      digger_.list_walls(*tunnel, flips_);
    } else if (detour_ && (detour_->nodes != 0 || detour_->weight != 0)) {
      const Score gain = maze_.walks(flips_.front()) * detour_->weight;
      if (standing_.value + charged(gain, detour_->nodes).value < floor) return std::nullopt;
    }
    const Score score = maze_.try_out(flips_);
    if (score == blocked || !maze_.trial_keeps_teleports()) return std::nullopt;
    if (score * value_per_step < floor) return std::nullopt;
    return charged(score, maze_.prune_trial()).if_at_least(floor);
  }

  void apply(const Standing& outcome) override {
    maze_.keep_trial(flips_);
    for (const Cell cell : flips_) {
      layout_.walls[cell] ^= 1;
      patches_.flip(cell);
    }
    standing_ = outcome;
  }

  /// What a cell scores, over all the times that the walker passes it.
  double melting_point() override {
    const auto weight = static_cast<double>(maze_.tree().length() >> step_bits) / 2;
    return map_.mean_weight * std::max(1.0, static_cast<double>(standing_.score) / std::max(weight, 1.0));
  }

 private:
  static constexpr int most_tunnels = 8;

  /// What a patch adds to one corridor, if it changes nothing else.
  struct Growth {
    int nodes = 0;
    Score weight = 0;
  };

  bool has_moved_to(const Layout& wanted) {
    flips_.clear();
    for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
      if (wanted.walls[cell] != layout().walls[cell]) flips_.push_back(cell);
    }
    const Score score = maze_.try_out(flips_);
    if (score != blocked) apply(charged(score, maze_.prune_trial()));
    return score != blocked;
  }

  /// Legs that tie may go different ways, so all take those of one flood.
  Layout routes_of(const Layout& layout) {
    scorer_->assign(layout);
    CellFlags is_needed(problem_.size.cells());
    for (const Cell cell : scorer_->trail().cells) is_needed[cell] = 1;
    FlowField field(problem_, walls_around(problem_, is_needed));
    field.flood({map_.root});
    std::ranges::fill(is_needed, 0);
    for (const Cells& terminal : map_.terminals) {
      for (const Cell end : terminal) {
        for (const Cell cell : field.reaches(end) ? field.way_back(end) : Cells()) is_needed[cell] = 1;
      }
    }
    return walls_around(problem_, is_needed);
  }

  std::optional<Layout> tree_with_trunk(Random& random) const {
    const std::optional<Layout> trunk = trunk_layout(problem_, INT32_MAX, random);
    if (!trunk) return std::nullopt;
    Problem walled = problem_;
    for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
      if (trunk->walls[cell]) walled.terrain[cell] = Terrain::rock;
    }
    std::optional<Layout> tree = random_tree_layout(walled, NodeMap(walled), random);
    for (Cell cell = 0; tree && cell < problem_.size.cells(); ++cell) tree->walls[cell] |= trunk->walls[cell];
    return tree;
  }

  int nodes() const { return steps_of(maze_.tree().length()); }
  Standing charged(Score score, int nodes) const {
    return {score, score * value_per_step - nodes * room_price_};
  }

  /// About the nodes once the tunnel is dug, and the cut corridor is walled in as far as it leads nowhere.
  int nodes_with(const Digger::Tunnel& tunnel) const {
    const Tree& tree = maze_.tree();
    auto [top, bottom] = cut_depths_;
    for (const Node node : {mouth_, tunnel.meets}) {
      if (tree.is_below(flips_.front(), node)) top = std::max(top, steps_of(tree.depth(node)));
      if (tree.is_below(node, flips_.front())) bottom = std::min(bottom, steps_of(tree.depth(node)));
    }
    return nodes() + tunnel.length - (bottom - top - 1);
  }

  /// The tree's own order depends on its history, so nodes are drawn from the map.
  Node any_node(Random& random) const {
    for (;;) {
      Node node = map_.solid;
      for (int tries = 0; tries < 3; ++tries) {
        const Node other = random.below(map_.solid);
        node = maze_.open().has(other) ? other : node;
      }
      if (map_.takes_wall[node] != 0 || maze_.tree().has(node)) return node;
    }
  }

  /// Cuts a stretch out of a corridor, and wanders from one end until it is beside the other.
  bool wander(Random& random) {
    const Node cut = any_node(random);
    if (!is_corridor(cut)) return false;
    std::array<Node, 2> ends = cut_stretch(cut, random);
    if (random.percent(50)) std::swap(ends[0], ends[1]);
    const auto closed = static_cast<int>(flips_.size());
    maze_.flip(flips_);
    const OpenNodes& open = maze_.open();
    Node tip = ends[0];
    for (int steps = closed + (is_vast_ ? 24 : 8);
         steps > 0 && tip != no_cell && (tip == ends[0] || open.degree(tip) == 1); --steps) {
      int ways = 0;
      const Node from = std::exchange(tip, no_cell);
      for (const Node next : map_.sides[from]) {
        const bool is_clear =
            open.degree(next) == 1 || (open.degree(next) == 2 && open.beyond(next, from) == ends[1]);
        if (map_.takes_wall[next] != 0 && !open.has(next) && is_clear && random.below(++ways) == 0)
          tip = next;
      }
      if (tip != no_cell) maze_.flip({&flips_.emplace_back(tip), 1});
    }
    const bool has_met = tip != no_cell && open.degree(tip) == 2;
    maze_.flip(flips_);
    detour_ = growth_after(closed);
    return has_met && !std::is_permutation(flips_.begin(), flips_.begin() + closed, flips_.begin() + closed,
                                           flips_.end());
  }

  bool rewire_patch(Random& random) {
    if (!has_patches_) return wander(random);
    Rewiring rewiring;
    if (!patches_.draw_anywhere(false, random, rewiring) || rewiring.opened == 0) return false;
    for (const Patch cells : {rewiring.closed, rewiring.opened}) {
      for (Patch rest = cells; rest != 0; rest &= rest - 1) flips_.push_back(patches_.first_cell(rest));
    }
    detour_ = rewiring.is_detour ? std::optional(growth_after(cell_count(rewiring.closed))) : std::nullopt;
    return true;
  }

  /// So many flips close a node, and the rest open one.
  Growth growth_after(int closed) const {
    Growth growth = {static_cast<int>(flips_.size()) - 2 * closed};
    for (const Node node : flips_) growth.weight += closed-- > 0 ? -map_.weight(node) : map_.weight(node);
    return growth;
  }

  bool is_held(Node node) const { return trunk_walks_ > 0 && maze_.walks(node) < trunk_walks_; }
  bool is_corridor(Node node) const { return map_.takes_wall[node] != 0 && maze_.open().degree(node) == 2; }

  /// Takes a stretch of corridor around `cut` into the flips, and returns the nodes at its two ends.
  std::array<Node, 2> cut_stretch(Node cut, Random& random) {
    Node side = no_cell;
    for (const Node next : map_.sides[cut]) side = maze_.open().has(next) ? next : side;
    std::array ends = {side, maze_.open().beyond(cut, side)};
    flips_.push_back(cut);
    for (Node& end : ends) {
      Node from = cut;
      for (int more = random.below(4); more > 0 && is_corridor(end); --more) {
        flips_.push_back(end);
        end = maze_.open().beyond(end, std::exchange(from, end));
      }
    }
    return ends;
  }

  /// Mostly a few steps from the cut.
  Node pick_mouth(Node end, Random& random) const {
    if (random.percent(13)) return any_node(random);
    for (int steps = random.below(6); steps > 0; --steps) {
      const Node next = random.pick(map_.sides[end]);
      if (maze_.open().has(next)) end = next;
    }
    return end;
  }

  bool cut_and_explore(Random& random) {
    const Node cut = any_node(random);
    if (!is_corridor(cut) || is_held(cut)) return false;
    const std::array<Node, 2> ends = cut_stretch(cut, random);
    maze_.flip(flips_);
    mouth_ = pick_mouth(random.pick(ends), random);
    if (maze_.open().has(mouth_)) pick_tunnels(ends, random);
    maze_.flip(flips_);
    if (room_price_ > 0 && !tunnels_.empty()) cut_depths_ = maze_.tree().corridor_depths(cut);
    return !tunnels_.empty();
  }

  void pick_tunnels(std::array<Node, 2> ends, Random& random) {
    std::vector<Digger::Tunnel>& found = digger_.explore(maze_.tree(), mouth_, random.between(2, 60), random);
    for (; !found.empty() && tunnels_.size() < most_tunnels; found.pop_back()) {
      std::swap(found[random.below(static_cast<int>(found.size()))], found.back());
      if (is_worth_trying(found.back(), ends)) tunnels_.push_back(found.back());
    }
  }

  bool is_worth_trying(const Digger::Tunnel& tunnel, std::array<Node, 2> ends) const {
    // Another cell of the same terminal can stand in for one that is cut off.
    const int terminal = map_.terminal_of[tunnel.last];
    if (tunnel.meets == no_cell)
      return terminal == map_.terminal_of[ends[0]] || terminal == map_.terminal_of[ends[1]];
    const Tree& tree = maze_.tree();
    const Node cut = flips_.front();
    if (tree.is_below(mouth_, cut) == tree.is_below(tunnel.meets, cut)) return false;
    const bool digs_the_stretch_again = std::minmax(mouth_, tunnel.meets) == std::minmax(ends[0], ends[1]);
    return !digs_the_stretch_again || tunnel.length > std::ssize(flips_);
  }

  static constexpr std::array<Move<TreeLandscape>, 2> moves = {
      {{"tunnel", 60, &TreeLandscape::cut_and_explore}, {"patch", 40, &TreeLandscape::rewire_patch}}};

  static constexpr int patch_move = 1;

  /// To fill so much room takes far longer than to find a plan.
  bool is_vast_ = problem_.size.cells() > 10'000;
  bool has_patches_ =
      !traits_of(problem_).has_any({Trait::board, Trait::diagonals});  // which are for the square grid
  /// With few legs, tunnels soon find a trunk by themselves.
  bool has_plans_ = problem_.legs() > 3 && !traits_of(problem_).has_any({Trait::any_order, Trait::teleports});
  Value room_price_ = 0;
  int trunk_walks_ = 0;  // 0 unless the plan is held
  Layout first_tree_;
  NodeMap map_;
  TreeMaze maze_;
  Digger digger_;
  PatchMoves patches_;

  // The proposal. A cell may be flipped twice.
  std::vector<Cell> flips_;
  Node mouth_ = no_cell;
  std::array<int, 2> cut_depths_{};
  std::vector<Digger::Tunnel> tunnels_;  // the first that promises enough is dug
  std::optional<Growth> detour_;
};

}  // namespace

std::unique_ptr<Landscape> make_tree_landscape(const Problem& problem) {
  if (!is_corridor_map(problem) || !std::ranges::all_of(problem.lanes, has_plain_groups)) return nullptr;
  Random random(0);
  NodeMap map(problem);
  std::optional<Layout> first_tree = random_tree_layout(problem, map, random);
  return first_tree ? std::make_unique<TreeLandscape>(problem, std::move(map), std::move(*first_tree))
                    : nullptr;
}

}  // namespace longmaze
