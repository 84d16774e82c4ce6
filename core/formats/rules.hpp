// The one declaration of each rule. Flags, --help, JSON keys, suites, forms and the library all derive from
// it.
#pragma once

#include <string>
#include <vector>

#include "core/formats/json_fwd.hpp"
#include "core/model/maze.hpp"

namespace longmaze {

/// A rule as it is typed: {"tower", "2x2"}. A switch has an empty value.
struct RuleValue {
  std::string name;
  std::string value;
  bool operator==(const RuleValue&) const = default;
};
using Rules = std::vector<RuleValue>;

struct Rule {
  using Values = std::vector<std::string>;

  std::string name;   // the flag, without its dashes
  std::string value;  // the value's name in the help, with '|' between choices; empty for a switch
  std::string help;
  bool repeats = false;
  bool suits_pathery = false;
  /// Sets the rule from all the values that were given for it.
  void (*apply)(Maze& maze, const Values& values) = nullptr;
  /// The values that a problem has; none by default. Null for what only edits the map or spells another rule.
  Values (*read)(const Problem& problem) = nullptr;

  /// Its key in JSON: the name with '_' for '-'.
  std::string key() const;
};

/// In the order in which they are applied.
const std::vector<Rule>& rule_table();

/// Overrides the maze's rules with these, lays its lanes, and splits its walls into towers. Throws
/// InputError, naming the flag, on a bad value or a combination that has no meaning.
void apply_rules(Maze& maze, const Rules& rules);

/// The rules that turn the problem's drawn map into the problem.
Rules rules_of(const Problem& problem);

/// The same as a shell takes them: "--walls 150 --tower 2x2".
std::string rule_words(const Rules& rules);

/// The map characters that --lane, --cost and --tower name. They stand for themselves, whatever the legend
/// says.
std::string named_marks(const Rules& rules);

/// The rules among an object's keys. A value is a text, a number, true, or a list for a rule that repeats.
Rules rules_from_json(const Json& object);
Json rules_to_json(const Rules& rules);

}  // namespace longmaze
