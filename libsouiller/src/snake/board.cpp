#include "souiller/snake/detail/board.hpp"

#include <cstring>
#include <memory>

namespace souiller::snake::detail {

Board::Board(Grid grid) : grid_(grid) {
  for (std::size_t way = 0; way < strides_.size(); ++way) {
    strides_[way] = static_cast<std::int16_t>(grid.index(Grid::offsets[way]));
  }
  const std::size_t set_bytes = FreeCells::bytes_for(grid.cell_count());
  memory_.reset(new std::byte[set_bytes + static_cast<std::size_t>(grid.cell_count())]);
  free_cells_ = FreeCells{memory_.get(), grid.cell_count()};
  squares_ = reinterpret_cast<Square*>(memory_.get() + set_bytes);
  std::uninitialized_fill_n(squares_, grid.cell_count(), Square{});
}

Board::Board(const Board& other) : memory_(new std::byte[other.bytes()]) {
  copy_into_own_memory(other);
}

Board& Board::operator=(const Board& other) {
  if (this == &other) return *this;
  if (!memory_ || bytes() != other.bytes()) memory_.reset(new std::byte[other.bytes()]);
  copy_into_own_memory(other);
  return *this;
}

std::size_t Board::bytes() const {
  return static_cast<std::size_t>(reinterpret_cast<std::byte*>(squares_ + grid_.cell_count()) -
                                  memory_.get());
}

void Board::copy_into_own_memory(const Board& other) {
  grid_ = other.grid_;
  strides_ = other.strides_;
  free_cells_ = other.free_cells_.moved_to(memory_.get());
  squares_ = reinterpret_cast<Square*>(memory_.get() + other.bytes()) - grid_.cell_count();
  std::memcpy(memory_.get(), other.memory_.get(), other.bytes());
}

}  // namespace souiller::snake::detail
