// One-way streets on which it takes constant time to tell whether a snake can still fill the board.
//
// The board is cut into rings: blocks of 2 x 2 cells, each driven round the same way. Where two
// rings lie side by side there is a junction: its two cells may swap exits, which joins the rings.
// So a cell has at most two exits. Joining along any spanning tree of the rings gives one cycle
// through every cell; that idea comes from github.com/twanvl/snake. Joining at every junction gives
// other loops, the faces of the plane graph of rings and junctions.
//
// A body has settled the junctions that it lies on. Some spanning tree agrees with it exactly if
// its joins close no circle of rings, and its refusals close no circle of faces.
#pragma once

#include <array>
#include <utility>

#include "snake/pilots/table.hpp"
#include "souiller/snake/rules/detail/board.hpp"

namespace souiller::snake::detail {

class Streets {
 public:
  /// Along the ring, then across the junction. Without a junction the two are the same cell.
  using Pair = std::array<int, 2>;

  /// The board must have a cycle through every cell.
  explicit Streets(Grid grid);

  [[nodiscard]] const Pair& exits(int cell) const { return exits_[cell]; }
  [[nodiscard]] const Pair& entries(int cell) const { return entries_[cell]; }

  /// The face and the ring of a cell: what may be new on arriving by each of the two exits.
  /// Loops are numbered on from the cells, so that one array can hold a fact about either.
  [[nodiscard]] const Pair& loops(int cell) const { return loops_[cell]; }

  /// The number of cells and loops together.
  [[nodiscard]] int place_count() const { return place_count_; }

  /// Makes every street run the other way.
  void reverse() { std::swap(exits_, entries_); }

 private:
  void lay_rings(Grid grid);
  void lay_junctions(Grid grid);
  void number_loops();

  Table<Pair> exits_;
  Table<Pair> entries_;
  Table<Pair> loops_;
  int place_count_ = 0;
};

}  // namespace souiller::snake::detail
