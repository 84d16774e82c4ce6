#include "apps/cli/installed.hpp"

#include "core/support/error.hpp"

namespace longmaze {

std::filesystem::path installed_folder(const std::string& name) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const fs::path program_folder = fs::read_symlink("/proc/self/exe", ignored).parent_path();
  // A build folder holds links to its checkout.
  const fs::path in_checkout = program_folder / "share" / "longmaze" / name;
  return fs::exists(in_checkout, ignored)
             ? fs::weakly_canonical(in_checkout, ignored)
             : (program_folder / LONGMAZE_DATA_FROM_PROGRAM / name).lexically_normal();
}

std::filesystem::path required_folder(const std::string& name) {
  const std::filesystem::path folder = installed_folder(name);
  if (std::filesystem::is_directory(folder)) return folder;
  throw InputError(
      "cannot find the program's {} in {}; install longmaze whole, or run it from its build folder", name,
      folder.string());
}

}  // namespace longmaze
