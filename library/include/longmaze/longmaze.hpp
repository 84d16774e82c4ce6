// The longmaze library: read, score, search, prove and write. Link with longmaze::longmaze.
//
// Bad input throws std::invalid_argument. A failed write, or too low a memory limit, throws
// std::runtime_error.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace longmaze {

struct SearchOptions {
  std::optional<double> seconds;  // with neither this nor `evaluations`, 10
  std::optional<std::int64_t> evaluations;
  std::optional<int> target;
  std::string strategy = "auto";
  std::vector<std::string> settings;  // each "KEY=VALUE"
  std::optional<std::int64_t> seed;
  int workers = 0;  // 0: one for each thread
  int threads = 0;  // 0: all cores
};

struct ProveOptions {
  bool count = false;
  std::int64_t memory = 0;  // in bytes; 0: half of the machine's
  int threads = 0;
};

struct Solution;

/// A problem with one layout. It is immutable and cheap to copy.
class Puzzle {
 public:
  /// An empty box.
  static Puzzle box(int width, int height);

  /// A file in any format that the program reads, or a Pathery code.
  static Puzzle read(const std::string& source);

  /// The content of such a file.
  static Puzzle parse(const std::string& text);

  Puzzle with_wall_budget(int walls) const;
  Puzzle with_diagonals(bool corner_cutting = true) const;

  /// None if the layout is blocked or illegal.
  std::optional<int> score() const;

  /// The rows, in the text legend.
  std::vector<std::string> grid() const;

  /// Searches for a better layout, starting from this one's walls.
  Solution search(const SearchOptions& options = {}) const;

  /// Finds the optimum of a box with 4 moves, which may have rocks, a start and a goal.
  Solution prove(const ProveOptions& options = {}) const;

  /// The ending picks the format: .svg, .png, .html, .txt, .csv, .json or .tmj.
  void write(const std::string& path) const;

 private:
  struct Content;
  explicit Puzzle(Content content);

  std::shared_ptr<const Content> content_;
};

struct Solution {
  Puzzle best;
  std::optional<int> score;
  std::optional<int> upper_bound;
  bool proven = false;
  std::int64_t evaluations = 0;
  std::optional<std::uint64_t> count;  // of optimal snakes, if a proof was asked for it
};

}  // namespace longmaze
