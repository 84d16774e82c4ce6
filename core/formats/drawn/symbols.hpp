// What the characters and fields of a drawing stand for. Some keys can only be read in view of all the
// others.
#pragma once

#include <array>
#include <functional>

#include "core/formats/drawn/advice.hpp"
#include "core/formats/drawn/lines.hpp"

namespace longmaze {

inline constexpr char unknown_symbol = '?';

/// Gives characters and fields their symbols for now. Digits, which may be rulers or a matrix, and other
/// letters for start and goal stay as they are. A field may write 1 as 1.0, 1,0, 1E+00 or True.
class FieldDecoder {
 public:
  explicit FieldDecoder(const Legend& legend) : legend_(legend) {}

  char decode(std::string_view key);
  std::string decode(const Fields& fields);

 private:
  const Legend& legend_;
  std::array<char, 256> single_{};
  std::map<std::string, char, std::less<>> longer_;
};

/// Whether these numbers or letters along an edge could as well be cells.
bool could_be_cells(std::string_view labels, const Drawing& drawing, const Legend& legend);

/// The keys behind the unknown symbols. `keys_of` gives all keys in the line of a row, which is given by
/// index.
UnclearKeys unknown_keys(const Drawing& drawing, const std::function<Fields(std::size_t)>& keys_of);

/// Brings the symbols into the output legend. Throws InputError, naming at once all that are unknown or in
/// doubt.
void settle_symbols(Drawing& drawing, UnclearKeys unclear, const Legend& legend, Notes& notes);

}  // namespace longmaze
