// How a command declares itself, and what it is handed. Help and parsing both derive from the declaration.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/support/error.hpp"

namespace longmaze {

enum ExitCode : int { exit_done = 0, exit_no = 1, exit_refused = 2, exit_unfinished = 3, exit_signal = 128 };

struct Option {
  std::string name;   // without the dashes
  std::string value;  // the value's name in the help; empty for a switch
  std::string help;
  bool repeats = false;
};
using Options = std::vector<Option>;

Options combined(std::initializer_list<Options> groups);

struct Arguments {
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>> options;

  bool has(const std::string& name) const { return options.contains(name); }
  bool json() const { return has("json"); }
  std::optional<std::string> first_operand() const {
    return operands.empty() ? std::nullopt : std::optional(operands.front());
  }
  std::vector<std::string> all(const std::string& name) const;
  std::optional<std::string> text(const std::string& name) const;
  std::optional<std::int64_t> integer(const std::string& name, std::int64_t lowest,
                                      std::int64_t highest) const;

  /// The option's value as `parse` reads it. An InputError gets the option's name in front.
  template <class Parse>
  auto parsed(const std::string& name, Parse parse) const -> std::optional<decltype(parse(std::string()))> {
    if (!has(name)) return std::nullopt;
    return at_place("--" + name, [&] { return parse(*text(name)); });
  }
};

struct Command {
  std::string name;
  std::string summary;
  std::string usage;  // what follows the name
  std::size_t fewest_operands = 0;
  std::size_t most_operands = 0;
  Options options;  // --json and --help come with every command
  std::vector<std::string> examples;
  std::string details;  // shown between the options and the examples
  int (*run)(const Arguments&) = nullptr;
};

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

std::string help_text(const Command& command);

}  // namespace longmaze
