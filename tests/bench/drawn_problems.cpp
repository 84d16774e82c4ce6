#include "tests/bench/drawn_problems.hpp"

#include <fmt/core.h>

#include "core/formats/grid_text.hpp"
#include "core/score/solvable.hpp"
#include "core/support/error.hpp"
#include "core/support/random.hpp"

namespace longmaze {
namespace {

class ProblemDraft {
 public:
  explicit ProblemDraft(Random& random) : random_(random) {
    const int side = random.pick(std::array{16, 20, 24, 30, 36, 40, 50, 64, 90, 130});
    size_ = {random.between(side * 3 / 4, side * 5 / 4), random.between(side * 3 / 4, side * 5 / 4)};
    rows_.assign(size_.height, std::string(size_.width, '.'));
    draw_board();
    is_box_ = random.percent(15);
    if (!is_box_) draw_stops();
    scatter('#', size_.cells() * random.pick(std::array{0, 0, 0, 2, 5, 10}) / 100);
    if (maybe(8, "cost", "~=3")) scatter('~', size_.cells() / 10);
    draw_towers();
  }

  Problem problem() const { return maze_from_rows(rows_, rules_).problem; }

 private:
  std::string any_of(const std::vector<std::string>& values) { return random_.pick(values); }

  bool maybe(int percent, const std::string& name, const std::string& value) {
    const bool is_taken = random_.percent(percent);
    if (is_taken) rules_.push_back({name, value});
    return is_taken;
  }

  void scatter(char mark, int count) {
    while (count > 0) {
      const Cell cell = random_.below(size_.cells());
      char& symbol = rows_[size_.row(cell)][size_.column(cell)];
      if (symbol != '.') continue;
      symbol = mark;
      --count;
    }
  }

  void draw_board() {
    maybe(10, "wrap", any_of({"x", "xy"}));
    is_thin_ = size_.cells() < 1000 && maybe(10, "grid", "thin");
    if (is_thin_ || maybe(15, "grid", "hex") || !maybe(25, "moves", "8")) return;
    maybe(100, "corners", any_of({"any", "one", "both"}));
    maybe(60, "diagonal-cost", "sqrt2");
  }

  void draw_stops() {
    const std::string stops = any_of({"SG", "SG", "SG", "S1G", "S123G", "S12345G", "SGAB", "SGabc"});
    for (const char mark : stops) scatter(mark, 1);
    if (stops == "SGabc") maybe(100, "lane", "S{abc}G");
    if (stops != "SGAB") return;
    rules_.insert(rules_.end(), {{"lane", "SG"}, {"lane", "AB"}});
    maybe(50, "combine", "min");
  }

  void draw_towers() {
    const std::string shape =
        is_thin_ ? "1x1" : any_of({"1x1", "1x1", "1x1", "1x1", "2x2", "2x2", "2x1", "3x3", "tetromino"});
    rules_.push_back({"tower", shape});
    if (!is_thin_) maybe(20, "tower", shape == "1x1" ? any_of({"2x1:5", "2x2:10", "2x2"}) : "1x1:20");
    const int walls = size_.cells() * random_.between(3, 35) / (shape == "1x1" ? 100 : 350) + 3;
    if (!is_box_ && maybe(12, "tower", fmt::format("{},price=15,range=4,damage=1", shape))) {
      maybe(50, "tower", fmt::format("{}:2,price=10,range=3,slow=2", shape));
      maybe(100, "gold", std::to_string(2 * walls));
      return;
    }
    maybe(70, "walls", std::to_string(walls));
    maybe(is_box_ ? 0 : 8, "fire",
          fmt::format("{},{},{}", size_.height / 2, size_.width / 2, size_.width / 3));
  }

  Random& random_;
  Size size_;
  GridRows rows_;
  Rules rules_;
  bool is_box_ = false;
  bool is_thin_ = false;
};

}  // namespace

Problem drawn_problem(int number) {
  for (Random random(scramble(number));;) {
    try {
      Problem problem = ProblemDraft(random).problem();
      require_solvable(problem);
      return problem;
    } catch (const InputError&) {
      continue;  // the mix has no meaning, or the rocks leave no way
    }
  }
}

}  // namespace longmaze
