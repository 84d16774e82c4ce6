#include "core/formats/drawn/symbols.hpp"

#include <algorithm>
#include <utility>

#include "core/formats/encoding.hpp"
#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// The letters for each mark, its own first.
constexpr std::array<std::string_view, 2> mark_letters = {"SsHh", "GgTtCcEe"};

/// Set on a symbol that the legend gave, so that it is not taken for the key that looks the same.
constexpr int given_bit = 0x80;

char drawn_symbol(std::string_view key, const Legend& legend) {
  const auto is_among = [&](std::string_view words) {
    return words.find(fmt::format(" {} ", key)) != std::string_view::npos;
  };
  if (key.empty() || key == " " || is_among(" \u00a0 \u3000 ")) return ' ';
  if (key.size() == 1 && is_digit(key[0])) return key[0];
  if (const std::optional<char> given = legend.own(key))
    return std::string_view(".#W_SG").find(*given) != std::string_view::npos
               ? *given
               : static_cast<char>(*given | given_bit);
  if (key.size() == 1)
    return is_among(" . # W _ S s H h G g T t C c E e ") ? key[0] : key == "w" ? 'W' : unknown_symbol;
  if (key.find(' ') != std::string_view::npos) return unknown_symbol;
  if (is_among(" █ ▓ ▒ ■ ▇ ▉ ◼ ⬛ black ")) return '#';
  if (is_among(" ░ □ ◻ ⬜ · white ")) return '.';
  std::string plain = lower_case(key.substr(0, 40));
  std::ranges::replace(plain, ',', '.');
  const double number = plain == "true" ? 1 : plain == "false" ? 0 : to_number(plain).value_or(-1);
  return number < 0 || number > 9 || number != static_cast<int>(number) ? unknown_symbol
                                                                        : static_cast<char>('0' + number);
}

/// What each symbol of a drawing turns into, and how often it occurs.
class SymbolTable {
 public:
  SymbolTable(const Drawing& drawing, const Legend& legend) : drawing_(drawing), legend_(legend) {
    for (const DrawnRow& row : drawing.rows) {
      for (const unsigned char symbol : row.symbols) ++counts_[symbol];
    }
    for (int symbol = 0; symbol < 256; ++symbol) meanings_[symbol] = static_cast<char>(symbol & ~given_bit);
    for (char digit = '0'; digit <= '9'; ++digit) meaning(digit) = named(digit).value_or(digit);
  }

  char& meaning(char symbol) { return meanings_[static_cast<unsigned char>(symbol)]; }

  /// Another letter stands for a mark only if it is the one letter that does: beside a G, a T may be a tree.
  std::string settle_letters(Notes& notes) {
    std::string doubtful;
    for (const std::string_view letters : mark_letters) {
      std::string used = present(letters);
      const bool lone_end = lower_case(used) == "e" && present("Ss").empty();  // as likely an entrance
      if (used.size() > 1 || lone_end) {
        std::erase(used, letters[0]);
        doubtful += used;
      } else if (!used.empty() && used[0] != letters[0]) {
        meaning(used[0]) = letters[0];
        if (count(used[0]) > 1) {
          notes.push_back(fmt::format("each '{}' was read as a {}; {} makes it solid", used,
                                      letters[0] == 'S' ? "start" : "goal",
                                      legend_.option_with({{used, "rock"}})));
        }
      }
    }
    return doubtful;
  }

  /// Digits are waypoints among drawn cells, and open cells and rocks in a matrix.
  std::string settle_digits(Notes& notes) {
    std::string unnamed = present("0123456789");
    std::erase_if(unnamed, [&](char digit) { return named(digit).has_value(); });
    constexpr int few = 4;
    const bool numeric = count('0') > 0 || count('1') > few || !drawing_.has_route();
    if (unnamed.empty()) return {};
    const bool is_only_floor = unnamed == "0" && present(".W_").empty();
    if (!numeric || (!present(".#W_").empty() && !is_only_floor)) {
      // Where nothing else is solid, many cells of one digit are as likely the walls as one waypoint.
      const bool may_be_walls =
          count('#') == 0 && (std::ranges::any_of(unnamed, [&](char digit) { return count(digit) > few; }) ||
                              (drawing_.sheet && present(".W_").empty() && count(' ') > 0 && unnamed == "1"));
      if (unnamed[0] == '0' || (count('1') == 0 && !drawing_.has_route()) || may_be_walls ||
          frames(unnamed[0]))
        return unnamed;
      if (count(unnamed[0]) > 1)
        notes.push_back(fmt::format("the cells drawn as {} were read as one waypoint; {} makes them solid",
                                    unnamed[0], legend_.option_with({{unnamed.substr(0, 1), "rock"}})));
      return {};
    }
    const bool blank_floor =
        drawing_.has_blanks_inside() && (drawing_.sheet ? count('1') == 0 : !drawing_.is_spaced());
    const bool usual = named('0').value_or('.') == '.' &&
                       std::string_view("#W").find(named('1').value_or('#')) != std::string_view::npos;
    if (unnamed.back() > '1' || !usual || (unnamed[0] == '0' && blank_floor)) return unnamed;
    meaning('0') = '.';
    meaning('1') = named('1').value_or('#');
    if (unnamed == "01")
      notes.push_back(fmt::format("1 was read as rock and 0 as open; {} turns that round",
                                  legend_.option_with({{"0", "rock"}, {"1", "open"}})));
    return {};
  }

