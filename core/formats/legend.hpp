#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/read_options.hpp"
#include "core/support/error.hpp"

namespace longmaze {

using LegendPairs = std::vector<std::pair<std::string, std::string>>;

/// A reader must know what these keys mean. Each comes with a likely role, or with none.
struct LegendQuestion : InputError {
  LegendQuestion(InputError message, LegendPairs asked)
      : InputError(std::move(message)), keys(std::move(asked)) {}
  LegendPairs keys;
};

/// What the user says that characters, spreadsheet values and Tiled's names stand for, as symbols of the
/// output legend.
class Legend {
 public:
  /// `pairs` is the value of --legend: "X=rock,o=open". Throws InputError if it is malformed.
  /// `marks` are the characters that rules name. They stand for themselves, and may serve as roles.
  explicit Legend(std::string_view pairs, std::string_view marks = "");

  /// What the pairs say. A key also matches in the other case, unless that is S or G or has a pair of its
  /// own.
  std::optional<char> paired(std::string_view key) const;

  /// What the pairs or else the marks say.
  std::optional<char> own(std::string_view key) const;

  /// The option, ready for a shell, that keeps the user's pairs and adds these.
  std::string option_with(const LegendPairs& more) const;

  /// Throws the LegendQuestion about these keys. `more` ends its message.
  [[noreturn]] void ask(std::string_view doubt, const LegendPairs& keys, std::string_view more = "") const;

 private:
  std::string text_;
  std::string marks_;
  std::map<std::string, char, std::less<>> pairs_;
};

Legend legend_of(const ReadOptions& options);

/// How --legend calls a symbol's role.
std::string role_name(char symbol);

/// The symbol for a name as designers use it, such as "Spawn point" or "obstacles".
std::optional<char> usual_role(std::string_view name);

}  // namespace longmaze
