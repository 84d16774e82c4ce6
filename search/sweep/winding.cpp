#include "search/sweep/winding.hpp"

#include <algorithm>
#include <utility>

#include "core/model/graph.hpp"
#include "core/model/towers.hpp"
#include "core/score/flow_field.hpp"

namespace longmaze {
namespace {

class Winder {
 public:
  Winder(const Problem& problem, Random& random)
      : problem_(problem),
        random_(random),
        catalogue_(problem),
        ways_(corridor_graph(problem)),
        stock_(problem),
        layout_(no_walls(problem)),
        is_free_(open_cells(problem, layout_)),
        place_on_line_(problem.size.cells(), none),
        parents_(problem.size.cells(), no_cell),
        contact_worth_(random.pick(std::array{0, 2, 8, 40})),
        noise_(random.pick(std::array{1, 1, 3, 12})) {
    if (problem.has_plain_walls() && problem.budget_binds() && random.percent(60)) stripe_ = random.below(3);
  }

  Layout wind() {
    Cells starts = problem_.starts();
    Cells goals = problem_.goals();
    rank_cells(starts, goals);
    if (problem_.has_free_start()) layout_.start = starts.front();
    line_ = {goals.front()};
    place_on_line_[goals.front()] = 0;
    for (const Cell start : starts) is_free_[start] = 0;
    for (const Cell start : starts) give_to_walker(start);
    if (!has_way({}, INT32_MAX)) return layout_;
    while (!border_.empty() && is_free_[line_.front()] && has_stock()) {
      const Cell cell = next_cell();
      if (stripe_ && (ranks_[cell] / 8 - *stripe_) % 3 != 0) {
        give_to_walker(cell);
        continue;
      }
      if (!has_way({&cell, 1}, most_searched)) {
        give_up_pockets();
      } else if (cover(cell)) {
        continue;
      }
      give_to_walker(cell);
    }
    std::ranges::sort(built_);
    for (const Tower& tower : built_) layout_.build(tower);
    return layout_;
  }

 private:
  static constexpr int none = INT32_MAX;
  static constexpr int most_searched = 3000;

  /// Ranks fall towards the goal, by about 8 for each step. Picks the ends that the problem leaves free.
  void rank_cells(Cells& starts, Cells& goals) {
    const Board& board = catalogue_.board();
    FlowField field(problem_, layout_);
    Cell anywhere = random_.below(problem_.size.cells());
    while (!field.is_open(anywhere)) anywhere = (anywhere + 1) % problem_.size.cells();
    field.flood(!goals.empty() ? goals : !starts.empty() ? starts : Cells{anywhere});
    const Cell far = field.farthest();
    if (goals.empty()) field.flood(goals = {far});
    if (starts.empty()) starts = {field.farthest()};
    const Point ahead = board.centre(goals.front()) - board.centre(starts.front());
    Point slope = {1.0 * random_.between(-2, 2), 1.0 * random_.between(-2, 2)};
    if (stripe_) slope = {slope.x < 0 ? -1.0 : 1.0, slope.y < 0 ? -1.0 : 1.0};
    if (slope.x * ahead.x + slope.y * ahead.y > 0) slope = slope * -1;
    const double steepness = std::max(std::abs(slope.x), std::abs(slope.y));
    const bool follows_the_goal = steepness == 0 || board.ring().empty() || random_.percent(20);
    const auto unit = static_cast<double>(problem_.unit());
    for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
      const Point centre = board.centre(cell);
      const Cell room = board.is_place(cell) || ways_[cell].empty() ? cell : ways_[cell].front();
      ranks_.push_back(static_cast<int>(follows_the_goal
                                            ? 8 * static_cast<double>(field.distance(room)) / unit
                                            : 8 * (slope.x * centre.x + slope.y * centre.y) / steepness));
    }
  }

  /// Stripes are built in the order in which the walker meets them, so that the gap is the farthest cell.
  Cell next_cell() const {
    return stripe_ ? border_.front() : std::ranges::min(border_, [&](Cell one, Cell other) {
      return ranks_[one] != ranks_[other] ? ranks_[one] < ranks_[other]
                                          : room_behind(one) < room_behind(other);
    });
  }

  /// Of two cells that are equally near, the walker keeps the one that leads back, or a slanting front would
  /// run off along the edge.
  int room_behind(Cell cell) const {
    int room = 0;
    for (const Cell next : ways_[cell]) room += is_free_[next] && ranks_[next] > ranks_[cell] ? 4 : 1;
    return room;
  }

