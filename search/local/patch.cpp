#include "search/local/patch.hpp"

namespace longmaze {
namespace {

/// Nine flips cannot hide a ring of eight beside a detour, which `is_detour` relies on.
constexpr int most_patch_flips = 9;

constexpr Patch beside(Patch cells) { return cells << 1 | cells >> 1 | cells << 8 | cells >> 8; }

/// The zone's open cells that are no plain corridor.
struct PatchShape {
  Patch ends;   // at most one open neighbour
  Patch forks;  // at least three

  explicit constexpr PatchShape(Patch open) {
    const Patch west = open << 1, east = open >> 1, north = open << 8, south = open >> 8;
    const Patch both_across = west & east, any_across = west | east;
    const Patch both_along = north & south, any_along = north | south;
    ends = open & patch_zone & ~(both_across | both_along | (any_across & any_along));
    forks = open & patch_zone & ((both_across & any_along) | (both_along & any_across));
  }
};

/// Those of the cells that are also `wanted`, or all if none is.
constexpr Patch preferring(Patch wanted, Patch cells) {
  return (cells & wanted) != 0 ? cells & wanted : cells;
}

/// Nearly uniform, and without a loop: three random masks thin the cells out.
inline Patch random_cell(Patch cells, Random& random) {
  const Patch sieve = random.next();
  cells = preferring(sieve, preferring(std::rotr(sieve, 21), preferring(std::rotr(sieve, 43), cells)));
  return cells & -cells;
}

int contacts(Patch cells, Patch others) {
  return cell_count(cells << 1 & others) + cell_count(cells >> 1 & others) + cell_count(cells << 8 & others) +
         cell_count(cells >> 8 & others);
}

bool joins_the_same_two_cells(const Rewiring& rewiring, Patch kept, Patch movable) {
  const Patch opened = rewiring.opened;
  const Patch joints = beside(opened) & kept;
  const bool has_block = (opened & opened >> 1 & opened >> 8 & opened >> 9) != 0;
  return joints == (beside(rewiring.closed) & kept) && (joints & ~movable) == 0 && !has_block &&
         contacts(opened, kept) == 2 && contacts(rewiring.closed, kept) == 2;
}

}  // namespace

bool rewire(Patch open, Patch movable, Patch first, bool ends_move, Random& random, Rewiring& result) {
  const PatchShape before(open);
  const int ends_before = ends_move ? cell_count(before.ends) : 0;
  Patch now = open;
  Patch unflipped = movable & patch_core;
  int growth = 0;
  // Now and then any cure will do, or a snake could be trapped on a tiny board.
  const Patch any = random.percent(8) ? ~Patch{0} : 0;
  Patch cure = first;
  for (int flips = 1; true; ++flips) {
    growth += (cure & now) != 0 ? -1 : 1;
    now ^= cure;
    unflipped ^= cure;
    const PatchShape shape(now);
    const Patch forks = shape.forks & ~before.forks;
    Patch cures = 0;
    if (forks != 0 && (before.forks == 0 || cell_count(shape.forks) > cell_count(before.forks))) {
      const Patch fork = forks & -forks;
      cures = preferring(beside(fork) | any, (fork | beside(fork)) & now & unflipped);
    } else {
      const Patch loose_ends = ends_move ? shape.ends : shape.ends & ~before.ends & movable;
      const int extra_ends = cell_count(loose_ends) - ends_before;
      if (extra_ends == 0) {
        result = {now & ~open, open & ~now, shape.ends, shape.ends & ~before.ends};
        result.is_detour = shape.ends == before.ends && shape.forks == before.forks &&
                           joins_the_same_two_cells(result, open & now, movable);
        return true;
      }
      if (extra_ends > 0) {
        // It digs on where that makes no fork, and draws back only if the corridor has grown.
        const Patch end = random_cell(preferring(~before.ends | any, loose_ends), random);
        const Patch digs = preferring(~beside(now & ~shape.ends) | any, beside(end) & ~now & unflipped);
        cures = digs | ((growth > 0 || digs == 0 ? end : end & any) & unflipped);
      } else {
        cures = now & unflipped;  // the ends have met in a ring, which a wall anywhere opens again
      }
    }
    if (cures == 0 || flips == most_patch_flips) return false;
    cure = random_cell(cures, random);
  }
}

PatchMoves::PatchMoves(const Problem& problem) : size_(problem.size), open_(size_), movable_(size_) {
  for (Cell cell = 0; cell < size_.cells(); ++cell) {
    if (!problem.is_rock(cell)) flip(cell);
    if (problem.takes_wall(cell)) movable_.flip(size_.row(cell), size_.column(cell));
  }
}

}  // namespace longmaze
