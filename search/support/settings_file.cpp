#include "search/support/settings_file.hpp"

#include <algorithm>

#include "core/formats/json.hpp"
#include "core/formats/read.hpp"
#include "core/support/words.hpp"

namespace longmaze {

std::string locate_settings_file(const std::string& file, const std::filesystem::path& ready_folder) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const bool is_here = file == "-" || (fs::exists(file, ignored) && !fs::is_directory(file, ignored));
  if (is_here || file.find('/') != std::string::npos) return file;
  if (!fs::is_directory(ready_folder, ignored)) {
    throw InputError("{}: no such file, and the ready ones are not installed in {}", file,
                     ready_folder.string());
  }
  std::vector<std::string> names;
  for (const fs::path& path : fs::directory_iterator(ready_folder, ignored)) {
    if (path.extension() != ".json") continue;
    if (path.stem() == file || path.filename() == file) return path;
    names.push_back(path.stem());
  }
  std::ranges::sort(names);
  throw InputError("{}: no such file, and no ready one of that name; {}", file, suggestion(file, names));
}

Json read_settings_file(const std::string& path, std::string_view format) {
  const std::string text = read_text(path);
  return at_place(path, [&] {
    if (text.size() > 1 << 20) throw InputError("larger than the limit of 1 MB for a config or suite");
    const Json given = parse_json(text);
    if (!given.is_object()) throw InputError("expected a JSON object in braces, not {}", given.type_name());
    Json json = json_header(format, 1);
    json.update(given);
    require_format(json, format, 1);
    return json;
  });
}

}  // namespace longmaze
