// The one question about keys whose meaning is unclear, with a likely answer.
#pragma once

#include <functional>

#include "core/formats/drawn/drawing.hpp"

namespace longmaze {

struct UnclearKey {
  std::string text;
  int line = 0;  // where it first stands
  std::size_t column = 0;
  int count = 0;
  int on_edge = 0;
};

struct UnclearKeys {
  std::vector<UnclearKey> keys;
  bool more = false;  // than any legend would name
  int edge_cells = 0;

  /// Whether the key fills the grid's edge, but for two doors.
  bool frames(const UnclearKey& key) const { return edge_cells > 8 && key.on_edge + 2 >= edge_cells; }
};

/// Counts the cells that hold any of `symbols`, each under the key that `key_at` gives for its row and
/// column.
void add_keys(UnclearKeys& unclear, const Drawing& drawing, std::string_view symbols,
              const std::function<std::string_view(std::size_t, std::size_t)>& key_at);

/// The same for symbols that are their own keys.
void add_symbols(UnclearKeys& unclear, const Drawing& drawing, std::string_view symbols);

/// Throws InputError. `clear` holds the symbols of the output legend that the drawing has already.
[[noreturn]] void ask_for_legend(const UnclearKeys& unclear, std::string_view clear, const Drawing& drawing,
                                 const Legend& legend);

}  // namespace longmaze
