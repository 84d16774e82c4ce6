// The longmaze library: read, score, search, prove, study and write. Link with longmaze::longmaze.
//
// Bad input throws std::invalid_argument. A failed write, or too low a memory limit, throws
// std::runtime_error. Scores are in steps. Arrays of cells are in reading order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace longmaze {

/// A rule as the program takes it, without the dashes: {"tower", "2x2"}, {"lane", "AB"}, {"keep", ""}.
struct RuleSetting {
  std::string name;
  std::string value;
};
using RuleSettings = std::vector<RuleSetting>;

struct RuleDescription {
  std::string name;
  std::string value;  // how it is written; empty for a switch
  std::string help;
  bool repeats = false;
};

std::vector<RuleDescription> known_rules();
std::string version();

struct SearchOptions {
  std::optional<double> seconds;  // with neither this nor `evaluations`, 10
  std::optional<std::int64_t> evaluations;
  std::optional<double> target;
  std::string strategy = "auto";
  std::vector<std::string> settings;  // each "KEY=VALUE"
  std::optional<std::int64_t> seed;
  int workers = 0;     // 0: one for each thread
  int threads = 0;     // 0: all cores
  std::string out;     // the run's file, or a curve's folder, to be saved as the work goes; empty: none
  bool force = false;  // replace what is there
};

/// With no limit a run finishes its stored budget. With one, it runs that much more.
struct ResumeOptions {
  std::optional<double> seconds;
  std::optional<std::int64_t> evaluations;
  std::optional<double> target;
  int threads = 0;
};

struct ProveOptions {
  bool count = false;
  std::int64_t memory = 0;  // in bytes; 0: half of the machine's
  int threads = 0;
  std::string checkpoint;  // a file in which unfinished work is kept, and found again
};

struct OrderOptions {
  std::string per_round = "5";  // towers, as "5,3,8", or gold, as "100g,50g"; the last repeats
  std::optional<double> seconds;
  std::optional<std::int64_t> evaluations;
  std::int64_t seed = 0;
  std::string out;  // a picture, a page, .txt, .csv or .json, beside which unfinished work is kept
};

struct GenerateOptions {
  double shortest = 0;
  double longest = 0;
  int count = 1;
  double differ = 0;       // the least share of all cells in which any two differ
  bool connected = false;  // all open cells form one region
  std::optional<std::int64_t> seed;
  std::optional<double> seconds;  // with neither this nor `evaluations`, 60
  std::optional<std::int64_t> evaluations;
};

struct Position {
  int row = 0;
  int column = 0;
};

struct Progress {
  double seconds = 0;
  std::int64_t evaluations = 0;      // of a search
  std::optional<double> best_score;  // of a search
  std::string stage;                 // of all other work
  double share_done = 0;             // of that stage
};

/// Watches and stops one long call. Copies share the request to stop.
class Control {
 public:
  Control();

  /// The work soon returns with what it has. Any thread may call this, and so may `on_progress`.
  void request_stop() const;

  /// Called many times a second, one call at a time.
  std::function<void(const Progress&)> on_progress;
  /// Tells of checkpoints, and warns if one cannot be written.
  std::function<void(const std::string&)> on_note;
  std::optional<double> seconds;  // a time limit for a proof

 private:
  friend struct Inside;
  struct Token;
  std::shared_ptr<Token> token_;
};

struct Solution;
struct BuildRound;

/// A problem with one layout. It is immutable and cheap to copy.
class Puzzle {
 public:
  /// An empty box.
  static Puzzle box(int width, int height, const RuleSettings& rules = {});
  /// A file in any format that the program reads, a ready problem's name, or a Pathery code. A map whose
  /// characters a lane or a cost names needs those rules to be read at all. `reading` answers the reader's
  /// questions, as the program's options do: {"legend", "X=rock"}, {"lines", "3-12"}, {"part", "2"}.
  static Puzzle read(const std::string& source, const RuleSettings& rules = {},
                     const RuleSettings& reading = {});
  /// The content of such a file.
  static Puzzle parse(const std::string& text, const RuleSettings& rules = {},
                      const RuleSettings& reading = {});
  /// Rows as `grid` gives them. Nothing is guessed.
  static Puzzle from_rows(const std::vector<std::string>& rows, const RuleSettings& rules = {});

  Puzzle with_rules(const RuleSettings& rules) const;
  Puzzle with_wall_budget(int walls) const;
  /// The same problem with another layout: a byte for each cell, and not 0 for a wall.
  Puzzle with_walls(const std::vector<std::uint8_t>& walls) const;

