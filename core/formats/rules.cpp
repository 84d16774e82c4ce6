#include "core/formats/rules.hpp"

#include <algorithm>

#include "core/formats/json.hpp"
#include "core/model/lanes.hpp"
#include "core/model/prices.hpp"
#include "core/model/towers.hpp"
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
  const Rule::Values corners = values_for(rules, "corners");
  if (!corners.empty() && corners.back() != "both" && !values_for(rules, "no-corner-cutting").empty())
    throw InputError("--no-corner-cutting means --corners both, not '{}'; keep one",
                     printable(corners.back()));
}

/// A letter that no rule names any longer is plain floor.
void drop_idle_marks(Problem& problem) {
  const std::string used = named_marks(rules_of(problem)) + "SG123456789";
  std::erase_if(problem.marks, [&](const auto& mark) {
    return mark.second.empty() || used.find(mark.first) == std::string::npos;
  });
}

void require_meaning(const Problem& problem) {
  const bool is_box = problem.kind() == Kind::box;
  if (!problem.guns.empty() && (is_box || problem.has_free_start()))
    throw InputError("--fire needs a route, which {} lacks; add a start and a goal",
                     is_box ? "a box" : "this map");
  if (problem.combine == Combine::min && is_box)
    throw InputError("--combine is about lanes, and a box has none");
  if (problem.border_entrance && !is_box)
    throw InputError("--entrance is for a box, but this map has a goal");
  if (problem.border_entrance && !problem.towers.empty())
    throw InputError(
        "--entrance closes the edge cell by cell, which --tower does not allow; draw the edge as rock");
  if (!CostScale(problem).fits())
    throw InputError(
        "--cost and --diagonal-cost are too large or too fine for a board of this size; round them");
}

}  // namespace

std::string Rule::key() const {
  std::string key = name;
  std::ranges::replace(key, '-', '_');
  return key;
}

void apply_rules(Maze& maze, const Rules& rules) {
  require_known_rules(rules);
  for (const Rule& rule : rule_table()) {
    const Rule::Values values = values_for(rules, rule.name);
    if (values.empty()) continue;
    at_place("--" + rule.name, [&] {
      if (maze.problem.pathery && !rule.suits_pathery)
        throw InputError("a Pathery map does not take this rule");
      rule.apply(maze, values);
    });
  }
  drop_idle_marks(maze.problem);
  lay_lanes(maze.problem);
  require_meaning(maze.problem);
  split_into_towers(maze.problem, maze.layout);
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
  std::erase_if(marks, [](char mark) { return mark <= ' ' || mark > '~'; });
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
      rules.push_back({rule.name, value.is_string() ? value.get<std::string>() : json_line(value)});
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
