#include "apps/cli/output.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <string>

#include "core/formats/json.hpp"

namespace longmaze {
namespace {

bool result_lost = false;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

void print(std::string_view text) {
  const bool written =
      std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0;
  if (!written && errno != EPIPE && errno != EIO) result_lost = true;
}

void print_json(const Json& json) { print(json_line(json) + '\n'); }

void note(std::string_view line) {
  // On a terminal the line replaces a progress bar, which is then drawn again below it.
  const std::string text = fmt::format("{}{}\n", is_fancy_terminal(stderr) ? "\r\x1b[K" : "", line);
  std::fwrite(text.data(), 1, text.size(), stderr);
}

bool output_failed() { return result_lost; }

bool is_fancy_terminal(std::FILE* stream) {
  return ::isatty(::fileno(stream)) != 0 && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

int terminal_columns(std::FILE* stream) {
  winsize window{};
  return ::ioctl(::fileno(stream), TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col : 80;
}

}  // namespace longmaze
