#include "core/formats/drawn/advice.hpp"

#include <algorithm>
#include <tuple>

#include "core/formats/encoding.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

bool is_among(const UnclearKey& key, std::string_view characters) {
  return key.text.size() == 1 && characters.find(key.text[0]) != std::string_view::npos;
}

/// The likely symbol of each key. It is only ever offered, never applied.
std::string likely_symbols(const UnclearKeys& unclear, std::string_view clear) {
  const std::vector<UnclearKey>& keys = unclear.keys;
  std::string symbols;
  for (const UnclearKey& key : keys) symbols += usual_role(key.text).value_or(' ');
  const auto lacks = [&](char symbol) {
    return clear.find(symbol) == std::string_view::npos && symbols.find(symbol) == std::string::npos;
  };
  // Gives a symbol that the drawing lacks to the free key of the lowest rank, if any has one.
  const auto give = [&](char symbol, auto rank) {
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < keys.size(); ++index) {
      if (symbols[index] == ' ' && rank(keys[index]) && (!best || rank(keys[index]) < rank(keys[*best])))
        best = index;
    }
    if (best && lacks(symbol)) symbols[*best] = symbol;
  };
  const auto alone_among = [](std::string_view usual) {
    return [usual](const UnclearKey& key) {
      return key.count == 1 && is_among(key, usual) ? std::optional(usual.find(key.text[0])) : std::nullopt;
    };
  };
  const auto alone = [](const UnclearKey& key) {
    return key.count == 1 && first_character(key.text) == key.text && !is_among(key, "01")
               ? std::optional(key.text)
               : std::nullopt;
  };
  give('S', alone_among("sAaPp@MmRrHh2"));
  give('G', alone_among("gFfXxEeBbZzTtCc$*39"));
  give('S', alone);
  if (!lacks('S')) give('G', alone);
  give('.', [&](const UnclearKey& key) {
    return std::optional(
        std::tuple(unclear.frames(key), !is_among(key, "0oO-,fF"), 1.0 * key.on_edge / key.count));
  });
  if (!lacks('S'))
    give('G', [](const UnclearKey& key) {
      return is_among(key, "FfEe") ? std::optional(key.count) : std::nullopt;
    });
  for (std::size_t index = 0; index < keys.size(); ++index) {
    // Beside drawn walls, these mostly show a way or what lies on the floor.
    const bool on_floor = is_among(keys[index], "*o+^v<>Ccgs0") &&
                          clear.find('#') != std::string_view::npos && !unclear.frames(keys[index]);
    if (symbols[index] == ' ') symbols[index] = on_floor ? '.' : '#';
  }
  return symbols;
}

}  // namespace

void add_keys(UnclearKeys& unclear, const Drawing& drawing, std::string_view symbols,
              const std::function<std::string_view(std::size_t, std::size_t)>& key_at) {
  constexpr std::size_t most_keys = 24;
  const std::vector<DrawnRow>& rows = drawing.rows;
  const auto top = std::ranges::find_if_not(rows, &DrawnRow::blank);
  if (top == rows.end()) return;
  const DrawnRow* bottom = &*std::ranges::find_if_not(rows.rbegin(), rows.rend(), &DrawnRow::blank);
  unclear.edge_cells = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::string_view cells = rows[row].symbols;
    const bool outer = &rows[row] == &*top || &rows[row] == bottom;
    const std::size_t first = cells.find_first_not_of(' ');
    const std::size_t last = cells.find_last_not_of(' ');
    for (std::size_t column = first; column < cells.size() && column <= last; ++column) {
      const bool on_edge = cells[column] != ' ' && (outer || column == first || column == last);
      unclear.edge_cells += on_edge ? 1 : 0;
      if (unclear.more || std::ranges::find(symbols, cells[column]) == symbols.end()) continue;
      const std::string_view text = key_at(row, column);
      auto key = std::ranges::find(unclear.keys, text, &UnclearKey::text);
      unclear.more = key == unclear.keys.end() && unclear.keys.size() == most_keys;
      if (unclear.more) continue;
      if (key == unclear.keys.end())
        key = unclear.keys.insert(key, {std::string(text), rows[row].line, drawing.columns_cut + column + 1});
      ++key->count;
      key->on_edge += on_edge ? 1 : 0;
    }
  }
}

void add_symbols(UnclearKeys& unclear, const Drawing& drawing, std::string_view symbols) {
  add_keys(unclear, drawing, symbols, [&](std::size_t row, std::size_t column) {
    return std::string_view(drawing.rows[row].symbols).substr(column, 1);
  });
}

void ask_for_legend(const UnclearKeys& unclear, std::string_view clear, const Legend& legend) {
  const auto place_of = [](const UnclearKey& key) {
    return fmt::format("line {}, column {}", key.line, key.column);
  };
  const std::string symbols = likely_symbols(unclear, clear);
  std::vector<std::string> names;
  LegendPairs pairs;
  for (const UnclearKey& key : unclear.keys) {
    if (key.text.size() == 1 && static_cast<unsigned char>(key.text[0]) >= 0x80)
      throw InputError("{}: this character is not UTF-8; save the file as UTF-8", place_of(key));
    if (key.text == "\t")
      throw InputError("{}: a tab stands among the cells; replace it, or add --separator tab", place_of(key));
    names.push_back(fmt::format("'{}'", excerpt(key.text)));
    pairs.emplace_back(excerpt(key.text), role_name(symbols[pairs.size()]));
  }
  const std::string place = place_of(std::ranges::min(
      unclear.keys, {}, [](const UnclearKey& key) { return std::pair(key.line, key.column); }));
  constexpr std::string_view skip = "name the grid with --lines FIRST-LAST and --columns FIRST-LAST";
  if (unclear.more) throw InputError("{}: {} and more are no cells; {}", place, join(names, ", "), skip);
  const bool thin_walls = std::ranges::any_of(
      unclear.keys, [](const UnclearKey& key) { return key.text == "|" || key.text == "│"; });
  throw InputError(
      "{}: it is not clear what {} {}; check these roles and add {}{}. Lanes and costly ground need --lane "
      "or --cost. To skip other text, {}",
      place, join(names, ", "), names.size() == 1 ? "means" : "mean", legend.option_with(pairs),
      thin_walls ? ", which makes each character of these line walls a cell" : "", skip);
}

}  // namespace longmaze
