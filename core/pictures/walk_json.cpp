#include "core/pictures/walk_json.hpp"

#include <cmath>

#include "core/formats/json.hpp"
#include "core/model/graph.hpp"

namespace longmaze {
namespace {

/// Counted from their own node, most nodes' arcs are alike. Each such list is written once.
void add_arcs(const Problem& problem, Json& json) {
  using Arcs = std::vector<std::vector<Score>>;
  const Graph graph = graph_of(problem);
  std::map<Arcs, int> places;
  std::vector<int> place_of;
  json["arcs"] = Json::array();
  for (Node node = 0; node < graph.size(); ++node) {
    Arcs arcs;
    for (const Arc& arc : graph[node]) {
      std::vector<Score>& numbers =
          arcs.emplace_back(std::vector<Score>{arc.to - node, arc.cost, arc.cost_back, arc.sides_needed});
      for (const Cell side : arc.sides) {
        if (side != no_cell && arc.sides_needed > 0) numbers.push_back(side - node);
      }
    }
    const auto [entry, is_new] = places.try_emplace(arcs, static_cast<int>(places.size()));
    if (is_new) json["arcs"].push_back(arcs);
    place_of.push_back(entry->second);
  }
  json["arcsOf"] = place_of;
}

Json lane_json(const Problem& problem, const Lane& lane) {
  const bool is_spelt = !problem.pathery && !lane.name.empty();
  Json stops = Json::array();
  for (const Stop& stop : lane.stops)
    stops.push_back({{"name", stop.name}, {"cells", stop.cells}, {"group", stop.group}});
  return {{"from", is_spelt            ? lane.name.substr(0, 1)
                   : lane.name.empty() ? "start"
                                       : lane.name + " start"},
          {"starts", lane.starts},
          {"stops", stops},
          {"rocks", lane.rocks}};
}

}  // namespace

Json walk_json(const Problem& problem) {
  const CostScale scale(problem);
  Json json = {{"unit", scale.unit()},
               {"plainSlow", scale.slow},
               {"plainDamage", scale.damage},
               {"countsDamage", problem.counts_damage()},
               {"isArmed", problem.has_fire()},
               {"takesLeast", problem.combine == Combine::min},
               {"connectsEveryStart", problem.connects_every_start()},
               {"showsDistances", !problem.pathery && problem.legs() <= 1}};
  add_arcs(problem, json);
  for (const char* list : {"lanes", "teleports", "arms", "edge"}) json[list] = Json::array();
  for (const Lane& lane : problem.lanes) json["lanes"].push_back(lane_json(problem, lane));
  for (const auto& [entrances, exits] : problem.tiles.teleports)
    json["teleports"].push_back({{"entrances", entrances}, {"exits", exits}});
  for (const TowerKind& kind : problem.entries) {
    json["arms"].push_back({{"damage", std::llround(kind.damage * static_cast<double>(scale.damage))},
                            {"slow", std::llround(kind.slow * static_cast<double>(scale.slow))}});
  }
  std::string ground(problem.size.cells(), '#');
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (!problem.is_rock(cell)) ground[cell] = problem.takes_wall(cell) ? '.' : '_';
    if (problem.border_entrance && problem.is_on_edge(cell)) json["edge"].push_back(cell);
  }
  for (const Cell cell : problem.kept) ground[cell] = '.';
  // On the page a box's start may move, and leave its cell free.
  if (problem.kind() == Kind::box && problem.grid != Grid::thin && !problem.starts().empty())
    ground[problem.starts().front()] = '.';
  json["ground"] = ground;
  return json;
}

}  // namespace longmaze
