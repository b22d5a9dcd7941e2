#include "souiller/snake/detail/fair_cells.hpp"

#include <bit>
#include <climits>

#include "snake/select.hpp"

namespace souiller::snake::detail {

FairCells::FairCells(const Position& position) : grid_(Access::game(position).board.grid()) {
  const Board& board = Access::game(position).board;
  const auto cells = static_cast<std::size_t>(grid_.cell_count());
  const auto is_open = [&](Cell cell) {
    return grid_.contains(cell) &&
           (board[cell].content() == Content::empty || board[cell].content() == Content::body);
  };
  std::vector<int> distance(cells, -1);
  std::vector<int> grade(cells, 1);
  std::vector<Cell> queue{position.head()};
  distance[static_cast<std::size_t>(grid_.index(position.head()))] = 0;
  const int reach = position.rules().time_limit > 0 ? position.time_left() : INT_MAX;
  int best = 1;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Cell cell = queue[next];
    const auto here = static_cast<std::size_t>(grid_.index(cell));
    Cell first_exit = cell;
    bool two_exits = false;
    for (const Input direction : directions) {
      const Cell neighbour = grid_.next(cell, direction);
      if (!is_open(neighbour)) continue;
      if (first_exit == cell) first_exit = neighbour;
      two_exits = two_exits || neighbour != first_exit;
      int& known = distance[static_cast<std::size_t>(grid_.index(neighbour))];
      if (known >= 0) continue;
      known = distance[here] + 1;
      queue.push_back(neighbour);
    }
    grade[here] = two_exits && distance[here] <= reach ? 3 : 2;
    if (position.is_free(cell)) best = std::max(best, grade[here]);
  }
  words_.resize(cells / 64 + 1);
  for (std::size_t index = 0; index < cells; ++index) {
    if (grade[index] != best || !board.free_cells().contains(static_cast<int>(index))) continue;
    words_[index / 64] |= std::uint64_t{1} << index % 64;
    ++size_;
  }
}

Cell FairCells::nth(int n) const {
  std::size_t word = 0;
  for (; n >= std::popcount(words_[word]); ++word) n -= std::popcount(words_[word]);
  return grid_.cell(
      static_cast<int>(word * 64 + select_in_word(words_[word], static_cast<unsigned>(n))));
}

}  // namespace souiller::snake::detail
