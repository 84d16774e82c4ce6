#include "core/model/shapes.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

bool is_in_one_piece(const Shape& shape) {
  Shape piece = {shape.front()};
  for (std::size_t index = 0; index < piece.size(); ++index) {
    for (const Direction& side : directions(Moves::four)) {
      const Offset next = {piece[index].rows + side.rows, piece[index].columns + side.columns};
      if (std::ranges::count(shape, next) > std::ranges::count(piece, next)) piece.push_back(next);
    }
  }
  return piece.size() == shape.size();
}

void require_tower_fits(int rows, int columns) {
  if (std::max(rows, columns) > largest_tower_side)
    throw InputError("a tower must fit in {0}x{0}", largest_tower_side);
}

Shape drawn_shape(std::string_view drawing) {
  if (drawing.find_first_not_of("Xx#./") != std::string_view::npos ||
      drawing.find_first_of("Xx#") == std::string_view::npos)
    throw InputError("'{}' is no shape; write a size such as 2x2, tetromino, or a drawing such as XX/X.",
                     printable(drawing));
  Shape shape;
  Offset here;
  for (const char symbol : drawing) {
    if (symbol == '/') {
      here = {here.rows + 1, 0};
      continue;
    }
    require_tower_fits(here.rows + 1, here.columns + 1);
    if (symbol != '.') shape.push_back(here);
    ++here.columns;
  }
  if (!is_in_one_piece(shape))
    throw InputError("the shape '{}' is torn; its cells must meet side to side", drawing);
  return shape;
}

std::vector<Shape> named_shapes(std::string_view name) {
  std::vector<Shape> shapes;
  if (name == "tetromino") {
    for (const char* drawing : {"XXXX", "XX/XX", "XXX/.X.", "XXX/X..", "XXX/..X", "XX./.XX", ".XX/XX."})
      shapes.push_back(drawn_shape(drawing));
  } else if (!name.empty() && name.front() >= '0' && name.front() <= '9') {
    const Size size = parse_size(name);
    require_tower_fits(size.height, size.width);
    Shape& oblong = shapes.emplace_back();
    for (Cell cell = 0; cell < size.cells(); ++cell) oblong.push_back({size.row(cell), size.column(cell)});
  } else {
    shapes.push_back(drawn_shape(name));
  }
  return shapes;
}

}  // namespace

Shape normalised(Shape offsets) {
  std::ranges::sort(offsets);
  const Offset first = offsets.front();
  for (Offset& offset : offsets) offset = {offset.rows - first.rows, offset.columns - first.columns};
  return offsets;
}

std::array<Shape, 4> quarter_turns(Shape shape) {
  std::array<Shape, 4> turns;
  for (Shape& turn : turns) {
    turn = normalised(shape);
    for (Offset& offset : shape) offset = {offset.columns, -offset.rows};
  }
  return turns;
}

TowerKind parse_tower_kind(std::string_view text) {
  const std::size_t colon = text.find(':');
  TowerKind kind = {.name = std::string(trim(text.substr(0, colon)))};
  if (colon != std::string_view::npos) {
    kind.count = at_place("the count", [&] {
      return parse_integer(trim(text.substr(colon + 1)), 0, largest_side * largest_side);
    });
  }
  for (const Shape& shape : named_shapes(kind.name)) {
    for (const Shape& turn : quarter_turns(shape)) {
      if (std::ranges::count(kind.shapes, turn) == 0) kind.shapes.push_back(turn);
    }
  }
  return kind;
}

std::string format_tower_kind(const TowerKind& kind) {
  return kind.count ? fmt::format("{}:{}", kind.name, *kind.count) : kind.name;
}

}  // namespace longmaze
