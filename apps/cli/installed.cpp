#include "apps/cli/installed.hpp"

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

}  // namespace longmaze
