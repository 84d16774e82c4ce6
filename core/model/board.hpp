// The geometry under a problem: which steps there are, how towers lie, and how far they reach. Scorers, moves
// and provers know a board through this alone, unless they are accelerators for the square grid.
#pragma once

#include <memory>

#include "core/model/prices.hpp"

namespace longmaze {

/// Where a walker can be: a cell, under its own number. Ice has a second node, a board further on, for
/// crossing it upright. A shortest way never turns back, so the axis says all that a heading would.
using Node = int;

/// A step to a neighbour. Each has its reverse, at the same cost.
struct Link {
  Node to = 0;
  Score cost = 1;  // on plain ground, in `CostScale::straight`ths
  /// Cells beside the step, of which so many must be open: a diagonal's corners, or a thin wall's place.
  std::array<Cell, 2> sides = {no_cell, no_cell};
  int sides_needed = 0;
  std::string_view heading;  // "NE"

  template <class IsOpen>
  bool has_room(IsOpen is_open) const {
    return sides_needed == 0 ||
           is_open(sides[0]) + (sides[1] != no_cell && is_open(sides[1])) >= sides_needed;
  }
};

/// From the top left. On a board, neighbours lie 1 apart.
struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
};

/// By default it lies flat, in rows and columns.
class Board {
 public:
  Board(Size size, Wrap wrap) : size_(size), wrap_(wrap) {}
  virtual ~Board() = default;

  Size size() const { return size_; }
  virtual int nodes() const { return size_.cells(); }
  Cell cell_of(Node node) const { return node < size_.cells() ? node : node - size_.cells(); }
  /// Whether a walker can stand on the cell, if it is open.
  virtual bool is_place(Cell /*cell*/) const { return true; }

  /// Appends the steps from a node, whatever is solid. Of equally good ones, a walker takes the first.
  virtual void add_links(Node from, std::vector<Link>& links) const = 0;

  /// The offsets to all cells that touch one, clockwise. None on a graph.
  virtual std::span<const Offset> ring() const;
  /// The cell that lies so far from another; `no_cell` beyond an edge.
  virtual Cell offset(Cell from, Offset by) const;
  /// Each distinct turn of a drawn shape. Throws InputError if it is torn, or has no meaning on this board.
  virtual std::vector<Shape> turns(const Shape& drawn) const;

  virtual Point centre(Cell cell) const;
  /// The cells within `radius` of the middle of a shape that begins at `first`.
  virtual Cells range(Cell first, const Shape& shape, double radius) const;

  /// "20x10 hex box", for the noun "box".
  virtual std::string title(std::string_view noun) const;
  /// "row 3, column 5".
  virtual std::string name_of(Cell cell) const;
  /// Reads "3,5". Throws InputError if there is no such cell.
  virtual Cell cell_named(std::string_view text) const;
  /// What `cell_named` reads.
  virtual std::string text_of(Cell cell) const;

 protected:
  /// The cell there, counting on round the joined edges; `no_cell` beyond the others.
  Cell at(int row, int column) const;
  /// How far an offset leads.
  virtual Point span_of(Offset offset) const;
  /// A shape and what so many turns make of it, if its cells meet by `sides`.
  static std::vector<Shape> turned(Shape shape, std::span<const Offset> sides, Offset (*turn)(Offset));
  /// Reads "3,5" on a board of that size.
  static Offset row_and_column(std::string_view text, Size size);

  Size size_;
  Wrap wrap_;
};

/// It does not refer to the problem. With `slides`, ice has its second nodes; without, it is plain floor.
std::shared_ptr<const Board> make_board(const Problem& problem, bool slides = false);

// The kinds of board, each in the file of its name.
std::shared_ptr<const Board> make_square_board(Size size, Wrap wrap, Moves moves, const CostScale& scale = {},
                                               const Cells& ice = {});
std::shared_ptr<const Board> make_hex_board(const Problem& problem);
std::shared_ptr<const Board> make_thin_board(const Problem& problem);
std::shared_ptr<const Board> make_graph_board(const Problem& problem);

}  // namespace longmaze
