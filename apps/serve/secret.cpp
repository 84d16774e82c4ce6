#include "apps/serve/secret.hpp"

#include <boost/uuid/random_generator.hpp>
#include <boost/uuid/uuid_io.hpp>
#include <cstdlib>

#include "apps/cli/output.hpp"
#include "core/support/error.hpp"
#include "core/support/files.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

std::filesystem::path state_folder() {
  const char* state = std::getenv("XDG_STATE_HOME");
  if (state != nullptr && *state == '/') return std::filesystem::path(state) / "longmaze";
  const char* home = std::getenv("HOME");
  if (home == nullptr) throw ResourceError("HOME is not set");
  return std::filesystem::path(home) / ".local/state/longmaze";
}

}  // namespace

std::string address_secret() {
  namespace fs = std::filesystem;
  std::string secret = to_string(boost::uuids::random_generator()());
  std::erase(secret, '-');
  try {
    const fs::path folder = state_folder();
    const fs::path file = folder / "secret";
    fs::create_directories(folder);
    fs::permissions(folder, fs::perms::owner_all);
    const std::string stored(fs::exists(file) ? trim(read_file(file)) : "");
    if (stored.size() == secret.size() && stored.find_first_not_of("0123456789abcdef") == std::string::npos)
      return stored;
    write_file(file, secret + '\n');
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  } catch (const std::exception& failure) {
    note(fmt::format("note: the address will change at the next start, as its secret cannot be stored: {}",
                     failure.what()));
  }
  return secret;
}

}  // namespace longmaze