  /// A search would take a level's own frame away if that were read as placed walls.
  std::string settle_walls() const {
    return count('W') > 0 && count('#') == 0 && !legend_.own("W") && frames('W') ? "W" : "";
  }

  /// What the drawing has without the keys in doubt.
  std::string clear_meanings(std::string_view doubtful) const {
    std::string found;
    for (int symbol = 0; symbol < 256; ++symbol) {
      if (counts_[symbol] > 0 && doubtful.find(static_cast<char>(symbol)) == std::string_view::npos)
        found += meanings_[symbol];
    }
    return found;
  }

 private:
  int count(char symbol) const { return counts_[static_cast<unsigned char>(symbol)]; }
  std::optional<char> named(char digit) const { return legend_.own({&digit, 1}); }

  std::string present(std::string_view symbols) const {
    std::string found(symbols);
    std::erase_if(found, [&](char symbol) { return count(symbol) == 0; });
    return found;
  }

  bool frames(char symbol) const {
    UnclearKeys keys;
    add_symbols(keys, drawing_, {&symbol, 1});
    return keys.frames(keys.keys.front());
  }

  const Drawing& drawing_;
  const Legend& legend_;
  std::array<int, 256> counts_{};
  std::array<char, 256> meanings_{};
};

}  // namespace

char FieldDecoder::decode(std::string_view key) {
  if (key.size() == 1) {
    char& known = single_[static_cast<unsigned char>(key[0])];
    return known != 0 ? known : known = drawn_symbol(key, legend_);
  }
  if (const auto known = longer_.find(key); known != longer_.end()) return known->second;
  const char symbol = drawn_symbol(without_selectors(key), legend_);
  if (longer_.size() < 1000) longer_.emplace(key, symbol);
  return symbol;
}

std::string FieldDecoder::decode(const Fields& fields) {
  std::string symbols;
  for (const std::string_view field : fields) symbols += decode(field);
  return symbols;
}

bool could_be_cells(std::string_view labels, const Drawing& drawing, const Legend& legend) {
  const auto is_named = [&](char label) { return legend.own({&label, 1}).has_value(); };
  const bool digits_named = std::ranges::any_of(std::string_view("23456789"), is_named);
  return std::ranges::all_of(labels, [&](char label) {
    return is_named(label) || (digits_named && (label == '0' || label == '1')) ||
           (is_digit(label) && label != '0' && drawing.has_route());
  });
}

UnclearKeys unknown_keys(const Drawing& drawing, const std::function<Fields(std::size_t)>& keys_of) {
  UnclearKeys unclear;
  Fields keys;
  std::size_t keys_row = std::string::npos;
  add_keys(unclear, drawing, {&unknown_symbol, 1}, [&](std::size_t row, std::size_t column) {
    if (std::exchange(keys_row, row) != row) keys = keys_of(row);
    return std::string_view(keys.at(drawing.columns_cut + column));
  });
  return unclear;
}

void settle_symbols(Drawing& drawing, UnclearKeys unclear, const Legend& legend, Notes& notes) {
  SymbolTable table(drawing, legend);
  const std::string doubtful =
      table.settle_letters(notes) + table.settle_digits(notes) + table.settle_walls();
  if (!doubtful.empty()) add_symbols(unclear, drawing, doubtful);
  const std::string clear =
      table.clear_meanings(doubtful) +
      (drawing.has_blanks_inside() && (drawing.sheet || !drawing.is_spaced()) ? "." : "");
  for (const char symbol : doubtful) table.meaning(symbol) = unknown_symbol;
  for (DrawnRow& row : drawing.rows) {
    for (char& symbol : row.symbols) symbol = table.meaning(symbol);
  }
  if (!unclear.keys.empty()) ask_for_legend(unclear, clear, drawing, legend);
}

}  // namespace longmaze
