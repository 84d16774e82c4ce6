#include "core/model/shapes.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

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
  return shape;
}

}  // namespace

std::vector<Shape> drawn_shapes(std::string_view name) {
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

Shape normalised(Shape offsets) {
  std::ranges::sort(offsets);
  const Offset first = offsets.front();
  for (Offset& offset : offsets) offset = {offset.rows - first.rows, offset.columns - first.columns};
  return offsets;
}

}  // namespace longmaze
