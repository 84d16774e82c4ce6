#pragma once

#include "search/local/landscape.hpp"
#include "search/local/patch.hpp"

namespace longmaze {

/// The moves for problems whose walls cost nothing, with 4 moves.
///
/// Every cell off the trail is kept walled in, so the layout is a snake or a few joined corridors. A move
/// rewires them in one patch, or digs a tunnel and closes the old way. The landscapes built on this value
/// them.
class CorridorMoves : public Landscape {
 public:
  /// `tunnel_share` is the part of the proposals that are tunnels.
  CorridorMoves(const Problem& problem, double tunnel_share);

  void assign(const Layout& wanted) final;
  Layout random_layout(Random& random) final { return bare_layout(random); }
  bool propose(std::uint64_t ticket) final;

 protected:
  /// Called when the layout has been pruned to its trail. Sets `standing_`.
  virtual void measure_standing() = 0;

  /// Makes the proposed change, and leaves any dead ends that it causes.
  void flip_change();

  /// Walls in all that is off the trail.
  void prune();

  int growth_ = 0;           // the open cells that the proposal adds
  Cell detoured_ = no_cell;  // a cell that the proposal closes, if it is no more than a detour

 private:
  struct Dig {
    Cell cell;
    int parent;
    int length;
  };

  void flip(Cell cell);
  void add_flip(Cell cell);
  bool can_flip(Cell cell) const;
  bool is_tail(Cell cell) const;
  void follow_tail();
  bool draw_patch(Random& random, Rewiring& rewiring);
  bool rewire_patch(Random& random);
  bool dig_tunnel(Random& random);
  int find_tunnel(Cell mouth, Cell cut, Random& random);

  bool is_box_;
  Cell tail_ = 0;  // on a box: the snake's end that is not the start
  std::uint64_t tunnels_in_65536_;
  PatchMoves patches_;
  CellFlags on_trail_;
  std::vector<std::array<Cell, 4>> sides_;
  std::vector<Dig> tunnels_;
  CellFlags dug_;
};

}  // namespace longmaze
