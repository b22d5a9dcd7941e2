#include "souiller/snake/placement/placement.hpp"

namespace souiller::snake {

std::vector<std::string_view> placement_names() {
  return {Placement::names.begin(), Placement::names.end()};
}

Cell detail::scan_to_nth_free(const Position& position, int n) {
  const Board& board = Access::game(position).board;
  int index = -1;
  while (n >= 0) n -= static_cast<int>(board.squares()[++index].content() == Content::empty);
  return board.grid().cell(index);
}

}  // namespace souiller::snake
