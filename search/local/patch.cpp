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

Patch random_cell(Patch cells, Random& random) {
  for (int skip = random.below(cell_count(cells)); skip > 0; --skip) cells &= cells - 1;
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
  const int forks_before = cell_count(before.forks);
  const int ends_before = ends_move ? cell_count(before.ends) : 0;
  Patch now = open ^ first;
  for (int flips = 1;; ++flips) {
    const PatchShape shape(now);
    const Patch flipped = now ^ open;
    const Patch loose_ends = ends_move ? shape.ends : shape.ends & ~before.ends & movable;
    const int extra_ends = cell_count(loose_ends) - ends_before;
    Patch cures = 0;
    if ((shape.forks & ~before.forks) != 0 && (forks_before == 0 || cell_count(shape.forks) > forks_before)) {
      const Patch forks = shape.forks & ~before.forks;
      const Patch fork = forks & -forks;
      cures = (fork | beside(fork)) & now;
    } else if (extra_ends > 0) {
      const Patch end = random_cell(loose_ends, random);
      cures = end | (beside(end) & ~now);
    } else if (extra_ends < 0) {
      cures = now;  // the ends have met in a ring, which a wall anywhere opens again
    } else {
      result = {now & ~open, open & ~now, shape.ends, shape.ends & ~before.ends};
      result.is_detour = shape.ends == before.ends && shape.forks == before.forks &&
                         joins_the_same_two_cells(result, open & now, movable);
      return true;
    }
    cures &= movable & patch_core & ~flipped;
    if (cures == 0 || flips == most_patch_flips) return false;
    now ^= random_cell(cures, random);
  }
}

PatchMoves::PatchMoves(const Problem& problem) : size_(problem.size), open_(size_), movable_(size_) {
  for (Cell cell = 0; cell < size_.cells(); ++cell) {
    if (!problem.is_rock(cell)) flip(cell);
    if (problem.takes_wall(cell)) movable_.flip(size_.row(cell), size_.column(cell));
  }
}

}  // namespace longmaze
