#include "search/chain/archive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/formats/layout_json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/model/towers.hpp"
#include "core/score/reference.hpp"

namespace longmaze {

namespace {

/// A state holds dozens of layouts, so their towers are one line of numbers: for each its entry, its size and
/// its cells.
Json packed(const Problem& problem, const Layout& layout) {
  Json json = {{"grid", grid_rows(problem, layout)}};
  std::string numbers;
  for (const Tower& tower : layout.listed)
    fmt::format_to(std::back_inserter(numbers), "{} {} {} ", tower.entry, tower.cells.size(),
                   fmt::join(tower.cells, " "));
  if (!numbers.empty()) json["listed"] = numbers;
  if (problem.sales > 0) json["sold"] = towers_json(problem.size, sold_towers(problem, layout));
  return json;
}

Layout unpacked(const Problem& problem, const Json& json) {
  Layout layout = walls_from_json(problem, json);
  std::istringstream numbers(has_value(json, "listed") ? text_at(json, "listed") : "");
  const auto next = [&](int lowest, int end) {
    int number = -1;
    if (numbers >> number && number >= lowest && number < end) return number;
    throw InputError("'listed' does not hold towers of the board");
  };
  while (!(numbers >> std::ws).eof()) {
    Tower& tower = layout.listed.emplace_back(Tower{{}, next(0, static_cast<int>(problem.entries.size()))});
    for (int left = next(1, problem.size.cells() + 1); left > 0; --left)
      tower.cells.push_back(next(tower.cells.empty() ? 0 : tower.cells.back() + 1, problem.size.cells()));
  }
  std::ranges::sort(layout.listed);
  return with_start(problem, std::move(layout));
}

}  // namespace

Json Archive::save(const Problem& problem, const Declare& declare) {
  Json state = Json::object();
  Archive archive(problem, nullptr, &state);
  declare(archive);
  return state;
}

void Archive::load(const Problem& problem, const Json& state, const Declare& declare) {
  Archive archive(problem, &state, nullptr);
  declare(archive);
}

std::int64_t Archive::integer(const char* key, std::int64_t value, std::int64_t lowest,
                              std::int64_t highest) {
  if (is_loading()) return integer_at(*in_, key, lowest, highest);
  (*out_)[key] = value;
  return value;
}

void Archive::field(const char* key, bool& value) {
  is_loading() ? void(value = flag_at(*in_, key)) : void((*out_)[key] = value);
}

void Archive::field(const char* key, double& value) {
  is_loading() ? void(value = number_at(*in_, key)) : void((*out_)[key] = value);
  if (value < 0) throw InputError("'{}' must not be negative", key);
}

void Archive::field(const char* key, Scored& value) {
  if (!is_loading()) {
    Json& json = (*out_)[key];
    if (value.score != blocked)
      (json = packed(problem_, value.layout))["score"] = score_json(problem_, value.score);
    return;
  }
  value = {};
  if (const Json& json = member(*in_, key); !json.is_null()) {
    value = {from_steps(problem_, number_at(json, "score")), unpacked(problem_, json)};
    require_stated_score(problem_, value.layout, json);
  }
}

void Archive::field(const char* key, Layout& value) {
  if (!is_loading()) return void((*out_)[key] = packed(problem_, value));
  value = unpacked(problem_, member(*in_, key));
  const CellFlags ground = building_ground(problem_, value);
  for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
    if (value.walls[cell] && !ground[cell])
      throw InputError("'{}' has a wall on a cell that takes none", key);
  }
  if (const std::string fault = broken_tower_rule(problem_, value); !fault.empty())
    throw InputError("in '{}', {}", key, fault);
}

void Archive::field(const char* key, Cells& value) {
  if (!is_loading()) return void((*out_)[key] = value);
  const Json& cells = array_at(*in_, key);
  const auto is_cell = [&](const Json& cell) {
    return cell.is_number_integer() && cell >= 0 && cell < problem_.size.cells();
  };
  if (!std::all_of(cells.begin(), cells.end(), is_cell))
    throw InputError("'{}' must list cells of the board", key);
  value = cells.get<Cells>();
}

void Archive::field(const char* key, Strategy& chain) {
  is_loading() ? chain.load(member(*in_, key)) : void((*out_)[key] = chain.save());
}

void Archive::group(const char* key, const Declare& declare) {
  is_loading() ? load(problem_, member(*in_, key), declare) : void((*out_)[key] = save(problem_, declare));
}

std::size_t Archive::length(const char* key, std::size_t count) {
  if (is_loading()) return array_at(*in_, key).size();
  (*out_)[key] = Json::array();
  return count;
}

void Archive::item(const char* key, std::size_t index, const Declare& declare) {
  is_loading() ? load(problem_, array_at(*in_, key)[index], declare)
               : (*out_)[key].push_back(save(problem_, declare));
}

void Archive::list(const char* key, std::vector<Scored>& items) {
  list(key, items, [&](Archive& inner, Scored& scored) {
    inner.field("maze", scored);
    if (scored.score == blocked) throw InputError("'{}' lacks a layout", key);
  });
}

Json ArchivedStrategy::save() const {
  return Archive::save(problem_,
                       [this](Archive& archive) { const_cast<ArchivedStrategy*>(this)->declare(archive); });
}

void ArchivedStrategy::load(const Json& state) {
  Archive::load(problem_, state, [this](Archive& archive) { declare(archive); });
}

}  // namespace longmaze
