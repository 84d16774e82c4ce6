#include "core/formats/parts.hpp"

#include <algorithm>

#include "core/formats/encoding.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {

std::size_t chosen_part(const std::vector<std::string>& names, std::string_view noun,
                        const ReadOptions& options) {
  if (names.empty()) throw InputError("the file has no {}", noun);
  if (options.part.empty() && names.size() == 1) return 0;
  const auto named = std::ranges::find(names, options.part);
  if (named != names.end() && !options.part.empty()) return named - names.begin();
  std::vector<std::string> choices;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (options.part == std::to_string(index + 1)) return index;
    if (index < 30) choices.push_back(fmt::format("{} '{}'", index + 1, excerpt(names[index])));
  }
  throw InputError("the file has {}; choose one by its name or number with --part: {}",
                   counted(std::ssize(names), noun), join(choices, ", "));
}

}  // namespace longmaze
