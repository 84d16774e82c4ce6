#include "core/formats/pathery_code.hpp"

#include <algorithm>
#include <utility>

#include "core/model/tower_split.hpp"
#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

struct Tile {
  char letter;
  int number;
};

int code_number(std::string_view what, std::string_view text, int lowest, int highest) {
  return at_place(what, [&] { return static_cast<int>(parse_integer(text, lowest, highest)); });
}

Tile current_tile(std::string_view name) {
  if (name.empty()) return {'o', 1};
  constexpr std::string_view letters = "orsfctupxz";
  constexpr std::array highest = {1, 3, 2, 1, 99, 7, 7, 1, 2, 5};
  const std::size_t kind = letters.find(name.front());
  if (kind == std::string_view::npos) throw InputError("unknown tile '{}'", printable(name));
  const std::string what = fmt::format("the number of tile '{}'", name.front());
  return {name.front(), name.size() == 1 ? 1 : code_number(what, name.substr(1), 1, highest[kind])};
}

Tile old_tile(std::string_view name) {
  // Each family starts with today's letter; its old letters follow in the order of their numbers.
  for (const std::string_view family :
       {"oo", "rrRq", "ssS", "ff", "cabcde", "ttmgik", "uunhjl", "pp", "xxX"}) {
    const std::size_t number = name.size() == 1 ? family.find(name.front(), 1) : std::string_view::npos;
    if (number != std::string_view::npos) return {family.front(), static_cast<int>(number)};
  }
  throw InputError("unknown tile '{}'", printable(name));
}

template <class Item>
Item& numbered(std::vector<Item>& items, int number) {
  if (std::ssize(items) < number) items.resize(number);
  return items[number - 1];
}

/// The tiles from which the lanes are made.
struct LaneTiles {
  std::array<Lane, 2> lanes = {{{.name = "green"}, {.name = "red"}}};
  std::vector<Cells> checkpoints;
};

void place_tile(Problem& problem, LaneTiles& found, Cell cell, Tile tile) {
  if (tile.letter == 'o') return;
  const bool rock = tile.letter == 'r' || (tile.letter == 'z' && tile.number == 1);
  problem.terrain[cell] = rock ? Terrain::rock : Terrain::floor;
  switch (tile.letter) {
    case 's':
      found.lanes[tile.number - 1].starts.push_back(cell);
      problem.marks['S'].push_back(cell);
      break;
    case 'c':
      numbered(found.checkpoints, tile.number).push_back(cell);
      if (tile.number <= 9) problem.marks[static_cast<char>('0' + tile.number)].push_back(cell);
      break;
    case 'f': problem.marks['G'].push_back(cell); break;
    case 't': numbered(problem.tiles.teleports, tile.number).entrances.push_back(cell); break;
    case 'u': numbered(problem.tiles.teleports, tile.number).exits.push_back(cell); break;
    case 'x': found.lanes[tile.number - 1].rocks.push_back(cell); break;
    default:
      if (tile.letter == 'z' && tile.number == 5) problem.tiles.ice.push_back(cell);
  }
}

/// Green visits the checkpoints upwards, and red downwards. A map without a start keeps a green lane.
std::vector<Lane> pathery_lanes(LaneTiles found, const Cells& finishes) {
  auto& [green, red] = found.lanes;
  for (const Cells& cells : found.checkpoints)
    green.stops.push_back({fmt::format("checkpoint {}", green.stops.size() + 1), cells});
  red.stops.assign(green.stops.rbegin(), green.stops.rend());
  for (Lane& lane : found.lanes) lane.stops.push_back({"finish", finishes});
  if (red.starts.empty()) return {green};
  return green.starts.empty() ? std::vector{red} : std::vector{green, red};
}

Problem board_of(std::string_view width, std::string_view height, std::string_view budget) {
  Problem problem = empty_box({code_number("the width", width, 1, largest_pathery_side),
                               code_number("the height", height, 1, largest_pathery_side)});
  problem.wall_budget = code_number("the wall budget", budget, 0, 1'000'000);
  problem.pathery.emplace();
  return problem;
}

Problem current_header(const std::vector<std::string_view>& fields) {
  if (fields.size() < 3) throw InputError("the header must start with WIDTH.HEIGHT.WALLS");
  Problem problem = board_of(fields[0], fields[1], fields[2]);
  if (fields.size() > 3) problem.name = fields[3];
  return problem;
}

