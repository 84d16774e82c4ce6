// Configs and suites: JSON files that people write, and of which ready ones come with the program.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/formats/json_fwd.hpp"

namespace longmaze {

/// `file` if it exists, or else the ready file of that name. Throws InputError with the nearest name.
std::string locate_settings_file(const std::string& file, const std::filesystem::path& ready_folder);

/// The file's JSON object. It may leave out `format` and `version`.
Json read_settings_file(const std::string& path, std::string_view format);

}  // namespace longmaze
