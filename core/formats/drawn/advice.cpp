#include "core/formats/drawn/advice.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/formats/encoding.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// Whether a colour such as "#2ca02c" is mostly of the channel that begins at that place.
bool is_mostly(std::string_view key, std::size_t channel) {
  if (key.size() != 7 || key[0] != '#' ||
      key.find_first_not_of("0123456789abcdef", 1) != std::string_view::npos)
    return false;
  const auto level = [&](std::size_t at) { return std::stoi(std::string(key.substr(at, 2)), nullptr, 16); };
  return std::ranges::count_if(std::array{1, 3, 5},
                               [&](int other) { return level(channel) > level(other) + 64; }) == 2;
}

/// The symbol of each key for which there is evidence, or a blank. It is only ever offered, never applied.
std::string likely_symbols(const UnclearKeys& unclear, std::string_view clear) {
  std::string symbols(unclear.keys.size(), ' ');
  const auto has = [&](char symbol) {
    return clear.find(symbol) != std::string_view::npos || symbols.find(symbol) != std::string::npos;
  };
  const auto give = [&](char symbol, bool once, auto fits) {
    for (std::size_t index = 0; index < symbols.size(); ++index) {
      if (symbols[index] == ' ' && !(once && has(symbol)) && fits(unclear.keys[index]))
        symbols[index] = symbol;
    }
  };
  const auto is_among = [](const UnclearKey& key, std::string_view words) {
    return words.find(' ' + without_selectors(key.text) + ' ') != std::string_view::npos;
  };
  std::ranges::transform(unclear.keys, symbols.begin(),
                         [](const UnclearKey& key) { return usual_role(key.text).value_or(' '); });
  give('#', false, [&](const UnclearKey& key) { return unclear.frames(key); });
  give('S', true, [&](const UnclearKey& key) {
    return key.count == 1 && (is_among(key, " s A a P p @ M m R r H h E 2 🟩 🟢 ") || is_mostly(key.text, 3));
  });
  give('G', true, [&](const UnclearKey& key) {
    return key.count == 1 &&
           (is_among(key, " g F f X x E e B b Z z T t C c $ * 3 9 🟥 🔴 🏁 🚩 ") || is_mostly(key.text, 1));
  });
  give('.', false, [&](const UnclearKey& key) { return is_among(key, " 0 o , F f g transparent "); });
  give('.', true, [&](const UnclearKey&) { return has('#') && std::ranges::count(symbols, ' ') == 1; });
  give('#', false, [&](const UnclearKey& key) {
    return is_among(key, " 1 255 X x T H % @ + - | = 🧱 ") && (key.count > 1 || !has('#'));
  });
  return symbols;
}

/// The corner of the drawing, with ? for what is unclear.
std::string sketch_of(const Drawing& drawing) {
  std::string sketch = "\nSo far it reads:";
  for (const DrawnRow& row : std::span(drawing.rows).first(std::min<std::size_t>(drawing.rows.size(), 8)))
    sketch += "\n  " + row.symbols.substr(0, 60);
  return sketch;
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

void ask_for_legend(const UnclearKeys& unclear, std::string_view clear, const Drawing& drawing,
                    const Legend& legend) {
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
    pairs.emplace_back(excerpt(key.text),
                       symbols[pairs.size()] == ' ' ? "" : role_name(symbols[pairs.size()]));
  }
  const std::string place = place_of(std::ranges::min(
      unclear.keys, {}, [](const UnclearKey& key) { return std::pair(key.line, key.column); }));
  constexpr std::string_view skip = "name the grid with --lines FIRST-LAST and --columns FIRST-LAST";
  if (unclear.more) throw InputError("{}: {} and more are no cells; {}", place, join(names, ", "), skip);
  legend.ask(fmt::format("{}: it is not clear what {} {}", place, join(names, ", "),
                         names.size() == 1 ? "means" : "mean"),
             pairs,
             fmt::format(". Lanes and costly ground need --lane or --cost. To skip other text, {}.{}", skip,
                         sketch_of(drawing)));
}

}  // namespace longmaze
