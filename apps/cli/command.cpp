#include "apps/cli/command.hpp"

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>
#include <sstream>

#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

namespace po = boost::program_options;

Options all_options(const Command& command) {
  return combined({command.options,
                   {{"json", "", "print one JSON object and nothing else on standard output"},
                    {"help", "", "show this help"}}});
}

po::options_description describe_options(const Options& options) {
  po::options_description description("Options", 100, 60);
  for (const Option& option : options) {
    if (option.value.empty()) {
      description.add_options()(option.name.c_str(), option.help.c_str());
    } else {
      description.add_options()(option.name.c_str(), po::value<std::string>()->value_name(option.value),
                                option.help.c_str());
    }
  }
  return description;
}

std::vector<po::option> split_words(const Options& options, const std::vector<std::string>& words) {
  // Abbreviations stay off: a new option would change what an old script's abbreviation means.
  const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
  const po::options_description description = describe_options(options);
  try {
    return po::command_line_parser(words).options(description).style(style).run().options;
  } catch (const po::unknown_option& error) {
    std::vector<std::string> names;
    names.reserve(options.size());
    for (const Option& option : options) names.push_back("--" + option.name);
    const std::string given = error.get_option_name();
    const std::string name = printable(given.substr(0, given.find('=')));
    throw InputError("unknown option '{}'; {}", name, suggestion(name, names));
  } catch (const po::error& error) {
    throw InputError("{}", error.what());
  }
}

}  // namespace

Options combined(std::initializer_list<Options> groups) {
  Options options;
  for (const Options& group : groups) options.insert(options.end(), group.begin(), group.end());
  return options;
}

std::vector<std::string> Arguments::all(const std::string& name) const {
  return has(name) ? options.at(name) : std::vector<std::string>();
}

std::optional<std::string> Arguments::text(const std::string& name) const {
  return has(name) ? std::optional(options.at(name).back()) : std::nullopt;
}

std::optional<std::int64_t> Arguments::integer(const std::string& name, std::int64_t lowest,
                                               std::int64_t highest) const {
  return parsed(name, [&](const std::string& value) { return parse_integer(value, lowest, highest); });
}

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
  const Options options = all_options(command);
  Arguments arguments;
  for (const po::option& word : split_words(options, words)) {
    const std::string value = word.value.empty() ? "" : word.value.front();
    if (word.position_key >= 0) {
      arguments.operands.push_back(value);
      continue;
    }
    const Option& option = *std::ranges::find(options, word.string_key, &Option::name);
    if (word.original_tokens.size() > 1 && value.starts_with("--")) {
      throw InputError("--{0} needs a value, but {1} follows; if that is the value, write --{0}={1}",
                       option.name, printable(value));
    }
    if (arguments.has(option.name) && !option.repeats && !option.value.empty()) {
      throw InputError("--{} is given twice; keep one", option.name);
    }
    arguments.options[option.name].push_back(value);
  }
  const std::string usage = fmt::format("usage: longmaze {} {}", command.name, command.usage);
  if (arguments.operands.size() < command.fewest_operands)
    throw InputError("an argument is missing; {}", usage);
  if (arguments.operands.size() > command.most_operands) {
    throw InputError("unexpected argument '{}'; {}", printable(arguments.operands[command.most_operands]),
                     usage);
  }
  return arguments;
}

std::string help_text(const Command& command) {
  std::ostringstream text;
  text << "Usage: longmaze " << command.name << ' ' << command.usage << "\n\n"
       << command.summary << "\n\n"
       << describe_options(all_options(command)) << '\n';
  if (!command.details.empty()) text << command.details << '\n';
  text << "Examples:\n";
  for (const std::string& example : command.examples) text << "  " << example << '\n';
  return text.str();
}

}  // namespace longmaze
