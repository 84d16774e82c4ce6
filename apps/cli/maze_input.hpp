// The options by which commands name a maze and its rules.
#pragma once

#include <string>

#include "apps/cli/command.hpp"
#include "core/formats/read.hpp"
#include "core/support/installed.hpp"
#include "core/support/words.hpp"

namespace longmaze {

/// The value that an option's word stands for. Throws InputError if the word is none of the choices.
template <class Value>
std::optional<Value> chosen(const Arguments& arguments, const std::string& option,
                            std::initializer_list<std::pair<const char*, Value>> choices) {
  return arguments.parsed(option, [&](const std::string& word) {
    std::vector<std::string> names;
    for (const auto& [name, value] : choices) {
      if (word == name) return value;
      names.emplace_back(name);
    }
    throw InputError("'{}' is none of {}", printable(word), join(names, ", "));
  });
}

/// --lines, --columns and --separator.
Options table_options();

/// Those, and the other options that settle how a maze is read.
Options reading_options();

/// One for each rule, and those of them that were given.
Options rule_options();
Rules rules_from(const Arguments& arguments);

std::string ready_problems_help();

/// --solution.
Options solution_options();

ReadOptions read_options_from(const Arguments& arguments);

/// Puts what a reader skipped or assumed on standard error.
void show_notes(const Notes& notes);

/// Reads `source` and applies whichever of the options above were given. Shows the reader's notes.
Document read_input(const Arguments& arguments, const std::string& source);
Maze read_maze(const Arguments& arguments, const std::string& source);

}  // namespace longmaze
