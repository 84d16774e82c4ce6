#pragma once

#include <memory>
#include <span>

#include "search/exact/half_column.hpp"
#include "search/sweep/frontier.hpp"

namespace longmaze {

inline constexpr int tallest_proof = 26;
using ColumnFrontier = Frontier<4>;

/// For each relaxed state before some column: the fewest walls that the rest of the board must hold.
class WallTable {
 public:
  WallTable() = default;
  explicit WallTable(std::size_t rows);

  TileRow* rows() const { return rows_.get(); }

  int base = 0;            // added to every byte
  std::uint8_t least = 0;  // the least byte

 private:
  std::unique_ptr<TileRow, decltype(&std::free)> rows_{nullptr, std::free};
};

/// Computes wall tables backwards, from the one after a column to the one before it.
///
/// A table is a matrix of upper words by lower words. A half column changes only its own word, so the same
/// short program serves all words of the other half, 64 at a time and within the cache. Between the halves
/// the matrix is transposed. The number of links has the parity of the number of ends, and only such blocks
/// are stored.
class RelaxedSweep {
 public:
  explicit RelaxedSweep(int height);

  /// The bytes of one table, and those needed while a table is made. Cheap, and valid for any height.
  static std::pair<double, double> estimate_bytes(int height);

  std::size_t table_rows() const { return table_rows_; }

  /// After the last column both ends must be placed, and no link may be left.
  void fill_last_table(WallTable& table) const;

  int fewest_walls(const WallTable& table, const ColumnFrontier& frontier) const;

  /// Starts on a column whose cells have those needs. The tables, which may be one and the same, must
  /// stay in place until it is done.
  void begin_column(std::vector<Need> needs, const WallTable& after, WallTable& before);

  /// Does a few hundredths of a second's work on all threads. Returns false once the column is done.
  bool advance_column();

  /// The tile rows computed so far.
  std::int64_t work() const { return work_; }

 private:
  /// A matrix, stored as strips of 64 columns.
  struct Block {
    std::size_t start = 0;
    std::size_t rows = 0;
    std::size_t row_of(std::size_t row, std::size_t column) const {
      return start + column / tile_lanes * rows + row;
    }
  };

  /// One half's program, for one class of the other half's words.
  struct Pass {
    bool is_lower;
    std::size_t tiles;
    HalfProgram program;
    std::vector<Block> sources;  // for each last state, its row; no rows if it is dead
    std::vector<std::pair<Block, std::size_t>>
        results;  // for each run of first states: where to, and how many
  };

  void add_lower_pass(int upper_class);
  void add_upper_pass(int lower_class);
  std::uint8_t run_tile(const Pass& pass, std::size_t tile) const;

  HalfWords upper_;
  HalfWords lower_;
  std::array<std::array<Block, 6>, 3> table_blocks_{};                  // by ends and upper class
  std::array<std::array<std::array<Block, 4>, 6>, 3> middle_blocks_{};  // and by carry
  std::size_t table_rows_ = 0;
  std::vector<Pass> passes_;
  WallTable middle_;

  std::vector<Need> needs_;
  const WallTable* after_ = nullptr;
  WallTable* before_ = nullptr;
  std::uint8_t lowered_ = 0;  // taken off every byte, to keep them small
  std::size_t next_pass_ = 0;
  std::size_t next_tile_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace longmaze
