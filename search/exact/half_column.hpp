// The relaxed sweep through the upper or lower half of a column.
//
// The relaxation forgets where strands lead, so a plug is just vacant, barred or a link, and closed rings are
// allowed unless they are 2x2 blocks. A half's plugs, read as base-3 digits from its first row, are its word.
#pragma once

#include <vector>

#include "search/exact/min_plus_kernel.hpp"

namespace longmaze {

/// The plug between two rows. A link whose cell also links to the right is told apart, to catch 2x2 blocks.
enum class Carry : std::uint8_t { under_wall, closed, link, corner };

struct HalfState {
  int word = 0;  // negative for a state that only pads a list
  Carry carry = Carry::under_wall;
  int ends = 0;
};

/// The words that can stand between two columns, in classes.
class HalfWords {
 public:
  struct Rank {
    int word_class = -1;  // negative if the word cannot occur
    int index = 0;
  };

  /// A class is the parity of the links, plus twice the last plug if `by_last_plug`.
  HalfWords(int rows, bool by_last_plug);

  int rows() const { return rows_; }
  int classes() const { return static_cast<int>(members_.size()); }
  Rank rank(int word) const { return ranks_[word]; }

  /// A class's words, padded with -1 to whole tiles.
  const std::vector<int>& members(int word_class) const { return members_[word_class]; }

 private:
  int rows_;
  std::vector<Rank> ranks_;
  std::vector<std::vector<int>> members_;
};

/// The choices through a half, cell by cell, from some states before it to the states that they lead to.
struct HalfProgram {
  HalfProgram(std::vector<HalfState> states, int rows, bool has_last_row);

  std::vector<std::vector<Edge>> edges;  // by row
  std::vector<HalfState> last_states;
  std::size_t most_states = 0;
};

}  // namespace longmaze
