// The configs, ready problems and records that come with the program.
#pragma once

#include <filesystem>
#include <string>

namespace longmaze {

/// "configs" or "records": those installed with this code, or those of the checkout that it was built in.
std::filesystem::path installed_folder(const std::string& name);

/// The same for work that cannot do without it. Throws InputError if the program was moved away from its
/// data.
std::filesystem::path required_folder(const std::string& name);

/// The file of the ready problem of that name, unless a file of the name is here.
std::string located_map(const std::string& source);

}  // namespace longmaze
