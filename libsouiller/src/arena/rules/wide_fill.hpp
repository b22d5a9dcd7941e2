// The flood fill for any game. Cell i of the reading order is bit i % 64 of word i / 64.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <vector>

#include "arena/rules/fill_parts.hpp"

namespace souiller::arena::detail {

/// For a board whose layers take at most `Capacity` words of bits.
template <std::size_t Capacity>
class WideFill {
 public:
  WideFill(const Game& game, Fill kind)
      : game_(game),
        width_(static_cast<std::size_t>(game.map->grid.width)),
        words_(game.board.layer_size() / 64),
        kind_(kind),
        has_jumps_(game.map->grid.wrap || !game.map->rules.portals.empty()),
        high_(words_),
        owners_(kind == Fill::pairs ? 64 * words_ : 0, Record::nobody) {
    const std::uint8_t* const hazards = game.board.hazards();
    for (std::size_t word = 0; word < words_; ++word) {
      open_[word] = bits_where(game.board.squares() + 64 * word, is_vacant);
      food_[word] = bits_where(game.board.squares() + 64 * word, is_food);
      hazards_[word] = hazards == nullptr ? 0 : bits_where(hazards + 64 * word, is_at_least(1));
    }
    find_edges();
    for (const unsigned number : game.living()) {
      const Record& record = game.board.snakes()[number];
      SnakeFront& snake = snakes_[number];
      std::fill_n(snake.front.begin(), words_, 0);
      add(snake.front, record.head);
      snake.lethal_stack = lethal_stack(game, record);
      snake.tail = record.tail;
      snake.tail_moves_on = start_of_tail(record, kind);
    }
  }

  /// Calls `report(claim)` for each snake and each word near the fronts, at each step.
  template <class Report>
  void run(Report report) {
    for (std::size_t moves = 1; low_ < high_; ++moves) {
      // A move goes at most a row's words from the fronts, unless it jumps.
      const std::size_t reach = has_jumps_ ? words_ : (width_ + 63) / 64;
      const std::size_t low = low_ - std::min(low_, reach);
      const std::size_t high = std::min(high_ + reach, words_);
      for (const unsigned number : game_.living()) {
        SnakeFront& snake = snakes_[number];
        if (moves == snake.tail_moves_on) open_behind_tail(snake);
        spread(snake, low, high);
      }
      low_ = high;
      high_ = low;
      for (std::size_t word = low; word < high; ++word) settle(word, moves, report);
    }
  }

 private:
  using Words = std::array<Word, Capacity>;

  struct SnakeFront {
    Words front;
    std::size_t tail_moves_on;  ///< A step. Once that is past, the tail moves no more.
    Index tail;
    std::uint8_t lethal_stack;
  };

  static void add(auto& words, std::size_t cell) { words[cell / 64] |= Word{1} << cell % 64; }

  void find_edges() {
    for (Words* set : {&left_side_, &right_side_, &edge_, &by_portals_}) {
      std::fill_n(set->begin(), words_, 0);
    }
    const Grid& grid = game_.map->grid;
    const auto cells = static_cast<std::size_t>(grid.cell_count());
    for (std::size_t row = 0; row < cells; row += width_) {
      add(left_side_, row);
      add(right_side_, row + width_ - 1);
    }
    for (std::size_t word = 0; word < words_ && !grid.wrap; ++word) {
      const auto before = [word](std::size_t cell) {
        const std::size_t count = cell - std::min(cell, 64 * word);
        return count < 64 ? (Word{1} << count) - 1 : ~Word{0};
      };
      edge_[word] = left_side_[word] | right_side_[word] | before(width_) | ~before(cells - width_);
    }
    for (const auto& [a, b] : game_.map->rules.portals) {
      for (const Input way : directions) {
        for (const Cell beside : {grid.next(a, way), grid.next(b, way)}) {
          if (grid.contains(beside)) add(by_portals_, static_cast<std::size_t>(grid.index(beside)));
        }
      }
    }
  }

  void open_behind_tail(SnakeFront& snake) {
    add(open_, snake.tail);
    const Square square = game_.board.squares()[snake.tail];
    if (kind_ != Fill::area || is_head(square)) return;
    snake.tail = game_.map->exit(snake.tail, link_of(square));
    ++snake.tail_moves_on;
  }

