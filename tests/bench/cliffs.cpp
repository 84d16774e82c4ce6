// Looks for cliffs: problems on which `auto` falls far short of what it reaches on a simpler copy, with
// another seed, or in ten times as long. It draws the maps, their sizes and their rules from a seed.
#include <fmt/core.h>

#include <algorithm>
#include <boost/program_options.hpp>
#include <iostream>

#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/score/reference.hpp"
#include "core/support/files.hpp"
#include "search/copies/carrier.hpp"
#include "search/run/driver.hpp"
#include "tests/bench/drawn_problems.hpp"

namespace longmaze {
namespace {

Scored searched(const Problem& problem, double seconds, std::int64_t seed) {
  const int threads = available_threads();
  Run run({.problem = problem, .config = Config(), .seed = seed, .workers = threads});
  run.limits.seconds = seconds;
  Driver{.threads = threads}.drive(run);
  return run.result().best;
}

/// The scores of seeds 1 to `seeds`, lowest first.
template <class ScoreOf>
std::vector<Score> by_rank(int seeds, ScoreOf score_of) {
  std::vector<Score> scores(seeds);
  for (int seed = 1; seed <= seeds; ++seed) scores[seed - 1] = score_of(seed);
  std::ranges::sort(scores);
  return scores;
}

/// The best median that whole runs on any one of the copies give, once they are carried back.
std::pair<Score, std::string> best_of_copies(const Problem& problem, double seconds, int seeds) {
  std::pair<Score, std::string> best = {blocked, "none"};
  for (const Copy& copy : copies_of(problem)) {
    const auto carried_back = [&](int seed) {
      return Carrier(problem).carried_back(copy, searched(copy.problem, seconds, seed)).score;
    };
    best = std::max(best, {by_rank(seeds, carried_back)[seeds / 2], copy.name});
  }
  return best;
}

struct Worst {
  const char* rival;
  double ratio = 1;
  int problem = 0;

  double note(Score score, Score rivals_score, int number) {
    const double now = rivals_score > 0 ? static_cast<double>(score) / static_cast<double>(rivals_score) : 1;
    if (now < ratio) std::tie(ratio, problem) = std::pair(now, number);
    return now;
  }
};

int look_for_cliffs(int count, const char* const* words) {
  namespace options = boost::program_options;
  options::options_description known("longmaze-cliffs");
  known.add_options()("help", "show this")                                                      //
      ("first", options::value<int>()->default_value(1), "the first problem's number")          //
      ("problems", options::value<int>()->default_value(100), "how many to draw")               //
      ("seconds", options::value<double>()->default_value(1), "for each run")                   //
      ("seeds", options::value<int>()->default_value(3), "how many to take the median of")      //
      ("longer", options::value<double>()->default_value(10), "the longer run's factor, or 0")  //
      ("out", options::value<std::string>(), "a folder for the problems, as NUMBER.json");
  options::variables_map given;
  options::store(options::parse_command_line(count, words, known), given);
  if (given.count("help") > 0) return std::cout << known, 0;
  const auto seconds = given["seconds"].as<double>();
  const auto longer = given["longer"].as<double>();
  const int seeds = std::max(given["seeds"].as<int>(), 1);
  std::array<Worst, 3> worst = {{{"a simpler copy"}, {"another seed"}, {"a longer run"}}};
  for (int left = given["problems"].as<int>(), number = given["first"].as<int>(); left-- > 0; ++number) {
    const Problem problem = drawn_problem(number);
    if (given.count("out") > 0)
      write_file(fmt::format("{}/{}.json", given["out"].as<std::string>(), number),
                 json_file_text(maze_to_json({problem, no_walls(problem)})));
    const std::vector<Score> scores =
        by_rank(seeds, [&](int seed) { return searched(problem, seconds, seed).score; });
    const Score score = scores[seeds / 2];
    const auto [of_copy, copy] = best_of_copies(problem, seconds, seeds);
    const Score of_longer = longer > 0 ? searched(problem, longer * seconds, 1).score : blocked;
    fmt::print("{:4} {:>10}  copy {:.3f}  seeds {:.3f}  longer {:.3f}  {} ({})\n", number,
               format_score(problem, score), worst[0].note(score, of_copy, number),
               worst[1].note(scores.front(), scores.back(), number), worst[2].note(score, of_longer, number),
               describe(problem), copy);
    std::fflush(stdout);
  }
  for (const auto& [rival, ratio, problem] : worst)
    fmt::print("The worst ratio to {}: {:.3f}{}\n", rival, ratio,
               problem > 0 ? fmt::format(", on problem {}", problem) : "");
  return 0;
}

}  // namespace
}  // namespace longmaze

int main(int count, char** words) {
  try {
    return longmaze::look_for_cliffs(count, words);
  } catch (const std::exception& error) {
    std::cerr << "longmaze-cliffs: " << error.what() << '\n';
    return 2;
  }
}
