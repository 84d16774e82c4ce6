#include "search/run/checkpointer.hpp"

#include <algorithm>

#include "core/formats/json.hpp"
#include "core/support/files.hpp"

namespace longmaze {

void Checkpointer::save() {
  write_file(path_, json_file_text(run_.to_json()));
  saved_score_ = run_.best_score();
}

void Checkpointer::try_to_save(const Stopwatch& watch) {
  try {
    save();
    if (std::exchange(failing_, false)) warn_(fmt::format("{}: saved again", path_.string()));
  } catch (const ResourceError& error) {
    if (!std::exchange(failing_, true))
      warn_(fmt::format("{}; the search goes on, and will try again", error.what()));
  }
  cost_ = watch.seconds();
  since_attempt_ = {};
}

bool Checkpointer::is_due() const {
  // News is saved as soon as that keeps saving under half a percent of the time.
  const bool urgent = failing_ || run_.best_score() > saved_score_;
  const double wait = urgent ? std::min(interval_, std::max(0.25, 200 * cost_)) : interval_;
  return since_attempt_.seconds() >= wait;
}

}  // namespace longmaze
