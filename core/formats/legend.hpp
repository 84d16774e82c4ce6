#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace longmaze {

/// What characters, spreadsheet values and Tiled's names stand for, as symbols of the output legend.
class Legend {
 public:
  /// `pairs` is the value of --legend: "X=rock,o=open". Throws InputError if it is malformed.
  /// `marks` are the characters that rules name. They stand for themselves, and may serve as roles.
  explicit Legend(std::string_view pairs, std::string_view marks = "");

  /// What the user's pairs say. A key also matches in the other case, unless that has a pair of its own.
  std::optional<char> own(std::string_view key) const;

  /// What the user's pairs or else the standard legend say. A digit that no pair names stands for itself.
  std::optional<char> symbol(std::string_view key) const;

 private:
  std::map<std::string, char, std::less<>> pairs_;
};

}  // namespace longmaze
