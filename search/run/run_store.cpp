#include "search/run/run_store.hpp"

#include "core/formats/json.hpp"
#include "core/support/words.hpp"

namespace longmaze {

Json read_run_file(const std::string& file) {
  // Many workers on a large board write more than the usual limit, and their run must still open.
  const std::string text = read_file(file, std::size_t{1} << 35);
  return at_place(file, [&] {
    if (!trim(text).starts_with('{'))
      throw InputError("not a run file; 'search --from' goes on from any layout");
    return parse_json(text);
  });
}

std::unique_ptr<Run> load_run(const std::string& file, Island island) {
  const Json json = read_run_file(file);
  return at_place(file, [&] { return std::make_unique<Run>(json, island); });
}

std::unique_ptr<FileLock> claim_output(const std::filesystem::path& path, bool may_replace) {
  if (path == "-") throw InputError("--out: name a file; --json prints the result on standard output");
  require_writable(path);
  auto lock = std::make_unique<FileLock>(path);
  if (!may_replace && std::filesystem::exists(path)) {
    throw InputError("{}: exists already; choose another name, or replace it with --force", path.string());
  }
  return lock;
}

Limits extended_limits(const Run& run, Limits more) {
  if (more.empty()) return run.limits;
  if (!more.target && run.target() > run.shown_score()) more.target = run.limits.target;
  if (!more.seconds && !more.evaluations && !run.has_spent_its_budget())
    return {run.limits.seconds, run.limits.evaluations, more.target};
  more = more.or_default();
  if (more.seconds) *more.seconds += run.seconds;
  if (more.evaluations) *more.evaluations += run.evaluations();
  return more;
}

}  // namespace longmaze
