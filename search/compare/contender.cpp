#include "search/compare/contender.hpp"

#include <algorithm>

#include "core/formats/json.hpp"
#include "core/support/installed.hpp"
#include "core/support/words.hpp"
#include "search/support/settings_file.hpp"

namespace longmaze {

Json Contender::to_json() const {
  return outside ? Json{{"command", outside->words}, {"folder", outside->folder.string()}} : config.to_json();
}

Contender load_contender(const std::string& name) {
  const std::filesystem::path path = locate_settings_file(name, installed_folder("configs"));
  const Json json = read_settings_file(path, "longmaze-config");
  return at_place(path.string(), [&]() -> Contender {
    if (!json.contains("command")) return {path.stem(), Config::from_json(json)};
    require_known_keys(json, {"format", "version", "description", "command", "folder"});
    if (!json["command"].is_array() || json["command"].empty())
      throw InputError(R"('command' must list a program and its arguments, such as ["python3", "mine.py"])");
    const std::filesystem::path folder = std::filesystem::absolute(path).parent_path() /
                                         (has_value(json, "folder") ? text_at(json, "folder") : ".");
    return {path.stem(), Config(),
            OutsideCommand{texts_at(json, "command"), std::filesystem::weakly_canonical(folder)}};
  });
}

Config load_config(const std::string& name) {
  const Contender contender = load_contender(name);
  if (contender.outside) throw InputError("{}: names an outside command, which only 'compare' runs", name);
  return contender.config;
}

std::vector<Contender> varied(const std::vector<Contender>& contenders, const std::string& values) {
  const std::size_t equals = values.find('=');
  if (equals == std::string::npos) throw InputError("'{}' is not of the form KEY=A,B,C", printable(values));
  const std::string key = values.substr(0, equals);
  const auto has_key = [&](const Contender& one) {
    return !one.outside && one.config.settings().contains(key);
  };
  const bool fits_some = std::ranges::any_of(contenders, has_key);
  if (std::ranges::all_of(contenders, [](const Contender& one) { return one.outside.has_value(); }))
    throw InputError("an outside command has no parameters; give each variant a config");
  std::vector<Contender> all;
  for (const Contender& contender : contenders) {
    if (contender.outside || (fits_some && !has_key(contender))) {
      all.push_back(contender);
      continue;
    }
    for (const std::string_view value : split(std::string_view(values).substr(equals + 1), ',')) {
      Contender& variant = all.emplace_back(contender);
      variant.config.set(fmt::format("{}={}", key, value));
      variant.name += fmt::format(" {}={}", key, value);
    }
  }
  if (all.size() > most_contenders)
    throw InputError("that makes {} configs; the limit is {}", all.size(), most_contenders);
  return all;
}

}  // namespace longmaze
