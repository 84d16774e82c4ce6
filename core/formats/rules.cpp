#include "core/formats/rules.hpp"

#include <algorithm>

#include "core/formats/json.hpp"
#include "core/formats/map_edits.hpp"
#include "core/formats/tower_text.hpp"
#include "core/model/lanes.hpp"
#include "core/model/prices.hpp"
#include "core/model/tower_split.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

Rule::Values values_for(const Rules& rules, std::string_view name) {
  Rule::Values values;
  for (const RuleValue& rule : rules) {
    if (rule.name == name) values.push_back(rule.value);
  }
  return values;
}

void require_known_rules(const Rules& rules) {
  std::vector<std::string> names;
  for (const Rule& rule : rule_table()) names.push_back(rule.name);
  for (const RuleValue& rule : rules) {
    if (std::ranges::count(names, rule.name) == 0)
      throw InputError("unknown rule '{}'; {}", printable(rule.name), suggestion(rule.name, names));
  }
}

/// A letter that no rule names any longer is plain floor.
void drop_idle_marks(Problem& problem) {
  std::string used = "SG123456789";
  for (const Lane& lane : problem.lanes) used += problem.pathery ? "" : lane.name;
  for (const auto& [mark, cost] : problem.ground_costs) used += mark;
  std::erase_if(problem.marks, [&](const auto& mark) {
    return mark.second.empty() || used.find(mark.first) == std::string::npos;
  });
}

/// A character cannot draw both a tower and something else.
void require_free_marks(const Rules& rules) {
  std::string taken = join(values_for(rules, "lane"), "");
  for (const std::string& cost : values_for(rules, "cost")) taken += cost.substr(0, 1);
  for (const std::string& tower : values_for(rules, "tower")) {
    if (const std::optional<char> mark = mark_in(tower); mark && taken.find(*mark) != std::string::npos)
      throw InputError("--tower: the mark '{}' is taken by a --lane or --cost", *mark);
  }
}

void require_fitting_board(const Problem& problem) {
  const char* board = problem.grid == Grid::hex    ? "hex cells"
                      : problem.grid == Grid::thin ? "a thin-walled board"
                                                   : "a graph";
  if (problem.grid != Grid::square && problem.moves != Moves::four)
    throw InputError("--moves 8 is about square cells, and has no meaning on {}", board);
  if (problem.grid == Grid::graph && problem.wrap.any()) throw InputError("--wrap has no meaning on a graph");
  if (problem.grid == Grid::hex && problem.wrap.y && problem.size.height % 2 == 1)
    throw InputError("--wrap: hex cells need an even height to join the top and bottom, but it is {}",
                     problem.size.height);
  if (!problem.border_entrance) return;
  if (problem.grid == Grid::thin || problem.grid == Grid::graph)
    throw InputError("--entrance walls in the cells of the edge, which has no meaning on {}", board);
  if (problem.wrap.x && problem.wrap.y)
    throw InputError("--entrance needs an edge, and --wrap xy leaves none");
}

void require_meaning(const Problem& problem) {
  require_fitting_board(problem);
  const bool is_box = problem.kind() == Kind::box;
  if ((problem.has_fire()) && (is_box || problem.has_free_start())) {
    throw InputError("{} needs a route, which {} lacks; add a start and a goal",
                     problem.guns.empty() ? "a --tower that shoots or slows" : "--fire",
                     is_box ? "a box" : "this map");
  }
  if (problem.sales > 0 && problem.kept.empty())
    throw InputError("--sell is about kept towers; add --keep, on a map that has some");
  if (problem.combine == Combine::min && is_box)
    throw InputError("--combine is about lanes, and a box has none");
  if (problem.border_entrance && !is_box)
    throw InputError("--entrance is for a box, but this map has a goal");
  if (problem.border_entrance && (!problem.has_plain_walls() || problem.sales > 0))
    throw InputError(
        "--entrance closes the edge cell by cell, which --tower, --gold and --sell do not allow; draw the "
        "edge as rock");
  if (!CostScale(problem).fits())
    throw InputError(
        "the costs, damage and slowing together are too large or too fine for a board of this size; round "
        "them");
}

}  // namespace

std::string Rule::key() const {
  std::string key = name;
  std::ranges::replace(key, '-', '_');
  return key;
}

void apply_rules(Maze& maze, const Rules& rules) {
  require_known_rules(rules);
  require_free_marks(rules);
  for (const Rule& rule : rule_table()) {
    const Rule::Values values = values_for(rules, rule.name);
    if (values.empty()) continue;
    at_place("--" + rule.name, [&] {
      if (maze.problem.pathery && !rule.suits_pathery)
        throw InputError("a Pathery map does not take this rule");
      rule.apply(maze, values);
    });
  }
  Problem& problem = maze.problem;
  require_free_marks(rules_of(problem));
  // The towers that marks draw stand only now.
  if (!values_for(rules, "keep").empty()) keep_towers(maze);
  close_outer_lines(maze);
  drop_idle_marks(problem);
  lay_lanes(problem);
  require_meaning(problem);
  problem.kept_towers =
      problem.sales > 0 || problem.is_armed() ? kept_towers_of(problem) : std::vector<Tower>();
  split_into_towers(problem, maze.layout);
}

Rules rules_of(const Problem& problem) {
  Rules rules;
  for (const Rule& rule : rule_table()) {
    if (rule.read == nullptr) continue;
    for (const std::string& value : rule.read(problem)) rules.push_back({rule.name, value});
  }
  return rules;
}

std::string rule_words(const Rules& rules) {
  std::vector<std::string> words;
  for (const auto& [name, value] : rules) {
    // A value that starts with a dash would pass for an option.
    words.push_back(value.empty()
                        ? "--" + name
                        : fmt::format("--{}{}{}", name, value.front() == '-' ? '=' : ' ', shell_word(value)));
  }
  return join(words, " ");
}

std::string named_marks(const Rules& rules) {
  std::string marks = join(values_for(rules, "lane"), "");
  for (const std::string& cost : values_for(rules, "cost")) marks += cost.substr(0, 1);
  for (const std::string& tower : values_for(rules, "tower")) marks += mark_in(tower).value_or(' ');
  std::erase_if(marks, [](char mark) { return mark <= ' ' || mark > '~' || mark == '{' || mark == '}'; });
  return marks;
}

Rules rules_from_json(const Json& object) {
  Rules rules;
  for (const Rule& rule : rule_table()) {
    if (!has_value(object, rule.key())) continue;
    const Json& given = member(object, rule.key());
    if (rule.value.empty()) {
      if (flag_at(object, rule.key())) rules.push_back({rule.name, ""});
      continue;
    }
    for (const Json& value : given.is_array() && rule.repeats ? given : Json::array({given})) {
      if (!value.is_string() && !value.is_number())
        throw InputError("'{}' must be written as on the command line: \"{}\"", rule.key(), rule.value);
      rules.push_back(
          {rule.name, value.is_string() ? value.get<std::string>() : fmt::format("{}", value.get<double>())});
    }
  }
  return rules;
}

Json rules_to_json(const Rules& rules) {
  Json json = Json::object();
  for (const Rule& rule : rule_table()) {
    const Rule::Values values = values_for(rules, rule.name);
    if (!values.empty())
      json[rule.key()] = rule.value.empty() ? Json(true) : rule.repeats ? Json(values) : Json(values.back());
  }
  return json;
}

}  // namespace longmaze
