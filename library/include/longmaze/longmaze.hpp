// The longmaze library: read, score, search, prove and write. Link with longmaze::longmaze.
//
// Bad input throws std::invalid_argument. A failed write, or too low a memory limit, throws
// std::runtime_error.
#pragma once

#include <cstdint>
#include <functional>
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

/// A rule as the program takes it, without the dashes: {"tower", "2x2"}, {"lane", "AB"}, {"keep", ""}.
struct RuleSetting {
  std::string name;
  std::string value;
};

struct Position {
  int row = 0;
  int column = 0;
};

struct Progress {
  double seconds = 0;
  std::int64_t evaluations = 0;      // of a search
  std::optional<double> best_score;  // of a search
  std::string stage;                 // of a proof
  double share_done = 0;             // of that stage
};

/// Watches and stops one search or proof. Copies share the request to stop.
class Control {
 public:
  Control();

  /// The work soon returns with what it has. Any thread may call this, and so may `on_progress`.
  void request_stop() const;

  /// Called many times a second, one call at a time.
  std::function<void(const Progress&)> on_progress;
  std::optional<double> seconds;  // a time limit for a proof

 private:
  friend class Puzzle;
  struct Token;
  std::shared_ptr<Token> token_;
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
  /// The same under rules. A map whose characters a lane or a cost names needs them to be read at all.
  static Puzzle read(const std::string& source, const std::vector<RuleSetting>& rules);
  static Puzzle parse(const std::string& text, const std::vector<RuleSetting>& rules);

  Puzzle with_wall_budget(int walls) const;
  Puzzle with_diagonals(bool corner_cutting = true) const;

  Puzzle with_rules(const std::vector<RuleSetting>& rules) const;

  /// None if the layout is blocked or illegal. Where costs are not whole, it is rounded.
  std::optional<int> score() const;
  std::optional<double> exact_score() const;
  /// Why the layout has no score; empty if it has one.
  std::string failure() const;
  /// Each lane's score, and the cells that its walker passes. Lanes from a blocked one on are left out.
  std::vector<double> lane_scores() const;
  std::vector<std::vector<Position>> routes() const;
  /// The cells of each tower, but for those that were kept.
  std::vector<std::vector<Position>> towers() const;

  /// The rows, in the text legend.
  std::vector<std::string> grid() const;

  /// Searches for a better layout, starting from this one's walls.
  Solution search(const SearchOptions& options = {}) const;

  Solution search(const SearchOptions& options, const Control& control) const;
  /// Finds the optimum, with proof. If it is stopped first, the solution is the best so far and not `proven`.
  Solution prove(const ProveOptions& options = {}) const;
  Solution prove(const ProveOptions& options, const Control& control) const;

  /// The ending picks the format: .svg, .png, .pdf, .html, .txt, .csv, .json or .tmj.
  void write(const std::string& path) const;

 private:
  struct Content;
  explicit Puzzle(Content content);

  std::shared_ptr<const Content> content_;
};

struct Solution {
  Puzzle best;
  std::optional<int> score;        // rounded; `best.exact_score()` is not
  std::optional<int> upper_bound;  // rounded up
  bool proven = false;
  std::int64_t evaluations = 0;
  std::optional<std::uint64_t> count;  // of optimal snakes, if a proof was asked for it
};

}  // namespace longmaze
