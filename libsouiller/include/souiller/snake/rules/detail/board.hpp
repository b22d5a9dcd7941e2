#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "souiller/cell.hpp"
#include "souiller/grid/detail/block.hpp"
#include "souiller/grid/detail/free_cells.hpp"
#include "souiller/grid/detail/grid.hpp"
#include "souiller/snake/rules/content.hpp"
#include "souiller/snake/rules/input.hpp"

namespace souiller::snake::detail {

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

/// A cell with its index, which spares the tick a multiplication. They are one number, so that a
/// move is one addition and one store.
class Spot {
 public:
  constexpr Spot() = default;

  /// A spot on the board, or else the difference that a move makes.
  constexpr Spot(Cell cell, int index)
      : bits_(static_cast<std::uint64_t>(cell.x + cell.y * 65'536) +
              (static_cast<std::uint64_t>(index) << 32)) {}

  /// One move past an edge, x or y is 65,535 or the board's side.
  [[nodiscard]] constexpr Cell cell() const {
    return {static_cast<std::uint16_t>(bits_), static_cast<std::uint16_t>(bits_ >> 16)};
  }
  [[nodiscard]] constexpr int index() const { return static_cast<int>(bits_ >> 32); }

  friend constexpr Spot operator+(Spot a, Spot b) {
    a.bits_ += b.bits_;
    return a;
  }

 private:
  std::uint64_t bits_ = 0;
};

/// What a move does at the board's edge. Two flags in its place would go through the stack.
enum class Edge : unsigned { not_met, wrapped, hit };

/// One move of the head.
struct Move {
  Spot to;  ///< It means nothing if the edge was hit.
  Edge edge = Edge::not_met;
};

/// The squares and the set of free cells, in one allocation so that a copy is cheap. With these a
/// tick takes constant time, and finding the n-th free cell takes bounded time.
class Board {
 public:
  /// So many bytes before and after the squares may be read, so that a vector needn't stop at them.
  /// Those before belong to the set, which takes at least 64. A tiny board does without the others.
  static constexpr std::uint32_t margin = 16;
  [[nodiscard]] static bool has_margin(const Grid& grid) { return grid.cell_count() >= 32; }

  /// An empty board.
  explicit Board(Grid grid);

  Board(const Board& other) : memory_(other.memory_.size()) { copy_into_own_memory(other); }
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
    static constexpr std::array<Spot, 4> offsets{{{Grid::offsets[0], 0},
                                                  {Grid::offsets[1], 0},
                                                  {Grid::offsets[2], 0},
                                                  {Grid::offsets[3], 0}}};
    const Spot ahead =
        from + offsets[static_cast<std::size_t>(heading)] + Spot{{}, stride(heading)};
    if (grid_.contains(ahead.cell())) [[likely]] {
      return {.to = ahead};
    }
    if (!grid_.wrap) return {.to = {}, .edge = Edge::hit};
    return {.to = spot(grid_.next(from.cell(), heading)), .edge = Edge::wrapped};
  }

  /// Records that the head goes on from a cell along `heading`.
  void link(int from, Input heading, Edge edge) {
    squares_[from] = squares_[from].left(heading, edge == Edge::wrapped);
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
  void copy_into_own_memory(const Board& other) {
    std::byte* const own = memory_.data();
    const std::byte* const theirs = other.memory_.data();
    grid_ = other.grid_;
    strides_ = other.strides_;
    free_cells_ = other.free_cells_.moved_to(own);
    squares_ =
        reinterpret_cast<Square*>(own + (reinterpret_cast<std::byte*>(other.squares_) - theirs));
    std::memcpy(own, theirs, memory_.size());
  }

  Block memory_;
  Square* squares_ = nullptr;
  FreeCells free_cells_;
  Grid grid_;
  std::array<std::int16_t, 4> strides_{};
};

}  // namespace souiller::snake::detail
