#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace longmaze {

/// The parts of `text` between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// `text` without the white space at its ends.
std::string_view trim(std::string_view text);

std::string join(const std::vector<std::string>& words, std::string_view separator);

/// "1 wall", "2 walls".
std::string counted(std::int64_t count, std::string_view noun);

/// Text from a file made safe for a terminal: control characters become '?'.
std::string printable(std::string_view text);

/// The end of a message about an unknown name: "did you mean 'x'?", or the choices if none is near.
std::string suggestion(std::string_view unknown, const std::vector<std::string>& choices);

/// A word as a shell needs it typed.
std::string shell_word(const std::string& word);

}  // namespace longmaze
