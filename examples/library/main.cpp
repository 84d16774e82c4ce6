// Proves the original box, then spends six walls on a small map and saves a picture of it.
#include <iostream>
#include <longmaze/longmaze.hpp>

int main() {
  try {
    const longmaze::Solution box = longmaze::Puzzle::box(20, 10).prove();
    std::cout << "20x10: " << *box.score << (box.proven ? " (proven)\n" : "\n");

    longmaze::SearchOptions options;
    options.seconds = 0.2;
    const auto map = longmaze::Puzzle::parse("S......\n...#...\n.......\n......G\n").with_wall_budget(6);
    const longmaze::Solution found = map.search(options);
    for (const std::string& row : found.best.grid()) std::cout << row << '\n';
    std::cout << "map: " << *found.score << '\n';
    found.best.write("map.svg");
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
