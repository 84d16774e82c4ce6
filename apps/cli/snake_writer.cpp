#include "apps/cli/snake_writer.hpp"

#include <fstream>

#include <utility>
#include "apps/cli/signals.hpp"
#include "core/formats/grid_text.hpp"
#include "core/support/error.hpp"
#include "core/support/files.hpp"
#include "core/support/words.hpp"
#include "search/support/numbered_files.hpp"

namespace longmaze {

std::function<void(const Layout&, std::uint64_t)> snake_writer(const Problem& problem,
                                                               const std::filesystem::path& folder,
                                                               bool may_replace) {
  static constexpr std::uint64_t most_listed = 1'000'000;
  require_writable(folder / "snake-1.txt");
  std::vector<std::filesystem::path> old = numbered_files(folder, "snake-", ".txt");
  if (!old.empty() && !may_replace)
    throw InputError("{}: holds a list already; choose another folder, or replace it with --force",
                     folder.string());
  return [&problem, folder, old, written = 0](const Layout& layout, std::uint64_t count) mutable {
    if (count > most_listed)
      throw ResourceError("there are {} optimal snakes, and the limit for --list is {}", count, most_listed);
    if (stop_signal() != 0) throw ResourceError("stopped after {} of {} snakes", written, count);
    for (const std::filesystem::path& path : std::exchange(old, {})) std::filesystem::remove(path);
    // To sync each file would take far longer than to prove the list again.
    const std::filesystem::path path =
        folder / fmt::format("snake-{:0{}}.txt", ++written, std::to_string(count).size());
    if (!(std::ofstream(path) << join(grid_rows(problem, layout), "\n") << '\n').flush())
      throw ResourceError("{}: cannot be written", path.string());
  };
}

}  // namespace longmaze
