// What the processes of one search tell each other.
#include "core/formats/json.hpp"
#include "search/run/run.hpp"

namespace longmaze {

std::string Run::export_island() const {
  Json list = Json::array();
  for (int worker = island_.index; worker < settings_.workers; worker += island_.count) {
    list.push_back({{"worker", worker},
                    {"chain", chain_to_json(worker)},
                    {"found", improvements_to_json(chains_[worker].found)}});
  }
  return json_line(list);
}

void Run::import_island(const std::string& text) {
  for (const Json& entry : parse_json(text)) {
    const int worker = static_cast<int>(integer_at(entry, "worker", 0, settings_.workers - 1));
    load_chain(worker, member(entry, "chain"));
    chains_[worker].found = improvements_from_json(array_at(entry, "found"));
  }
}

}  // namespace longmaze
