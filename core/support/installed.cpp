#include "core/support/installed.hpp"

#include <dlfcn.h>
#include <link.h>

#include "core/support/error.hpp"

namespace longmaze {
namespace {

/// The program or shared library that this code is part of.
std::filesystem::path own_binary() {
  static const char anchor = 0;
  Dl_info symbol{};
  link_map* binary = nullptr;
  ::dladdr1(&anchor, &symbol, reinterpret_cast<void**>(&binary), RTLD_DL_LINKMAP);
  const bool is_library = binary != nullptr && *binary->l_name != '\0';
  std::error_code ignored;
  return std::filesystem::canonical(is_library ? binary->l_name : "/proc/self/exe", ignored);
}

/// Data lies under the prefix, and binaries up to two folders below it, as in lib/x86_64-linux-gnu.
std::filesystem::path find_data_folder() {
  const std::filesystem::path home = own_binary().parent_path();
  std::error_code ignored;
  for (const std::filesystem::path& prefix : {home, home.parent_path(), home.parent_path().parent_path()}) {
    if (std::filesystem::exists(prefix / LONGMAZE_DATA_FOLDER, ignored)) return prefix / LONGMAZE_DATA_FOLDER;
  }
  return home.parent_path() / LONGMAZE_DATA_FOLDER;
}

}  // namespace

std::filesystem::path installed_folder(const std::string& name) {
  static const std::filesystem::path data = find_data_folder();
  std::error_code ignored;
  return std::filesystem::weakly_canonical(data / name, ignored);  // a build folder links to its checkout
}

std::filesystem::path required_folder(const std::string& name) {
  const std::filesystem::path folder = installed_folder(name);
  if (std::filesystem::is_directory(folder)) return folder;
  throw InputError(
      "cannot find the program's {} in {}; install longmaze whole, or run it from its build folder", name,
      folder.string());
}

std::string located_map(const std::string& source) {
  const std::filesystem::path ready = installed_folder("configs") / "problems" / (source + ".json");
  std::error_code ignored;
  const bool is_name =
      source.find('/') == std::string::npos && !std::filesystem::is_regular_file(source, ignored);
  return is_name && std::filesystem::exists(ready, ignored) ? ready.string() : source;
}

}  // namespace longmaze