  /// One word of a set, if the set's cells had moved so far along the reading order.
  [[nodiscard]] Word moved(const Words& cells, std::size_t word, int offset) const {
    const auto at = [&](std::size_t place) { return place < words_ ? cells[place] : 0; };
    const std::size_t source = word - static_cast<std::size_t>(offset >> 6);
    // The second part is shifted in two steps, since a shift by 64 is undefined.
    return at(source) << (offset & 63) | at(source - 1) >> 1 >> (63 - (offset & 63));
  }

  /// Replaces the front by its neighbours, less those whose hazards would kill the snake.
  void spread(SnakeFront& snake, std::size_t low, std::size_t high) const {
    const Grid grid = game_.map->grid;
    Words next;
    for (std::size_t word = low; word < high; ++word) {
      const auto by = [&](int offset) { return moved(snake.front, word, offset); };
      next[word] = by(grid.width) | by(-grid.width) | (by(1) & ~left_side_[word]) |
                   (by(-1) & ~right_side_[word]);
      if (!grid.wrap) continue;
      const int last_row = grid.cell_count() - grid.width;
      next[word] |= by(last_row) | by(-last_row) | (by(1 - grid.width) & left_side_[word]) |
                    (by(grid.width - 1) & right_side_[word]);
    }
    for (std::size_t word = low; word < high; ++word) {
      for (Word rest = snake.front[word] & by_portals_[word]; rest != 0; rest &= rest - 1) {
        const std::size_t cell = 64 * word + static_cast<std::size_t>(std::countr_zero(rest));
        for (const Index exit : game_.map->exits[cell]) add(next, exit);
      }
    }
    for (std::size_t word = low; word < high; ++word) {
      if (snake.lethal_stack > 0 && (next[word] & hazards_[word]) != 0) {
        const std::uint8_t* const stacks = game_.board.hazards() + 64 * word;
        next[word] &= ~bits_where(stacks, is_at_least(snake.lethal_stack)) | food_[word];
      }
      snake.front[word] = next[word];
    }
  }

  /// Gives a snake these cells one by one, and counts their neighbours that it has already.
  int pair_up(unsigned snake, std::size_t word, Word cells) {
    int pairs = 0;
    for (; cells != 0; cells &= cells - 1) {
      const std::size_t cell = 64 * word + static_cast<std::size_t>(std::countr_zero(cells));
      for (const Index exit : game_.map->exits[cell]) pairs += owners_[exit] == snake ? 1 : 0;
      owners_[cell] = static_cast<std::uint8_t>(snake);
    }
    return pairs;
  }

  /// Leaves to each front the open cells of this word that it wins.
  template <class Report>
  void settle(std::size_t word, std::size_t moves, Report& report) {
    std::array<Word, max_snakes> reached;
    Word by_any = 0;
    Word contested = 0;
    for (const unsigned number : game_.living()) {
      reached[number] = snakes_[number].front[word] & open_[word];
      contested |= by_any & reached[number];
      by_any |= reached[number];
    }
    open_[word] &= ~by_any;
    const Record* const records = game_.board.snakes();
    for (const unsigned number : game_.living()) {
      Word cells = reached[number];
      const unsigned rivals = (cells & contested) == 0 ? 0 : game_.alive & ~(1U << number);
      for (const unsigned rival : SnakeSet{rivals}) {
        if (records[rival].length >= records[number].length) cells &= ~reached[rival];
      }
      snakes_[number].front[word] = kind_ == Fill::area ? reached[number] : cells;
      const bool found_food = (reached[number] & food_[word]) != 0;
      report(Claim{number, word, cells, cells & food_[word], cells & hazards_[word],
                   cells & edge_[word], found_food ? static_cast<int>(moves) : INT_MAX,
                   kind_ == Fill::pairs ? pair_up(number, word, cells) : 0});
    }
    if (by_any == 0) return;
    low_ = std::min(low_, word);
    high_ = word + 1;
  }

  const Game& game_;
  std::size_t width_;
  std::size_t words_;
  Fill kind_;
  bool has_jumps_;       ///< Across a wrapping edge or through a portal.
  std::size_t low_ = 0;  ///< All fronts lie in the words from here to before `high_`.
  std::size_t high_;
  Words open_;
  Words food_;
  Words hazards_;
  Words left_side_;
  Words right_side_;
  Words edge_;
  Words by_portals_;
  std::array<SnakeFront, max_snakes> snakes_;
  std::vector<std::uint8_t> owners_;  ///< Only for `Fill::pairs`.
};

}  // namespace souiller::arena::detail
