#include "search/run/settings.hpp"

#include <algorithm>
#include <random>

#include "core/score/solvable.hpp"
#include "core/support/error.hpp"
#include "core/support/quantities.hpp"

namespace longmaze {
void require_searchable(const Problem& problem) {
  if (problem.grid != Grid::graph &&
      std::max(problem.size.width, problem.size.height) > largest_search_side) {
    throw InputError("the board is {0}, but a search takes at most {1}x{1}", format_size(problem.size),
                     largest_search_side);
  }
  require_solvable(problem);
}

std::int64_t draw_seed() { return std::random_device()(); }

}  // namespace longmaze
