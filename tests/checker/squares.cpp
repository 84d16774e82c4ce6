// Checks the theorem of docs/patterns.md from its statement and the seeds, with nothing but the standard
// library. Usage: squares search/squares/seeds.inc
#include <fstream>
#include <iostream>
#include <map>
#include <string>

#include "band.hpp"

namespace checker {
namespace {

using Drawing = std::vector<std::string>;

struct Seed {
  Drawing drawing;
  std::string growth;
  int row = 0;
  int column = 0;
};

/// The theorem's table, by width and height mod 6.
constexpr std::array<std::array<int, 6>, 6> constants = {{{36, 35, 34, 36, 35, 37},
                                                          {35, 32, 32, 32, 35, 35},
                                                          {34, 32, 30, 37, 35, 33},
                                                          {36, 32, 37, 36, 35, 37},
                                                          {35, 35, 35, 35, 35, 35},
                                                          {37, 35, 33, 37, 35, 33}}};

int claimed_cells(int width, int height) {
  return (2 * width * height - 2 * width - 2 * height + constants[width % 6][height % 6]) / 3 + 1;
}

/// One cell more than is claimed would leave fewer flaws than this.
int flaws_needed(int width, int height) {
  return 2 * width * height + width + height - 3 * (claimed_cells(width, height) + 1);
}

int width_of(const Drawing& drawing) { return static_cast<int>(drawing.front().size()); }
int height_of(const Drawing& drawing) { return static_cast<int>(drawing.size()); }

char look(const Drawing& drawing, Point at) {
  const bool is_on_board =
      at.first >= 0 && at.first < height_of(drawing) && at.second >= 0 && at.second < width_of(drawing);
  return is_on_board ? drawing[at.first][at.second] : ' ';
}

Drawing grown(const Seed& seed, int down, int across) {
  Drawing drawing = seed.drawing;
  for (; down > 0; --down)
    drawing.insert(drawing.begin() + seed.row, seed.drawing.begin() + seed.row,
                   seed.drawing.begin() + seed.row + 6);
  for (; across > 0; --across) {
    for (std::string& row : drawing) row.insert(seed.column, row.substr(seed.column, 6));
  }
  return drawing;
}

/// The cells from an end on, as long as there is no choice. Empty unless that is every open cell, and as many
/// as are claimed.
Points claimed_snake(Drawing drawing) {
  const auto ways_on = [&](Point at) {
    Points ways = around(at);
    std::erase_if(ways, [&](Point next) { return look(drawing, next) != '.'; });
    return ways;
  };
  int open = 0;
  Points next;
  for (int row = 0; row < height_of(drawing); ++row) {
    for (int column = 0; column < width_of(drawing); ++column) {
      open += drawing[row][column] == '.';
      if (drawing[row][column] == '.' && ways_on({row, column}).size() == 1) next = {{row, column}};
    }
  }
  Points path;
  for (; next.size() == 1; next = ways_on(next[0])) {
    path.push_back(next[0]);
    drawing[next[0].first][next[0].second] = 'o';
  }
  return std::ssize(path) == open && open == claimed_cells(width_of(drawing), height_of(drawing)) ? path
                                                                                                  : Points();
}

/// Names the pieces of the path that lie before a cut, and lists the name at each edge across the cut, in
/// order.
template <class Level>
std::vector<std::size_t> joins(const Points& path, Level level, int cut) {
  std::map<Point, int> piece_at;
  int piece = 0;
  for (std::size_t at = 1; at < path.size(); ++at) {
    if ((level(path[at - 1]) < cut) == (level(path[at]) < cut)) continue;
    piece += level(path[at]) < cut;
    piece_at[{path[at - 1].first + path[at].first, path[at - 1].second + path[at].second}] = piece;
  }
  std::map<int, std::size_t> names;
  std::vector<std::size_t> list;
  list.reserve(piece_at.size());
  for (const auto& entry : piece_at)
    list.push_back(names.try_emplace(entry.second, names.size()).first->second);
  return list;
}

template <class Level>
bool joins_repeat(const Points& path, Level level, int cut) {
  return joins(path, level, cut) == joins(path, level, cut + 6);
}

bool has_striped_tile(const Seed& seed) {
  std::array<std::string, 3> diagonals;
  for (int row = seed.row; row < seed.row + 6; ++row) {
    for (int column = seed.column; column < seed.column + 6; ++column)
      diagonals[(row + column) % 3] += look(seed.drawing, {row, column});
  }
  std::ranges::sort(diagonals);
  return diagonals == std::array{std::string(12, '#'), std::string(12, '.'), std::string(12, '.')} &&
         look(seed.drawing, {seed.row - 1, seed.column - 1}) != ' ' &&
         look(seed.drawing, {seed.row + 6, seed.column + 6}) != ' ';
}

/// The cuts through the stripes near the top left and the bottom right corner, of a seed with `copies` each
/// way.
bool corners_repeat(const Seed& seed, int copies) {
  const Drawing drawing = grown(seed, copies, copies);
  const int last = 6 * copies + 5;
  for (const int sign : {1, -1}) {
    const Point corner = sign > 0 ? Point(seed.row, seed.column) : Point(seed.row + last, seed.column + last);
    const auto level = [&](Point at) { return sign * (at.first + at.second - corner.first - corner.second); };
    int cut = 12;
    while (look(drawing, {corner.first, corner.second + sign * cut}) != '#') ++cut;
    if (!joins_repeat(claimed_snake(drawing), level, cut)) return false;
  }
  return true;
}

bool holds(const Seed& seed) {
  if (seed.growth == "none") return !claimed_snake(seed.drawing).empty();
  if (!has_striped_tile(seed)) return false;
  const int limit = (std::max(width_of(seed.drawing), height_of(seed.drawing)) + 5) / 6 + 3;
  const auto diagonal = [](Point at) { return at.first + at.second; };
  for (int down = 0; down <= 2 * limit; ++down) {
    for (int across = 0; across <= 2 * limit; ++across) {
      if (std::min(down, across) > limit || std::abs(down - across) > (seed.growth == "apart" ? limit : 0))
        continue;
      const Drawing drawing = grown(seed, down, across);
      const Points path = claimed_snake(drawing);
      if (path.empty()) return false;
      if (across == down + limit && !joins_repeat(path, diagonal, seed.column + height_of(drawing) + 12))
        return false;
      if (down == across + limit && !joins_repeat(path, diagonal, seed.row + width_of(drawing) + 12))
        return false;
    }
  }
  return corners_repeat(seed, limit);
}

std::vector<Seed> read_seeds(const char* path) {
  std::vector<Seed> seeds;
  std::ifstream file(path);
  for (std::string word; file >> word;) {
    if (word == "seed") {
      Seed& seed = seeds.emplace_back();
      file >> word >> seed.growth >> seed.row >> seed.column;
    } else if (!seeds.empty() && word.find_first_not_of(".#") == std::string::npos) {
      seeds.back().drawing.push_back(word);
    }
  }
  return seeds;
}

bool check(const char* path) {
  bool all_hold = true;
  const auto report = [&](bool is_true, const std::string& what, int width, int height) {
    std::cout << (is_true ? "holds: " : "FAILS: ") << what << ' ' << width << 'x' << height << '\n'
              << std::flush;
    all_hold &= is_true;
  };
  std::map<int, bool> square_grows;
  for (const Seed& seed : read_seeds(path)) {
    const int width = width_of(seed.drawing);
    report(holds(seed), "the seed with growth '" + seed.growth + "' of", width, height_of(seed.drawing));
    if (width == height_of(seed.drawing)) square_grows[width] |= seed.growth != "none";
  }
  for (int first = 16; first < 22; ++first) {
    int side = first;
    while (square_grows.contains(side) && !square_grows[side]) side += 6;
    report(square_grows.contains(side), "layouts for every sixth square from", first, first);
  }
  for (int side = 16; side <= 18; ++side)
    report(Band((side - 1) / 2).forces(side, side, flaws_needed(side, side), false), "the bound for", side,
           side);
  const Band band(9);
  for (int width = 19; width < 25; ++width) {
    for (int height = 19; height <= width; ++height)
      report(band.forces(width, height, flaws_needed(width, height), true), "the bound for the class of",
             width, height);
  }
  return all_hold;
}

}  // namespace
}  // namespace checker

int main(int count, char** words) { return count == 2 && checker::check(words[1]) ? 0 : 1; }
