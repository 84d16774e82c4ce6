// Pieces: the ways in which a problem's towers can lie on its board, and the stock that they draw on.
#pragma once

#include "core/model/board.hpp"
#include "core/model/maze.hpp"

namespace longmaze {

/// One turn of one entry. A wall is a piece of one cell.
struct Piece {
  int entry = 0;
  Shape shape;
};

/// A piece, with the cell on which its shape begins.
struct Site {
  int piece = 0;
  Cell first = no_cell;
  bool operator==(const Site&) const = default;
};

class TowerCatalogue {
 public:
  /// The problem must outlive it.
  explicit TowerCatalogue(const Problem& problem);

  const Board& board() const { return *board_; }
  /// In the order of the entries.
  const std::vector<Piece>& pieces() const { return pieces_; }

  /// Fills in the tower at a site. False if it does not lie on the board.
  bool lay(Site site, Tower& tower) const;
  /// The same, but also false unless all its cells take a wall.
  bool place(Site site, Tower& tower) const;
  /// None unless the tower has a shape of its entry.
  std::optional<Site> site_of(const Tower& tower) const;
  /// The site at which a part of the piece's shape lies on the cell. Its `first` may be `no_cell`.
  Site covering(int piece, int part, Cell cell) const {
    const Offset offset = pieces_[piece].shape[part];
    return {piece, part == 0 ? cell : board_->offset(cell, {-offset.rows, -offset.columns})};
  }

  /// Fills in each tower that could cover the cell on the empty map, and calls `visit`.
  template <class Visit>
  void for_each_cover(Cell cell, Tower& tower, Visit visit) const {
    for (int piece = 0; piece < std::ssize(pieces_); ++piece) {
      for (int part = 0; part < std::ssize(pieces_[piece].shape); ++part) {
        if (place(covering(piece, part, cell), tower)) visit();
      }
    }
  }

  /// The cells that a tower covers; none if it has no range.
  Cells range_of(const Tower& tower) const;

 private:
  const Problem& problem_;
  std::shared_ptr<const Board> board_;
  std::vector<Piece> pieces_;
};

/// What some towers take of the budget, the gold and their entries' counts.
class Stock {
 public:
  /// The problem must outlive it.
  explicit Stock(const Problem& problem) : problem_(&problem) {}
  Stock(const Problem& problem, const Layout& layout);

  void take(int entry, int count = 1) {
    used_[entry] += count;
    towers_ += count;
    gold_ += std::int64_t{problem_->entries[entry].price} * count;
  }

  int towers() const { return towers_; }
  int used(int entry) const { return used_[entry]; }
  std::int64_t gold() const { return gold_; }

  /// How many more towers of the entry there is stock for. Below 0, so many are too many.
  int left(int entry) const;
  bool keeps_counts() const;
  /// Whether the counts, the budget and the gold all hold.
  bool holds() const;

 private:
  const Problem* problem_;
  std::array<int, most_tower_kinds> used_{};
  int towers_ = 0;
  std::int64_t gold_ = 0;
};

/// The most towers that stock and room allow.
int most_towers(const Problem& problem);

/// The first rule about shapes and counts that the layout breaks, or nothing. Budget and gold are not
/// checked.
std::string broken_tower_rule(const Problem& problem, const Layout& layout);

}  // namespace longmaze
