#include <cmath>

#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/commands/commands.hpp"
#include "core/formats/boards/board.hpp"
#include "core/formats/encoding.hpp"
#include "core/formats/json.hpp"
#include "core/formats/packed/packed.hpp"
#include "core/support/files.hpp"
#include "core/support/quantities.hpp"

namespace longmaze {
namespace {

/// A sum as its terms were written: 0.1 + 0.2 - 0.3 is 0. `scale` is the size of the largest term or sum.
Json tidy_amount(double amount, double scale) {
  const int decimals =
      std::clamp(14 - static_cast<int>(std::floor(std::log10(std::max(scale, 1e-280)))), 0, 300);
  const double rounded = to_number(fmt::format("{:.{}f}", amount, decimals)).value_or(amount);
  return rounded == std::floor(rounded) ? Json(static_cast<std::int64_t>(rounded)) : Json(rounded);
}

int run_profit(const Arguments& arguments) {
  const std::string& source = arguments.operands.front();
  const ReadOptions options = read_options_from(arguments);
  const std::string bytes = read_file(source);
  const std::string text = at_place(source_name(source), [&] {
    return is_zip_file(bytes) ? workbook_text(bytes, options) : to_utf8(bytes);
  });
  Notes notes;
  const ProfitBoard board =
      at_place(source_name(source), [&] { return parse_profit_board(text, options, notes); });
  show_notes(notes);
  const ProfitPath path = best_profit(board);

  const Size size = board.size;
  double scale = 0;
  Json squares = Json::array();
  std::string lines;
  for (int row = 0; row < size.height; ++row) {
    const int column = size.column(path.squares[row]);
    const double earned =
        row == 0 ? 0 : board.profit(path.squares[row - 1], column - size.column(path.squares[row - 1]));
    scale += std::abs(earned);
    squares.push_back({row, column});
    lines += fmt::format("{}: {}\n", describe(size, path.squares[row]),
                         row == 0 ? "start" : json_line(tidy_amount(earned, std::abs(earned))));
  }
  const Json total = tidy_amount(path.total, scale);
  arguments.json() ? print_json({{"profit", total}, {"squares", squares}})
                   : print(fmt::format("Profit {}\n{}", json_line(total), lines));
  return exit_done;
}

}  // namespace

Command profit_command() {
  return {
      .name = "profit",
      .summary = "Find the most profitable way down a board of numbers",
      .usage = "FILE [OPTIONS]",
      .fewest_operands = 1,
      .most_operands = 1,
      .options = combined({table_options(),
                           {{"decimal", "point|comma", "the decimal mark"},
                            {"part", "NAME", "the sheet of a workbook, by its name or its number from 1"}}}),
      .examples = {"longmaze profit board.csv", "longmaze profit moves.json --json"},
      .details =
          "Each move goes down one row, straight on or one column aside, and earns the square that it\n"
          "enters. FILE is a grid of numbers, or JSON that gives each square a profit for each move out\n"
          "of it: {\"profits\": [[[LEFT, STRAIGHT, RIGHT], ...], ...]}.\n",
      .run = run_profit};
}

}  // namespace longmaze
