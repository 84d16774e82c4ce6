#include "core/pictures/scene_json.hpp"

#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/pictures/palette.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

std::string css_colour(Colour colour) { return fmt::format("#{:06x}", colour); }

Json scale_json(const palette::Scale& scale) {
  Json shades = Json::array();
  for (int step = 0; step <= palette::shades; ++step)
    shades.push_back(css_colour(palette::shade(scale, 1.0 * step / palette::shades)));
  return shades;
}

void add_field(const Scene& scene, Json& json) {
  const Problem& problem = scene.maze.problem;
  const auto unit = static_cast<double>(problem.unit());
  Json distances = Json::array();
  Cells flow(problem.size.cells(), no_cell);
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (const std::optional<Link> step = scene.field.flow(cell)) flow[cell] = step->to;
    if (!scene.shows_distances()) continue;
    const auto distance = static_cast<double>(scene.field.distance(cell));
    distances.push_back(steps_json(scene.field.reaches(cell) ? distance / unit : -1));
  }
  json["distances"] = std::move(distances);
  json["flow"] = flow;
}

Json entries_json(const Scene& scene) {
  const Problem& problem = scene.maze.problem;
  Json entries = Json::array();
  for (int entry = 0; entry < std::ssize(problem.entries); ++entry) {
    const TowerKind& kind = problem.entries[entry];
    Json shapes = Json::array();
    for (const Shape& drawn : drawn_shapes(kind.name)) {
      Json& turns = shapes.emplace_back();
      for (const Shape& turn : scene.field.board().turns(drawn)) {
        Json& offsets = turns.emplace_back();
        for (const auto [rows, columns] : turn) offsets.push_back({rows, columns});
      }
    }
    entries.push_back({{"name", entry_name(problem, entry)},
                       {"words", entry_words(problem, entry)},
                       {"label", scene.looks[entry].label},
                       {"colour", css_colour(scene.looks[entry].colour)},
                       {"count", or_null(kind.count)},
                       {"price", kind.price},
                       {"range", or_null(kind.range)},
                       {"shapes", shapes}});
  }
  return entries;
}

}  // namespace

Json tower_json(const ShownTower& tower) {
  Json json = {{"cells", tower.cells}};
  if (tower.entry != 0) json["entry"] = tower.entry;
  if (tower.is_kept) json["kept"] = true;
  if (tower.is_sold) json["sold"] = true;
  return json;
}

Json rounds_json(const Problem& problem, const std::vector<Round>& rounds) {
  Json list = Json::array();
  for (const Round& round : rounds) {
    Json towers = Json::array();
    for (const Tower& tower : round.towers) towers.push_back(tower_json({tower}));
    list.push_back({{"towers", towers}, {"steps", score_json(problem, round.score)}});
  }
  return list;
}

Json scene_json(const Scene& scene) {
  const Problem& problem = scene.maze.problem;
  const Verdict& verdict = scene.verdict;
  std::vector<std::string> lanes;
  lanes.reserve(verdict.lanes.size());
  for (const Score lane : verdict.lanes) lanes.push_back(format_score(problem, lane));
  Json json = {{"width", problem.size.width},
               {"height", problem.size.height},
               {"cells", scene.cells},
               {"grid", problem.grid == Grid::hex    ? "hex"
                        : problem.grid == Grid::thin ? "thin"
                                                     : "square"},
               {"wrap", {problem.wrap.x, problem.wrap.y}},
               {"entries", entries_json(scene)},
               {"noun", problem.tower_noun()},
               {"budget", or_null(problem.wall_budget)},
               {"gold", or_null(problem.gold)},
               {"sales", problem.sales},
               {"costly", scene.costly},
               {"weights", scene.weights},
               {"weighs", scene.weighs()},
               {"score", verdict.score ? format_score(problem, *verdict.score) : ""},
               {"detail", scene.towers_in_words() + (lanes.size() > 1 ? "; lanes " + join(lanes, ", ") : "")},
               {"failure", verdict.failure}};
  for (const char* list : {"badges", "legs", "key", "towers", "guns", "shares"}) json[list] = Json::array();
  for (const ShownTower& tower : scene.towers) json["towers"].push_back(tower_json(tower));
  for (const auto& [cell, radius] : problem.guns)
    json["guns"].push_back({{"cell", cell}, {"radius", radius}});
  for (const auto& [cell, name, score] : scene.shares)
    json["shares"].push_back({{"cell", cell}, {"name", name}, {"score", score}});
  for (const auto& [cell, badge] : scene.badges)
    json["badges"].push_back({{"cell", cell}, {"label", badge.label}, {"colour", css_colour(badge.colour)}});
  for (const Leg& leg : verdict.legs) {
    json["legs"].push_back({{"name", leg.name},
                            {"length", format_score(problem, leg.score)},
                            {"lane", leg.lane},
                            {"path", leg.path}});
  }
  for (const auto& [look, meaning] : scene.key)
    json["key"].push_back(
        {{"label", look.label}, {"colours", Json::array({css_colour(look.colour)})}, {"meaning", meaning}});
  add_field(scene, json);
  return json;
}

Json values_json(const Problem& problem, const CellValues& values) {
  Json list = Json::array();
  for (const std::optional<Score>& value : values) list.push_back(score_json(problem, value));
  return list;
}

Json palette_json() {
  Json json = {{"heat", scale_json(palette::heat)},
               {"damage", scale_json(palette::damage)},
               {"gains", scale_json(palette::gains)},
               {"losses", scale_json(palette::losses)},
               {"keystones", scale_json(palette::keystones)}};
  const std::map<std::string, Colour> inks = {
      {"paper", palette::paper},   {"ink", palette::ink},         {"ground", palette::ground},
      {"wall", palette::wall},     {"kept", palette::kept},       {"seam", palette::seam},
      {"rock", palette::rock},     {"outline", palette::outline}, {"unreached", palette::unreached},
      {"costly", palette::costly}, {"fire", palette::fire},       {"waypoint", palette::waypoint},
      {"start", palette::start},   {"goal", palette::goal},       {"fresh", palette::fresh}};
  for (const auto& [name, colour] : inks) json[name] = css_colour(colour);
  for (const Colour colour : palette::passes) json["passes"].push_back(css_colour(colour));
  for (const auto& [colour, offset] : palette::legs)
    json["legs"].push_back({{"colour", css_colour(colour)}, {"x", offset.x}, {"y", offset.y}});
  return json;
}

}  // namespace longmaze
