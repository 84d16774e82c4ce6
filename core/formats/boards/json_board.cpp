#include <cmath>

#include "core/formats/boards/board.hpp"
#include "core/formats/encoding.hpp"
#include "core/formats/json.hpp"
#include "core/formats/json_limits.hpp"

namespace longmaze {
namespace {

double json_profit(const Json& value) {
  if (!value.is_number() || std::abs(value.get<double>()) > largest_profit) {
    throw InputError("{0} is not a number from -{1:g} to {1:g}", excerpt(json_line(value)), largest_profit);
  }
  return value.get<double>();
}

/// A move that leaves the board is never made, so its profit may be null.
void add_move_profits(ProfitBoard& board, int row, int column, const Json& square) {
  const bool unused = row == board.size.height - 1 && (square.is_null() || square == Json::array());
  if (!unused && (!square.is_array() || square.size() != 3)) {
    throw InputError("expected three profits [left, straight, right], not {}", excerpt(json_line(square)));
  }
  for (const int aside : {-1, 0, 1}) {
    const bool left_out =
        unused || (square[aside + 1].is_null() && !board.size.contains(row + 1, column + aside));
    board.values.push_back(left_out ? 0 : json_profit(square[aside + 1]));
  }
}

}  // namespace

ProfitBoard parse_json_board(std::string_view text) {
  require_json_within_limits(text);
  const Json json = parse_json(text);
  if (json.is_object()) require_known_keys(json, {"format", "version", "name", "profits"});
  if (json.contains("format")) require_format(json, "longmaze-board", 1);
  const Json& rows = json.is_array() ? json : array_at(json, "profits");
  if (rows.empty() || !rows[0].is_array() || rows[0].empty()) {
    throw InputError("'profits' must be a list of rows, each a list of squares");
  }
  ProfitBoard board{{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
  const bool per_move = !rows[0][0].is_number();
  for (int row = 0; row < board.size.height; ++row) {
    if (!rows[row].is_array() || rows[row].size() != rows[0].size()) {
      throw InputError("row {} must be a list of {} squares, as row 0 is", row, board.size.width);
    }
    for (int column = 0; column < board.size.width; ++column) {
      try {
        const Json& square = rows[row][column];
        per_move ? add_move_profits(board, row, column, square) : board.values.push_back(json_profit(square));
      } catch (const InputError& error) {
        throw InputError("row {}, column {}: {}", row, column, error.what());
      }
    }
  }
  return board;
}

}  // namespace longmaze
