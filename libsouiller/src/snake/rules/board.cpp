#include "souiller/snake/detail/board.hpp"

#include <cstring>
#include <memory>

namespace souiller::snake::detail {

namespace {

// A search of a large board waits for memory, and a block of its bitset should cost one wait, not
// two. Aligned `new` is slow, so such a board takes a little more and starts on a cache line.
constexpr std::size_t cache_line = 64;
constexpr std::size_t large_board_bytes = 1 << 16;

std::size_t slack_for(std::size_t bytes) { return bytes >= large_board_bytes ? cache_line : 0; }

std::byte* allocate(std::size_t bytes) { return new std::byte[bytes + slack_for(bytes)]; }

std::byte* start_in(std::byte* memory, std::size_t bytes) {
  if (slack_for(bytes) == 0) return memory;
  return memory + (0 - reinterpret_cast<std::uintptr_t>(memory)) % cache_line;
}

}  // namespace

Board::Board(Grid grid) : grid_(grid) {
  for (std::size_t way = 0; way < strides_.size(); ++way) {
    strides_[way] = static_cast<std::int16_t>(grid.index(Grid::offsets[way]));
  }
  const std::size_t set_bytes = FreeCells::bytes_for(grid.cell_count());
  const std::size_t all_bytes = set_bytes + static_cast<std::size_t>(grid.cell_count());
  memory_.reset(allocate(all_bytes));
  std::byte* const start = start_in(memory_.get(), all_bytes);
  free_cells_ = FreeCells{start, grid.cell_count()};
  squares_ = reinterpret_cast<Square*>(start + set_bytes);
  std::uninitialized_fill_n(squares_, grid.cell_count(), Square{});
}

Board::Board(const Board& other) : memory_(allocate(other.bytes())) { copy_into_own_memory(other); }

Board& Board::operator=(const Board& other) {
  if (this == &other) return *this;
  if (!memory_ || bytes() != other.bytes()) memory_.reset(allocate(other.bytes()));
  copy_into_own_memory(other);
  return *this;
}

std::size_t Board::bytes() const {
  return static_cast<std::size_t>(reinterpret_cast<std::byte*>(squares_ + grid_.cell_count()) -
                                  free_cells_.memory());
}

void Board::copy_into_own_memory(const Board& other) {
  const std::size_t all_bytes = other.bytes();
  std::byte* const start = start_in(memory_.get(), all_bytes);
  grid_ = other.grid_;
  strides_ = other.strides_;
  free_cells_ = other.free_cells_.moved_to(start);
  squares_ = reinterpret_cast<Square*>(start + all_bytes) - grid_.cell_count();
  std::memcpy(start, other.free_cells_.memory(), all_bytes);
}

}  // namespace souiller::snake::detail