  bool has_stock() const {
    return std::ranges::any_of(catalogue_.pieces(),
                               [&](const Piece& piece) { return stock_.left(piece.entry) > 0; });
  }

  void cut_line(int length) {
    for (; std::ssize(line_) > std::max(length, 1); line_.pop_back()) place_on_line_[line_.back()] = none;
  }

  void take(Cell cell) {
    is_free_[cell] = 0;
    std::erase(border_, cell);
    cut_line(place_on_line_[cell]);
  }

  void give_to_walker(Cell cell) {
    take(cell);
    for (const Cell next : ways_[cell]) {
      if (is_free_[next] && std::ranges::count(border_, next) == 0) border_.push_back(next);
    }
  }

  /// After a search that has found no way, all that it met is of no use.
  void give_up_pockets() {
    if (std::ssize(queue_) > most_searched) return;
    for (const Cell cell : queue_) take(cell);
  }

  /// Whether the goal can be reached from the border without those cells. A line to it is kept, so that the
  /// search need only get round them.
  bool has_way(std::span<const Cell> without, int most_cells) {
    int intact = static_cast<int>(line_.size());
    for (const Cell cell : without) {
      parents_[cell] = cell;
      intact = std::min(intact, place_on_line_[cell]);
    }
    queue_.clear();
    for (const Cell cell : border_) {
      if (parents_[cell] == no_cell) parents_[queue_.emplace_back(cell)] = cell;
    }
    Cell met = no_cell;
    for (std::size_t head = 0; head < queue_.size() && std::ssize(queue_) <= most_cells && met == no_cell;
         ++head) {
      if (place_on_line_[queue_[head]] < intact) met = queue_[head];
      for (const Cell next : ways_[queue_[head]]) {
        if (is_free_[next] && parents_[next] == no_cell) parents_[queue_.emplace_back(next)] = queue_[head];
      }
    }
    if (met != no_cell) cut_line(place_on_line_[met] + 1);
    for (Cell cell = met; cell != no_cell && parents_[cell] != cell; line_.push_back(cell))
      place_on_line_[cell = parents_[cell]] = static_cast<int>(line_.size());
    for (const Cell cell : queue_) parents_[cell] = no_cell;
    for (const Cell cell : without) parents_[cell] = no_cell;
    return met != no_cell;
  }

  /// Pieces that keep to the far side and touch much are best. One that covers the way on is worst.
  int worth_of(const Tower& tower, Cell cell) {
    int worth = 0;
    for (const Cell part : tower.cells) {
      worth += ranks_[part] - ranks_[cell] - 4;
      for (const Cell next : ways_[part]) worth -= is_free_[next] ? contact_worth_ : 0;
      if (ranks_[part] > ranks_[cell] && std::ranges::count(border_, part) > 0) worth -= 100;
    }
    return worth + random_.below(noise_) -
           (problem_.gold ? 50 * std::min(problem_.entries[tower.entry].price, 1000) : 0);
  }

  bool cover(Cell cell) {
    covers_.clear();
    catalogue_.for_each_cover(cell, tower_, [&] {
      if (stock_.left(tower_.entry) > 0 &&
          std::ranges::all_of(tower_.cells, [&](Cell part) { return is_free_[part] != 0; }))
        covers_.emplace_back(worth_of(tower_, cell), tower_);
    });
    std::ranges::sort(covers_, std::greater());
    const auto chosen = std::ranges::find_if(
        covers_, [&](const auto& one) { return has_way(one.second.cells, most_searched); });
    if (chosen == covers_.end()) return false;
    for (const Cell part : chosen->second.cells) take(part);
    stock_.take(chosen->second.entry);
    built_.push_back(chosen->second);
    return true;
  }

  const Problem& problem_;
  Random& random_;
  TowerCatalogue catalogue_;
  NodeLists<Node> ways_;
  Stock stock_;
  Layout layout_;
  std::vector<Tower> built_;
  CellFlags is_free_;  // neither solid nor the walker's
  std::vector<int> ranks_;
  Cells border_;  // the free cells beside the walker's
  Cells line_;    // from the goal to the border
  std::vector<int> place_on_line_;
  Cells parents_;
  Cells queue_;
  int contact_worth_;
  int noise_;
  std::optional<int> stripe_;  // walls stand only at this and every third step of the ranks
  std::vector<std::pair<int, Tower>> covers_;
  Tower tower_;
};

}  // namespace

Layout wound_layout(const Problem& problem, Random& random) { return Winder(problem, random).wind(); }

}  // namespace longmaze
