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
    if (!numeric || !present(".#W_").empty()) {
      if (unnamed[0] == '0' || (count('1') == 0 && !drawing_.has_route())) return unnamed;
      if (drawing_.sheet && present(".#W_").empty() && count(' ') > 0 && unnamed == "1") {
        throw InputError("line {}: 1 may be a wall or a waypoint; add {} or {}", first_line_with('1'),
                         legend_.option_with({{"1", "rock"}}), legend_.option_with({{"1", "waypoint1"}}));
      }
      return {};
    }
    const bool blank_floor =
        drawing_.has_blanks_inside() && (drawing_.sheet ? count('1') == 0 : !drawing_.is_spaced());
    const bool usual = named('0').value_or('.') == '.' &&
                       std::string_view("#W").find(named('1').value_or('#')) != std::string_view::npos;
    if (unnamed.back() > '1' || !usual || (unnamed[0] == '0' && blank_floor)) return unnamed;
    meaning('0') = '.';
    meaning('1') = named('1').value_or('#');
    if (unnamed == "01" && is_framed_by('0')) {
      notes.push_back(fmt::format("0 was read as open, though it frames the grid; {} reads it as the walls",
                                  legend_.option_with({{"0", "rock"}, {"1", "open"}})));
    }
    return {};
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

  int first_line_with(char symbol) const {
    return std::ranges::find_if(
               drawing_.rows,
               [&](const DrawnRow& row) { return row.symbols.find(symbol) != std::string::npos; })
        ->line;
  }

  bool is_framed_by(char symbol) const {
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

char drawn_symbol(std::string_view key, const Legend& legend) {
  if (key.size() == 1 && is_digit(key[0])) return key[0];
  if (const std::optional<char> given = legend.own(key)) {
    return std::string_view(".#W_SG").find(*given) != std::string_view::npos
               ? *given
               : static_cast<char>(*given | given_bit);
  }
  if (key.size() == 1) {
    const auto holds = [&](std::string_view letters) {
      return letters.find(key[0]) != std::string_view::npos;
    };
    return holds(".#W_") || std::ranges::any_of(mark_letters, holds) ? key[0]
           : key == "w"                                              ? 'W'
                                                                     : unknown_symbol;
  }
  constexpr std::array<std::string_view, 8> dark = {"█", "▓", "▒", "■", "▇", "▉", "◼", "⬛"};
  constexpr std::array<std::string_view, 5> light = {"░", "□", "◻", "⬜", "·"};
  if (std::ranges::find(dark, key) != dark.end()) return '#';
  return std::ranges::find(light, key) != light.end() ? '.' : unknown_symbol;
}

FieldDecoder::FieldDecoder(const Legend& legend) : legend_(legend) {
  for (int code = 0; code < 256; ++code) single_[code] = symbol_of(std::string(1, static_cast<char>(code)));
}

std::string FieldDecoder::decode(const std::vector<std::string_view>& fields) const {
  std::string symbols;
  for (const std::string_view field : fields)
    symbols += field.size() == 1 ? single_[static_cast<unsigned char>(field[0])] : symbol_of(field);
  return symbols;
}

char FieldDecoder::symbol_of(std::string_view field) const {
  if (field.empty() || field == " " || field == "\u00a0") return ' ';
  if (const char symbol = drawn_symbol(field, legend_); symbol != unknown_symbol) return symbol;
  std::string plain = lower_case(field.substr(0, 40));
  if (plain == "true" || plain == "false") return plain == "true" ? '1' : '0';
  std::ranges::replace(plain, ',', '.');
  const double number = to_number(plain).value_or(-1);
  return number < 0 || number > 9 || number != static_cast<int>(number) ? unknown_symbol
                                                                        : static_cast<char>('0' + number);
}

bool could_be_cells(std::string_view labels, const Drawing& drawing, const Legend& legend) {
  const auto is_named = [&](char label) { return legend.own({&label, 1}).has_value(); };
  const bool digits_named = std::ranges::any_of(std::string_view("23456789"), is_named);
  return std::ranges::all_of(labels, [&](char label) {
    return is_named(label) || (digits_named && (label == '0' || label == '1')) ||
           (is_digit(label) && label != '0' && drawing.has_route());
  });
}

UnclearKeys unknown_keys(const Drawing& drawing,
                         const std::function<std::vector<std::string_view>(std::size_t)>& keys_of) {
  UnclearKeys unclear;
  std::vector<std::string_view> keys;
  std::size_t keys_row = std::string::npos;
  add_keys(unclear, drawing, {&unknown_symbol, 1}, [&](std::size_t row, std::size_t column) {
    if (std::exchange(keys_row, row) != row) keys = keys_of(row);
    return keys.at(drawing.columns_cut + column);
  });
  return unclear;
}

void settle_symbols(Drawing& drawing, UnclearKeys unclear, const Legend& legend, Notes& notes) {
  SymbolTable table(drawing, legend);
  const std::string doubtful = table.settle_letters(notes) + table.settle_digits(notes);
  if (!doubtful.empty()) add_symbols(unclear, drawing, doubtful);
  if (!unclear.keys.empty()) {
    std::string clear = table.clear_meanings(doubtful);
    if (drawing.has_blanks_inside() && (drawing.sheet || !drawing.is_spaced())) clear += '.';
    ask_for_legend(unclear, clear, legend);
  }
  for (DrawnRow& row : drawing.rows) {
    for (char& symbol : row.symbols) symbol = table.meaning(symbol);
  }
}

}  // namespace longmaze
