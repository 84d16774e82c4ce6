#pragma once

#include <filesystem>

namespace longmaze {

/// "configs" or "records": those installed with the program, or those of the checkout that it was built in.
std::filesystem::path installed_folder(const std::string& name);

}  // namespace longmaze
