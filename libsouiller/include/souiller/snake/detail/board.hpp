#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "souiller/cell.hpp"
#include "souiller/detail/grid/free_cells.hpp"
#include "souiller/detail/grid/grid.hpp"
#include "souiller/snake/content.hpp"
#include "souiller/snake/input.hpp"

namespace souiller::snake::detail {

using souiller::detail::FreeCells;
using souiller::detail::Grid;

/// One cell in one byte. A cell of the body also holds the ways to its two neighbours in the
/// snake, so the body needs no list of its own.
class Square {
 public:
  /// The part of the byte that is the Content.
  static constexpr std::uint8_t content_bits = 7;

  /// With the way towards the head too. These bits of all squares give the whole body.
  static constexpr std::uint8_t content_and_exit_bits = 0xc7;

  /// `content` is never `head` or `food`: the position knows where those are.
  constexpr explicit Square(Content content = Content::empty) : bits_(static_cast<Bits>(content)) {}

  /// A cell of the body that the head has just entered along `heading`.
  static constexpr Square entered(Input heading) {
    return Square{Content::body}.with(static_cast<unsigned>(heading) << entry_shift);
  }

  /// This cell, once the head has left it along `heading`, perhaps round the board's edge.
  [[nodiscard]] constexpr Square left(Input heading, bool wrapped) const {
    return with(static_cast<unsigned>(heading) << exit_shift | (wrapped ? wrapped_bit : 0));
  }

  [[nodiscard]] constexpr Content content() const {
    return static_cast<Content>(bits() & content_bits);
  }
  [[nodiscard]] constexpr Input towards_head() const { return way(exit_shift); }
  [[nodiscard]] constexpr bool wraps_towards_head() const { return (bits() & wrapped_bit) != 0; }
  [[nodiscard]] constexpr Input towards_tail() const { return opposite(way(entry_shift)); }

 private:
  // Not a character type, whose stores would make the compiler reload the whole position.
  enum class Bits : std::uint8_t {};
  static constexpr unsigned entry_shift = 3;
  static constexpr unsigned wrapped_bit = 1U << 5;
  static constexpr unsigned exit_shift = 6;

  [[nodiscard]] constexpr unsigned bits() const { return static_cast<unsigned>(bits_); }
  [[nodiscard]] constexpr Input way(unsigned shift) const {
    return static_cast<Input>(bits() >> shift & 3U);
  }
  [[nodiscard]] constexpr Square with(unsigned more_bits) const {
    Square square;
    square.bits_ = static_cast<Bits>(bits() | more_bits);
    return square;
  }

  Bits bits_;
};

/// A cell with its index, which spares the tick a multiplication.
struct Spot {
  Cell cell;
  int index = 0;
};

/// One move of the head.
struct Move {
  Spot to;
  bool wraps = false;
  bool leaves_board = false;  ///< Then `to` means nothing.
};

/// The squares and the set of free cells, in one allocation so that a copy is cheap.
/// The set comes first, and takes at least 64 bytes.
class Board {
 public:
  /// An empty board.
  explicit Board(Grid grid);

  Board(const Board& other);
  Board(Board&& other) noexcept = default;
  /// Allocates only if the sizes differ.
  Board& operator=(const Board& other);
  Board& operator=(Board&& other) noexcept = default;
  ~Board() = default;

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] const FreeCells& free_cells() const { return free_cells_; }

  /// All squares, in reading order.
  [[nodiscard]] const Square* squares() const { return squares_; }
  [[nodiscard]] Square operator[](Cell cell) const { return squares_[grid_.index(cell)]; }

  /// What a move that doesn't wrap adds to an index.
  [[nodiscard]] int stride(Input way) const { return strides_[static_cast<std::size_t>(way)]; }

  [[nodiscard]] Spot spot(Cell cell) const { return {cell, grid_.index(cell)}; }

  [[nodiscard]] Move move(Spot from, Input heading) const {
    const Cell ahead = Grid::beside(from.cell, heading);
    if (grid_.contains(ahead)) [[likely]] {
      return {.to = {ahead, from.index + stride(heading)}};
    }
    if (!grid_.wrap) return {.to = {}, .leaves_board = true};
    const Cell round = grid_.next(from.cell, heading);
    return {.to = {{round.x, round.y}, grid_.index(round)}, .wraps = true};
  }

  /// Records that the head goes on from a cell along `heading`.
  void link(int from, Input heading, bool wraps) {
    squares_[from] = squares_[from].left(heading, wraps);
  }

  /// The cell that `link` has joined to this one.
  [[nodiscard]] int towards_head(int index) const {
    const Square square = squares_[index];
    if (square.wraps_towards_head()) [[unlikely]] {
      return grid_.index(grid_.next(grid_.cell(index), square.towards_head()));
    }
    return index + stride(square.towards_head());
  }

  /// Changes a cell that is taken and stays so.
  void replace(int index, Square square) { squares_[index] = square; }

  /// Takes a free cell.
  void take(int index, Square square) {
    replace(index, square);
    free_cells_.erase(index);
  }
  void take(Cell cell, Square square) { take(grid_.index(cell), square); }

  /// Frees a cell that is taken.
  void release(int index) {
    replace(index, Square{});
    free_cells_.insert(index);
  }

  /// Frees one cell and then takes another, or the same one again.
  void free_and_take(int freed, int taken, Square square) {
    Square* const squares = squares_;
    free_cells_.exchange(freed, taken);
    squares[freed] = Square{};
    squares[taken] = square;
  }

 private:
  [[nodiscard]] std::size_t bytes() const;
  void copy_into_own_memory(const Board& other);

  std::unique_ptr<std::byte[]> memory_;  // NOLINT(*-avoid-c-arrays): sized at run time.
  Square* squares_ = nullptr;
  FreeCells free_cells_;
  Grid grid_;
  std::array<std::int16_t, 4> strides_{};
};

}  // namespace souiller::snake::detail