  int width() const;
  int height() const;
  /// "13x6 route map with a budget of 7 walls".
  std::string description() const;
  /// What the reader skipped or assumed.
  std::vector<std::string> notes() const;
  /// The rows, in the text legend.
  std::vector<std::string> grid() const;
  /// By cell, 1 or 0. Kept towers are rocks.
  std::vector<std::uint8_t> walls() const;
  std::vector<std::uint8_t> rocks() const;
  /// The cells of each tower, but for those that were kept.
  std::vector<std::vector<Position>> towers() const;

  /// None if the layout is blocked or illegal.
  std::optional<double> score() const;
  /// Why the layout has no score; empty if it has one.
  std::string failure() const;
  /// Each lane's score, and the cells that its walker passes. Lanes from a blocked one on are left out.
  std::vector<double> lane_scores() const;
  std::vector<std::vector<Position>> routes() const;
  /// What `longmaze score --json` says of the layout, as JSON.
  std::string report() const;
  /// By cell, the change in score if it alone is flipped. NaN where that is illegal or blocks.
  std::vector<double> values(const Control& control = {}) const;
  /// Scores `count` layouts of this problem, each as `with_walls` takes it. NaN where one is blocked or
  /// illegal.
  void score_many(const std::uint8_t* walls, std::size_t count, double* scores, int threads = 0) const;

  /// Searches for a better layout, starting from this one's walls.
  Solution search(const SearchOptions& options = {}, const Control& control = {}) const;
  /// Finds the optimum, with proof. If it is stopped first, the solution is the best so far and not `proven`.
  Solution prove(const ProveOptions& options = {}, const Control& control = {}) const;
  /// The best layout for each of some rising budgets of `rule`, "walls" or "gold". The limits are for all of
  /// them.
  std::vector<Solution> curve(const std::vector<int>& budgets, const SearchOptions& options = {},
                              const Control& control = {}, const std::string& rule = "walls") const;
  /// The order in which to build this layout, so that the scores of its rounds add up to the most.
  std::vector<BuildRound> order(const OrderOptions& options = {}, const Control& control = {}) const;
  /// Different layouts whose scores lie in a range. Fewer than were asked for, if the limits end first.
  std::vector<Puzzle> generate(const GenerateOptions& options, const Control& control = {}) const;

  /// The ending picks the format: .svg, .png, .pdf, .html, .txt, .csv, .json and the others of `export`.
  void write(const std::string& path) const;
  /// The bytes of such a file, for an ending without its dot.
  std::string exported(const std::string& format) const;

 private:
  friend struct Inside;
  struct Content;
  explicit Puzzle(std::shared_ptr<const Content> content) : content_(std::move(content)) {}

  std::shared_ptr<const Content> content_;
};

struct Solution {
  Puzzle best;
  std::optional<double> score;
  std::optional<double> upper_bound;
  bool proven = false;
  std::int64_t evaluations = 0;
  std::optional<std::uint64_t> count;  // of optimal snakes, if a proof was asked for it
};

struct BuildRound {
  std::vector<std::vector<Position>> towers;
  std::optional<double> score;  // once they stand
  std::vector<int> entries;     // beside `towers`: the number of each one's "tower" rule, from 0
};

/// Goes on with a run that the library or the program has saved, and saves it as it goes.
Solution resume(const std::string& run_file, const ResumeOptions& options = {}, const Control& control = {});

/// Follows a layout of single walls through flips, far faster than scoring each anew. A free start stays
/// where the puzzle has it until it is moved. One thread may use it at a time.
class FlipScorer {
 public:
  explicit FlipScorer(const Puzzle& puzzle);
  FlipScorer(FlipScorer&&) noexcept;
  FlipScorer& operator=(FlipScorer&&) noexcept;
  ~FlipScorer();

  /// Turns an open cell into a wall, or back. Throws if the cell takes no wall.
  void flip(Position cell);
  void move_start(Position cell);
  /// None if the layout is blocked or illegal.
  std::optional<double> score();
  Puzzle puzzle() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct CompareOptions {
  std::vector<std::string> configs;  // files, or names of ready ones
  std::vector<Puzzle> problems;
  std::string suite;              // more problems: a file, or the name of a ready one
  std::vector<std::string> vary;  // each "KEY=A,B,C"
  std::optional<double> seconds;  // the limits hold for each run
  std::optional<std::int64_t> evaluations;
  std::optional<double> target;
  int seeds = 10;
  std::int64_t seed = 1;
  int workers = 1;
  int threads = 0;
  std::string out;  // the folder for the runs and the report
};

/// Runs configs side by side, and returns the text of the folder's summary.json. None if it is stopped first;
/// the same call then completes it.
std::optional<std::string> compare(const CompareOptions& options, const Control& control = {});

}  // namespace longmaze
