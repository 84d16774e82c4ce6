#include "core/formats/layout_json.hpp"

#include <algorithm>
#include <utility>

#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/model/tower_split.hpp"

namespace longmaze {
namespace {

std::vector<int> sold_from_json(const Problem& problem, const Json& object) {
  std::vector<int> sold;
  for (const Tower& tower :
       has_value(object, "sold") ? towers_from_json(problem, object, "sold", "") : std::vector<Tower>()) {
    const auto kept = std::ranges::lower_bound(problem.kept_towers, tower.cells, {}, &Tower::cells);
    const auto index = static_cast<int>(kept - problem.kept_towers.begin());
    if (kept == problem.kept_towers.end() || kept->cells != tower.cells ||
        (!sold.empty() && sold.back() == index))
      throw InputError("'sold' lists {}, where no tower is for sale", describe(problem, tower.cells.front()));
    sold.push_back(index);
  }
  return sold;
}

}  // namespace

Json towers_json(Size size, const std::vector<Tower>& towers) {
  Json list = Json::array();
  for (const Tower& tower : towers) {
    Json& cells = list.emplace_back(Json::array());
    for (const Cell cell : tower.cells) cells.push_back({size.row(cell), size.column(cell)});
  }
  return list;
}

Json entries_json(const std::vector<Tower>& towers) {
  Json list = Json::array();
  for (const Tower& tower : towers) list.push_back(tower.entry == no_entry ? Json() : Json(tower.entry));
  return list;
}

std::vector<Tower> towers_from_json(const Problem& problem, const Json& object, std::string_view key,
                                    std::string_view entries_key) {
  const auto is_below = [](const Json& number, std::int64_t end) {
    return number.is_number_integer() && number >= 0 && number < end;
  };
  const auto is_cell = [&](const Json& pair) {
    return pair.is_array() && pair.size() == 2 && is_below(pair[0], problem.size.height) &&
           is_below(pair[1], problem.size.width);
  };
  const Json& list = array_at(object, key);
  const Json entries =
      has_value(object, entries_key) ? array_at(object, entries_key) : Json(list.size(), Json());
  if (entries.size() != list.size()) throw InputError("'{}' must be as long as '{}'", entries_key, key);
  std::vector<Tower> towers;
  for (const Json& cells : list) {
    if (!cells.is_array() || cells.empty() || !std::ranges::all_of(cells, is_cell))
      throw InputError("entry {} of '{}' must list [row, column] cells of the board", towers.size() + 1, key);
    const Json& entry = entries[towers.size()];
    if (!entry.is_null() && !is_below(entry, std::ssize(problem.entries)))
      throw InputError("'{}' holds {}, which is the number of no --tower", entries_key, json_line(entry));
    Tower& tower = towers.emplace_back(Tower{{}, entry.is_null() ? no_entry : entry.get<int>()});
    for (const Json& pair : cells)
      tower.cells.push_back(problem.size.cell(pair[0].get<int>(), pair[1].get<int>()));
    std::ranges::sort(tower.cells);
  }
  std::ranges::sort(towers);
  return towers;
}

std::vector<Tower> sold_towers(const Problem& problem, const Layout& layout) {
  std::vector<Tower> towers(layout.sold.size());
  std::ranges::transform(layout.sold, towers.begin(), [&](int index) { return problem.kept_towers[index]; });
  return towers;
}

Json layout_to_json(const Problem& problem, const Layout& layout) {
  Json json = {{"grid", grid_rows(problem, layout)}};
  if (!problem.has_plain_walls()) {
    const std::vector<Tower> towers = towers_of(layout);
    json["towers"] = towers_json(problem.size, towers);
    json["tower_entries"] = entries_json(towers);
  }
  if (problem.sales > 0) json["sold"] = towers_json(problem.size, sold_towers(problem, layout));
  return json;
}

Layout walls_from_json(const Problem& problem, const Json& object) {
  const GridRows rows = texts_at(object, "grid");
  const Size size = problem.size;
  Layout layout = no_walls(problem);
  layout.sold = sold_from_json(problem, object);
  const GridRows terrain = grid_rows(problem, layout);
  if (rows.size() != terrain.size()) throw InputError("'grid' must have {} rows", size.height);
  for (int row = 0; row < size.height; ++row) {
    if (std::ssize(rows[row]) != size.width)
      throw InputError("row {} of 'grid' must have {} cells", row, size.width);
    for (int column = 0; column < size.width; ++column) {
      const Cell cell = size.cell(row, column);
      const char symbol = rows[row][column];
      if (symbol == terrain[row][column]) continue;
      if (symbol == '#' || symbol == 'W') {
        layout.walls[cell] = 1;
      } else if (symbol == 'S' && problem.has_free_start() && !layout.start) {
        layout.start = cell;
      } else {
        throw InputError("'grid' does not fit the problem at {}", describe(problem, cell));
      }
    }
  }
  return layout;
}

Layout layout_from_json(const Problem& problem, const Json& object) {
  Layout layout = walls_from_json(problem, object);
  if (problem.has_plain_walls()) return layout;
  has_value(object, "towers")
      ? assign_entries(problem, towers_from_json(problem, object, "towers", "tower_entries"), layout)
      : build_drawn_walls(problem, std::exchange(layout.walls, no_walls(problem).walls), layout);
  return layout;
}

}  // namespace longmaze
