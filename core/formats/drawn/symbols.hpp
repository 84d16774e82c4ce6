// What the characters and fields of a drawing stand for. Some keys can only be read in view of all the
// others.
#pragma once

#include <array>
#include <functional>

#include "core/formats/drawn/advice.hpp"

namespace longmaze {

inline constexpr char unknown_symbol = '?';

/// A key's symbol for now. Digits, which may be rulers or a matrix, and other letters for start and goal stay
/// as they are.
char drawn_symbol(std::string_view key, const Legend& legend);

/// Turns the fields of sheets and arrays into symbols. They may write 1 as 1.0, 1,0, 1E+00 or True.
class FieldDecoder {
 public:
  explicit FieldDecoder(const Legend& legend);

  std::string decode(const std::vector<std::string_view>& fields) const;

 private:
  char symbol_of(std::string_view field) const;

  const Legend& legend_;
  std::array<char, 256> single_{};
};

/// Whether these numbers or letters along an edge could as well be cells.
bool could_be_cells(std::string_view labels, const Drawing& drawing, const Legend& legend);

/// The keys behind the unknown symbols. `keys_of` gives all keys in the line of a row, which is given by
/// index.
UnclearKeys unknown_keys(const Drawing& drawing,
                         const std::function<std::vector<std::string_view>(std::size_t)>& keys_of);

/// Brings the symbols into the output legend. Throws InputError, naming at once all that are unknown or in
/// doubt.
void settle_symbols(Drawing& drawing, UnclearKeys unclear, const Legend& legend, Notes& notes);

}  // namespace longmaze
