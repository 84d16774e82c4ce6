#pragma once

#include <fmt/core.h>

#include <stdexcept>

namespace longmaze {

/// Bad usage or input, found before any work. The message names the place, the cause and the mend.
class InputError : public std::invalid_argument {
 public:
  template <class... Values>
  explicit InputError(fmt::format_string<Values...> text, Values&&... values)
      : std::invalid_argument(fmt::format(text, std::forward<Values>(values)...)) {}
};

/// Work that could not be finished: a write failed, or the memory limit is too low.
class ResourceError : public std::runtime_error {
 public:
  template <class... Values>
  explicit ResourceError(fmt::format_string<Values...> text, Values&&... values)
      : std::runtime_error(fmt::format(text, std::forward<Values>(values)...)) {}
};

/// Calls `action`, and puts `place` (a file, a key) in front of any InputError that it throws.
template <class Action>
auto at_place(std::string_view place, Action action) {
  try {
    return action();
  } catch (InputError& error) {
    error = InputError("{}: {}", place, error.what());  // it keeps its own type
    throw;
  }
}

}  // namespace longmaze
