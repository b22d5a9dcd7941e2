#include "souiller/snake/rules/detail/board.hpp"

#include <memory>

namespace souiller::snake::detail {

Board::Board(Grid grid)
    : memory_(static_cast<std::uint32_t>(FreeCells::bytes_for(grid.cell_count())) +
              static_cast<std::uint32_t>(grid.cell_count()) + (has_margin(grid) ? margin : 0)),
      squares_(reinterpret_cast<Square*>(memory_.data() + FreeCells::bytes_for(grid.cell_count()))),
      free_cells_(memory_.data(), grid.cell_count()),
      grid_(grid) {
  for (std::size_t way = 0; way < strides_.size(); ++way) {
    strides_[way] = static_cast<std::int16_t>(grid.index(Grid::offsets[way]));
  }
  std::uninitialized_fill(squares_, reinterpret_cast<Square*>(memory_.data() + memory_.size()),
                          Square{});
}

Board& Board::operator=(const Board& other) {
  if (this == &other) return *this;
  if (memory_.size() != other.memory_.size()) {
    memory_ = Block{other.memory_.size()};
  }
  copy_into_own_memory(other);
  return *this;
}

}  // namespace souiller::snake::detail
