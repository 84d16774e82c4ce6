#include "search/generate/generate.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

#include "core/score/reference.hpp"
#include "core/support/error.hpp"
#include "core/support/installed.hpp"
#include "search/cuts/scope.hpp"
#include "search/generate/shaper.hpp"
#include "search/records/record_book.hpp"
#include "search/run/driver.hpp"
#include "search/support/stopwatch.hpp"
#include "search/sweep/bounds.hpp"

namespace longmaze {
namespace {

using WallBits = std::vector<std::uint64_t>;

WallBits wall_bits(const CellFlags& walls) {
  WallBits bits((walls.size() + 63) / 64);
  for (std::size_t cell = 0; cell < walls.size(); ++cell)
    bits[cell / 64] |= std::uint64_t{walls[cell]} << cell % 64;
  return bits;
}

int cells_apart(const WallBits& one, const WallBits& other) {
  int count = 0;
  for (std::size_t word = 0; word < one.size(); ++word) count += std::popcount(one[word] ^ other[word]);
  return count;
}

/// What takes no search. A shortest way on any map with 4 moves is a snake in the empty box of its size.
std::optional<Score> known_bound(const Problem& problem) {
  constexpr Traits one_plain_way = {Trait::free_start, Trait::route,    Trait::budget, Trait::floor,
                                    Trait::towers,     Trait::entrance, Trait::sales};
  std::optional<Score> bound = counting_bound(problem);
  if (!traits_of(problem).within(one_plain_way)) return bound;
  const std::optional<Record> record =
      RecordBook(installed_folder("records")).find_box(empty_box(problem.size));
  return record ? tighter(bound, record->result.upper_bound) : bound;
}

void require_reachable(const Problem& problem, const Wish& wish, std::optional<Score> bound) {
  if (bound && wish.shortest > bound)
    throw InputError("length: no layout of the {} scores more than {} (proven)", describe(problem),
                     format_score(problem, *bound));
}

Wish wish_of(const Problem& problem, const GenerationPlan& plan) {
  if (!(plan.shortest >= 0 && plan.shortest <= plan.longest && plan.longest <= 1e15))
    throw InputError("length: must be from 0 to 1e15, with the shorter end first");
  if (!(plan.differ >= 0 && plan.differ <= 1))
    throw InputError("differ: must be a share from 0 to 1, such as 0.4");
  const std::int64_t most =
      std::min<std::int64_t>(most_generated_mazes, most_generated_cells / problem.size.cells());
  if (plan.count < 1 || plan.count > most)
    throw InputError("count: must be from 1 to {} on this board", most);
  require_searchable(problem);
  // Scores are shown, and so lengths are typed, to two decimals.
  const auto in_units = [&](double steps) {
    return std::min(steps * static_cast<double>(problem.unit()), 0x1p60);
  };
  const int cells = problem.grid == Grid::thin ? problem.count(Terrain::open) : problem.size.cells();
  const Wish wish = {.shortest = static_cast<Score>(std::ceil(in_units(plan.shortest - 0.005))),
                     .longest = static_cast<Score>(std::floor(in_units(plan.longest + 0.005))),
                     .difference = std::max(1, static_cast<int>(std::ceil(plan.differ * cells - 1e-9))),
                     .connected = plan.connected};
  if (wish.shortest > wish.longest)
    throw InputError("length: no score of this problem lies in that range; widen it");
  require_reachable(problem, wish, known_bound(problem));
  if (const std::optional<Score> bare = judge(problem, no_walls(problem)).score;
      bare > wish.longest && walls_only_lengthen(problem))
    throw InputError("length: the map scores {} without walls, and no wall shortens it",
                     format_score(problem, *bare));
  const TowerCatalogue catalogue(problem);
  std::int64_t largest = 0;
  for (const Piece& piece : catalogue.pieces())
    largest = std::max<std::int64_t>(largest, std::ssize(piece.shape));
  if (const auto widest =
          std::min<std::int64_t>(problem.count(Terrain::open), 2 * largest * most_towers(problem));
      plan.count > 1 && wish.difference > widest)
    throw InputError("differ: that is {} cells, but two layouts can differ in at most {}", wish.difference,
                     widest);
  return wish;
}

class Generator {
 public:
  Generator(const Problem& problem, const GenerationPlan& plan)
      : problem_(problem),
        plan_(plan),
        wish_(wish_of(problem, plan)),
        shaper_(problem, wish_),
        bare_(judged(problem, with_start(problem, no_walls(problem)))) {}

