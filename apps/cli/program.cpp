#include "apps/cli/program.hpp"

#include <algorithm>
#include <csignal>

#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "core/formats/json.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

std::string overview(const std::vector<Command>& commands) {
  std::string text =
      "longmaze places walls on a grid so that the way through is as long as can be.\n\n"
      "Usage: longmaze COMMAND [OPTIONS]\n\nCommands:\n";
  for (const Command& command : commands) text += fmt::format("  {:12}{}\n", command.name, command.summary);
  text += "\n" + ready_problems_help() + "\nExamples:\n";
  for (const Command& command : commands) text += fmt::format("  {}\n", command.examples.front());
  return text + "\n'longmaze COMMAND --help' lists a command's options; --version shows the version.\n";
}

bool has_word(const std::vector<std::string>& words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

int dispatch(const std::vector<Command>& commands, std::vector<std::string> words) {
  if (words.empty()) throw InputError("a command is missing\n\n{}", overview(commands));
  if (has_word(words, "--version")) {
    print("longmaze " LONGMAZE_VERSION "\n");
    return exit_done;
  }
  if (words.front() == "help") words.front() = "--help";
  // The command is the first word that is no option, so that --json may also come before it.
  const auto name =
      std::ranges::find_if(words, [](const std::string& word) { return !word.starts_with('-'); });
  const bool wants_help = has_word(words, "--help") || has_word(words, "-h");
  if (name == words.end() && wants_help) {
    print(overview(commands));
    return exit_done;
  }
  const std::string wanted = name == words.end() ? words.front() : *name;
  const auto command = std::ranges::find(commands, wanted, &Command::name);
  if (command == commands.end()) {
    std::vector<std::string> names(commands.size());
    std::ranges::transform(commands, names.begin(), &Command::name);
    throw InputError("unknown command '{}'; {}", printable(wanted), suggestion(wanted, names));
  }
  if (wants_help) {
    const bool takes_rules = std::ranges::count(command->options, "tower", &Option::name) > 0;
    print(help_text(*command) + (takes_rules ? "\n" + ready_problems_help() : ""));
    return exit_done;
  }
  words.erase(name);
  return command->run(parse_arguments(*command, words));
}

}  // namespace

int run_program(const std::vector<Command>& commands, const std::vector<std::string>& words) {
  // A closed pipe or a file-size limit must fail the write, not end the process before it has saved.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const auto fail = [&](std::string_view message, int code) {
    note(fmt::format("longmaze: {}", message));
    if (has_word(words, "--json")) print_json({{"error", message}});
    return code;
  };
  try {
    const int code = dispatch(commands, words);
    if (code == exit_done && output_failed())
      return fail("standard output cannot be written", exit_unfinished);
    return code;
  } catch (const InputError& error) {
    return fail(error.what(), exit_refused);
  } catch (const std::bad_alloc&) {
    return fail("out of memory", exit_unfinished);
  } catch (const std::exception& error) {
    return fail(error.what(), exit_unfinished);
  }
}

}  // namespace longmaze