Problem old_header(const std::vector<std::string_view>& fields) {
  const std::vector<std::string_view> sides = split(fields[0], 'x');
  const auto budget = std::ranges::find_if(
      fields, [](std::string_view field) { return field.starts_with('w') && to_number(field.substr(1)); });
  if (budget == fields.end()) throw InputError("the header has no wall budget, such as w9");
  Problem problem = board_of(sides[0], sides[1], budget->substr(1));
  if (fields.size() > 5) problem.name = fields[5];
  return problem;
}

void read_body(Problem& problem, std::string_view body, bool old) {
  Cell cell = -1;
  int entries = 0;
  LaneTiles found;
  for (const std::string_view spaced : split(body, '.')) {
    const std::string_view entry = trim(spaced);
    if (entry.empty()) continue;
    at_place(fmt::format("entry {} ('{}')", ++entries, printable(entry.substr(0, 20))), [&] {
      const std::size_t cut = old ? entry.find_first_not_of(decimal_digits) : entry.find(',');
      if (cut == std::string_view::npos)
        throw InputError("expected {}", old ? "a gap and a letter" : "GAP,TILE");
      cell += 1 + (cut == 0 ? 0 : code_number("the gap", entry.substr(0, cut), 0, 1'000'000));
      if (cell >= problem.size.cells())
        throw InputError("lies outside the {} map", format_size(problem.size));
      place_tile(problem, found, cell,
                 old ? old_tile(entry.substr(cut)) : current_tile(entry.substr(cut + 1)));
    });
  }
  problem.lanes = pathery_lanes(std::move(found), problem.marked('G'));
}

}  // namespace

bool looks_like_pathery_code(std::string_view text) {
  text = trim(text);
  const std::size_t gap = text.find_first_not_of(decimal_digits);
  if (gap == 0 || gap == std::string_view::npos || gap + 1 == text.size()) return false;
  const std::string_view line = text.substr(0, std::min<std::size_t>(text.find('\n'), 1000));
  const bool second_number = decimal_digits.find(text[gap + 1]) != std::string_view::npos;
  // The header's last field is empty, or the time at which the map expires.
  const std::size_t colon = line.rfind(':');
  const std::string_view header = line.substr(0, colon);
  const bool ended = colon != std::string_view::npos &&
                     header.substr(0, header.find_last_not_of(decimal_digits) + 1).ends_with('.');
  return (text[gap] == '.' || text[gap] == 'x') && second_number && ended;
}

Problem parse_pathery_code(std::string_view code) {
  code = trim(code);
  return at_place("Pathery code", [&] {
    if (code.size() > 200'000) throw InputError("longer than any {0}x{0} map needs", largest_pathery_side);
    const std::size_t colon = code.rfind(':');
    if (colon == std::string_view::npos) throw InputError("no ':' ends the header");
    const std::vector<std::string_view> fields = split(code.substr(0, colon), '.');
    const bool old = fields[0].find('x') != std::string_view::npos;
    Problem problem = old ? old_header(fields) : current_header(fields);
    problem.pathery = code;
    read_body(problem, code.substr(colon + 1), old);
    return problem;
  });
}

Layout parse_solution(const Problem& problem, std::string_view solution) {
  solution = trim(solution);
  const int first_row = solution.ends_with(':') ? 0 : 1;
  if (first_row == 0) solution.remove_suffix(1);
  Layout layout = no_walls(problem);
  for (const std::string_view entry : split(solution, '.')) {
    if (entry.empty()) continue;
    at_place(fmt::format("wall '{}'", printable(entry.substr(0, 20))), [&] {
      const std::vector<std::string_view> parts = split(entry, ',');
      if (parts.size() != 2) throw InputError("expected ROW,COLUMN, as in .1,2.3,4.:");
      const int row = code_number("the row", parts[0], first_row, problem.size.height - 1 + first_row);
      const int column = code_number("the column", parts[1], 0, problem.size.width - 1);
      layout.walls[problem.size.cell(row - first_row, column)] = 1;
    });
  }
  build_drawn_walls(problem, std::exchange(layout.walls, no_walls(problem).walls), layout);
  return layout;
}

std::string format_solution(Size size, const Layout& layout) {
  std::vector<std::string> walls;
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    if (layout.walls[cell]) walls.push_back(fmt::format("{},{}", size.row(cell), size.column(cell)));
  }
  return fmt::format(".{}.:", join(walls, "."));
}

}  // namespace longmaze
