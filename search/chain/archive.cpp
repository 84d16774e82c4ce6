#include "search/chain/archive.hpp"

#include <algorithm>

#include "core/formats/json.hpp"
#include "core/formats/layout_json.hpp"
#include "core/model/towers.hpp"
#include "core/score/reference.hpp"

namespace longmaze {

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
  is_loading() ? void(value = scored_from_json(problem_, member(*in_, key)))
               : void((*out_)[key] = scored_to_json(problem_, value));
}

void Archive::field(const char* key, Layout& value) {
  if (!is_loading()) return void((*out_)[key] = layout_to_json(problem_, value));
  value = with_start(problem_, layout_from_json(problem_, member(*in_, key)));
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
