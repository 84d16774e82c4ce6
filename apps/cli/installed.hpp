#pragma once

#include <filesystem>

namespace longmaze {

/// "configs" or "records": those installed with the program, or those of the checkout that it was built in.
std::filesystem::path installed_folder(const std::string& name);

/// The same for work that cannot do without it. Throws InputError if the program was moved away from its
/// data.
std::filesystem::path required_folder(const std::string& name);

}  // namespace longmaze
