#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "souiller/cell.hpp"
#include "souiller/snake/content.hpp"
#include "souiller/snake/detail/free_cells.hpp"
#include "souiller/snake/detail/grid.hpp"
#include "souiller/snake/input.hpp"

namespace souiller::snake::detail {

/// One cell in one byte. A cell of the body also holds the ways to its two neighbours in the
/// snake, so the body needs no list of its own.
class Square {
 public:
  /// `content` is never `head` or `food`: the position knows where those are.
  constexpr explicit Square(Content content = Content::empty) : bits_(static_cast<Bits>(content)) {}

  /// A cell of the body that the head has just entered along `heading`.
  static constexpr Square entered(Input heading) {
    return Square{Content::body}.with(heading, entry_shift);
  }

  /// This cell, once the head has left it along `heading`.
  [[nodiscard]] constexpr Square left(Input heading) const { return with(heading, exit_shift); }

  [[nodiscard]] constexpr Content content() const { return static_cast<Content>(bits() & 7U); }
  [[nodiscard]] constexpr Input towards_head() const { return way(exit_shift); }
  [[nodiscard]] constexpr Input towards_tail() const { return opposite(way(entry_shift)); }

 private:
  // Not a character type, whose stores would make the compiler reload the whole position.
  enum class Bits : std::uint8_t {};
  static constexpr unsigned entry_shift = 3;
  static constexpr unsigned exit_shift = 6;

  [[nodiscard]] constexpr unsigned bits() const { return static_cast<unsigned>(bits_); }
  [[nodiscard]] constexpr Input way(unsigned shift) const {
    return static_cast<Input>(bits() >> shift & 3U);
  }
  [[nodiscard]] constexpr Square with(Input way, unsigned shift) const {
    Square square;
    square.bits_ = static_cast<Bits>(bits() | static_cast<unsigned>(way) << shift);
    return square;
  }

  Bits bits_;
};

/// The squares and the set of free cells, in one allocation so that a copy is cheap.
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

  /// Changes a cell that is taken and stays so.
  void replace(Cell cell, Square square) { squares_[grid_.index(cell)] = square; }

  /// Takes a free cell.
  void take(Cell cell, Square square) {
    replace(cell, square);
    free_cells_.erase(grid_.index(cell));
  }

  /// Frees one cell and then takes another, or the same one again.
  void free_and_take(Cell freed, Cell taken, Square square) {
    replace(freed, Square{});
    replace(taken, square);
    free_cells_.exchange(grid_.index(freed), grid_.index(taken));
  }

 private:
  [[nodiscard]] std::size_t bytes() const;
  void copy_into_own_memory(const Board& other);

  std::unique_ptr<std::byte[]> memory_;  // NOLINT(*-avoid-c-arrays): sized at run time.
  Square* squares_ = nullptr;
  FreeCells free_cells_;
  Grid grid_;
};

}  // namespace souiller::snake::detail