  std::vector<Scored> make_all() {
    for (std::uint64_t attempt = 0; std::ssize(mazes_) < plan_.count && may_go_on(); ++attempt) {
      Random random(derive_seed(plan_.seed, attempt));
      if (bare_.score != blocked && shaping_credit_ > 0) {
        if (shape(bare_.layout, random)) {
          ++shaping_credit_;
          continue;
        }
        if (!shaper_.is_short()) continue;
        --shaping_credit_;
      }
      if (const Scored found = searched(random); found.score != blocked) shape(found.layout, random);
    }
    return std::move(mazes_);
  }

 private:
  bool may_go_on() const {
    if (plan_.on_progress) plan_.on_progress(static_cast<int>(mazes_.size()));
    return watch_.seconds() < seconds_ &&
           evaluations_ < plan_.limits.evaluations.value_or(most_evaluations) &&
           (plan_.stop == nullptr || !plan_.stop->is_requested());
  }

  /// Goes on while it comes nearer to the wish. Returns whether that gave a new maze.
  bool shape(const Layout& first, Random& random) {
    const int stride = std::clamp(shaper_.sites(), 16, 1024);
    const int patience = std::max(100 * shaper_.sites(), 2000);
    shaper_.assign(first);
    Score least = INT64_MAX;
    for (int tries = 0, idle = 0; idle < patience; ++tries, ++idle, ++evaluations_) {
      if (tries % 16 == 0 && !may_go_on()) return false;
      shaper_.try_change(random);
      if (shaper_.fault() < least) std::tie(least, idle) = std::pair(shaper_.fault(), 0);
      // Each cell gets a few chances to change before a maze is taken.
      const bool is_ripe = shaper_.fault() == 0 && tries >= 4 * shaper_.sites();
      if (!is_ripe && !(problem_.has_free_start() && tries % stride == stride - 1)) continue;
      Scored maze = shaper_.settle();
      if (is_ripe && shaper_.fault() == 0 && take_if_new(maze)) return true;
      if (is_ripe) least = shaper_.fault();
    }
    return false;
  }

  /// Otherwise the mazes that are too like it become its rivals.
  bool take_if_new(Scored& maze) {
    const WallBits bits = wall_bits(maze.layout.walls);
    if (taken_.contains(bits)) shaper_.add_rival(maze.layout.walls);
    for (std::size_t index = 0; index < bits_.size() && wish_.difference > 1; ++index) {
      if (cells_apart(bits, *bits_[index]) < wish_.difference) shaper_.add_rival(mazes_[index].layout.walls);
    }
    if (shaper_.fault() > 0) return false;
    bits_.push_back(&*taken_.insert(bits).first);
    mazes_.push_back(std::move(maze));
    return true;
  }

  /// For a length that single changes do not reach. `auto` may also prove it out of reach, but often finds
  /// the same layout again, so it takes turns with `anneal`.
  Scored searched(Random& random) {
    Run run({.problem = problem_,
             .config = Config(searches_++ % 2 == 0 ? "auto" : "anneal"),
             .seed = static_cast<std::int64_t>(random.next() >> 1)});
    run.limits = {
        std::max(seconds_ - watch_.seconds(), 0.0),
        std::min(search_length_, plan_.limits.evaluations.value_or(most_evaluations) - evaluations_),
        in_steps(problem_, wish_.shortest)};
    if (!may_go_on()) return {};
    Driver{.stop = plan_.stop, .on_pause = [&] { may_go_on(); }}.drive(run);
    evaluations_ += run.evaluations();
    const Result result = run.counted_result();
    require_reachable(problem_, wish_, result.upper_bound);
    if (result.best.score < wish_.shortest)
      search_length_ = std::min(search_length_ + search_length_ / 2, most_evaluations);
    return result.best;
  }

  const Problem& problem_;
  const GenerationPlan& plan_;
  Stopwatch watch_;
  double seconds_ = plan_.limits.seconds.value_or(plan_.limits.evaluations ? 1e18 : 60);
  Wish wish_;
  Shaper shaper_;
  Scored bare_;
  std::vector<Scored> mazes_;
  std::set<WallBits> taken_;
  std::vector<const WallBits*> bits_;  // beside `mazes_`
  std::int64_t evaluations_ = 0;
  int shaping_credit_ = 3;  // once shaping the bare map has mostly fallen short, searches take over
  int searches_ = 0;
  std::int64_t search_length_ = 200'000;
};

}  // namespace

std::vector<Scored> generate_mazes(const Problem& problem, const GenerationPlan& plan) {
  return Generator(problem, plan).make_all();
}

}  // namespace longmaze
