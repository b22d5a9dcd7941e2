// The flood fill for the usual games, such as four snakes on 11 x 11.
//
// If the width is odd, the even cells of the reading order are the white ones of a chessboard, and
// the odd cells the black ones. Each colour fits in one word, where cell i is bit i / 2. A move
// changes a head's colour, so if all heads start on one colour, a snake's front is a single word.
// All fronts share one vector, with a lane for each living snake, in their order.
#pragma once

#include <array>
#include <bit>
#include <functional>
#include <numeric>

#include "arena/rules/fill_parts.hpp"

// AVX changes how four lanes are passed to a function. That can't matter, since all are inlined.
// GCC warns at the end of the source file, so this must last until there.
#pragma GCC diagnostic ignored "-Wpsabi"

namespace souiller::arena::detail {

inline bool is_chequered(const Game& game) {
  const Map& map = *game.map;
  unsigned colours = 0;
  for (const unsigned number : game.living()) colours |= 1U << game.board.snakes()[number].head % 2;
  // Without the hint, GCC takes a path behind so many tests for cold, and compiles it for size.
  if (game.board.layer_size() != 128 || map.grid.width % 2 == 0 || map.grid.wrap ||
      !map.rules.portals.empty() || std::popcount(game.alive) > 4) [[unlikely]] {
    return false;
  }
  return std::popcount(colours) == 1;
}

using TwoLanes [[gnu::vector_size(16)]] = Word;
using FourLanes [[gnu::vector_size(32)]] = Word;

/// For a game that `is_chequered`, and has a lane for each living snake.
template <Fill Kind, class Lanes>
class ChequeredFill {
 public:
  SOUILLER_DETAIL_INLINE explicit ChequeredFill(const Game& game)
      : game_(game),
        half_(static_cast<unsigned>(game.map->grid.width) / 2),
        first_column_(multiples[2 * half_ + 1]),
        food_(squares_where(is_food)) {
    if constexpr (Kind == Fill::area) {
      goes_across_ = squares_where([](Square square) { return (bits_of(square) & 1) != 0; });
      goes_back_ = squares_where([](Square square) { return (bits_of(square) & 2) != 0; });
    }
    if (const std::uint8_t* const stacks = game.board.hazards()) {
      hazards_ = even_and_odd_bits_where(stacks, is_at_least(1));
      all_stacks_ =
          std::accumulate(stacks, stacks + 128, std::uint8_t{0}, std::bit_or<std::uint8_t>{});
    }
    Lanes lane = in_lanes(~Word{0}, 0, 0, 0);
    for (const unsigned number : game.living()) {
      add_snake(game.board.snakes()[number], lane);
      lane = in_lanes(0, lane[0], lane[1], lane[2 % lanes]);
    }
    Colours open = squares_where(is_vacant);
    if constexpr (Kind != Fill::area) {  // Each tail leaves one cell at most, and at once.
      // Step 1 comes to the other colour than the heads', and step 2 to theirs.
      open[0] |= starting_tails_[2 - heads_colour_];
      open[1] |= starting_tails_[1 + heads_colour_];
    }
    open_ = {Lanes{} | open[0], Lanes{} | open[1]};
  }

  /// Calls `report(claim)` for each snake and colour.
  template <class Report>
  SOUILLER_DETAIL_INLINE void run(Report report) {
    Lanes even{};
    Lanes odd{};
    if (heads_colour_ == 1 || step<1>(odd)) {
      while (step<0>(even) && step<1>(odd)) {
      }
    }
    if constexpr (Kind == Fill::area) {
      even = won_among(even, ~Lanes{});
      odd = won_among(odd, ~Lanes{});
    }
    const Colours edge{edge_of(0), edge_of(1)};
    SnakeSet living = game_.living();
    for (std::size_t lane = 0; lane < lanes && living.bits != 0; ++lane, ++living) {
      const auto moves = static_cast<int>(moves_to_food_[lane]);
      const auto claim = [&](std::size_t colour, Word cells, int pairs) {
        return Claim{*living,
                     colour,
                     cells,
                     cells & food_[colour],
                     cells & hazards_[colour],
                     cells & edge[colour],
                     moves,
                     pairs};
      };
      report(claim(0, even[lane], 0));
      report(claim(1, odd[lane], Kind == Fill::pairs ? pairs_between(even[lane], odd[lane]) : 0));
    }
  }

 private:
  using Colours = std::array<Word, 2>;
  static constexpr std::size_t lanes = sizeof(Lanes) / sizeof(Word);

  /// For each width, the bits whose places are its multiples.
  static constexpr auto multiples = [] {
    std::array<Word, 64> table{};
    for (std::size_t width = 1; width < table.size(); ++width) {
      for (std::size_t bit = 0; bit < 64; bit += width) table[width] |= Word{1} << bit;
    }
    return table;
  }();

  [[nodiscard]] SOUILLER_DETAIL_INLINE Colours squares_where(auto test) const {
    return even_and_odd_bits_where(game_.board.squares(), test);
  }

  /// Puts a snake into the lane whose bits are set.
  SOUILLER_DETAIL_INLINE void add_snake(const Record& snake, const Lanes& lane) {
    const Word head = Word{1} << snake.head / 2;
    heads_ |= head;
    heads_colour_ = snake.head % 2;
    fronts_ |= lane & head;
    lengths_ |= lane & Word{snake.length};
    // A tail is listed under the first step on which the fronts could enter its cell.
    const std::size_t step = start_of_tail(snake, Kind);
    const std::size_t delay = (step + snake.head + snake.tail) % 2;
    starting_tails_[step + delay] |= Word{step > 0 ? 1U : 0U} << snake.tail / 2;
    if (const std::uint8_t stack = lethal_stack(game_, snake); stack > 0 && stack <= all_stacks_) {
      const Colours lethal = even_and_odd_bits_where(game_.board.hazards(), is_at_least(stack));
      harmless_[0] &= ~(lane & (lethal[0] & ~food_[0]));
      harmless_[1] &= ~(lane & (lethal[1] & ~food_[1]));
    }
  }

  [[nodiscard]] Word left_side(std::size_t colour) const { return first_column_ << colour * half_; }
  [[nodiscard]] Word right_side(std::size_t colour) const { return left_side(colour) << half_; }

  [[nodiscard]] Word edge_of(std::size_t colour) const {
    const auto before = [&](int cell) {
      return (Word{1} << (static_cast<std::size_t>(cell) + 1 - colour) / 2) - 1;
    };
    const Grid& grid = game_.map->grid;
    return left_side(colour) | right_side(colour) | before(grid.width) |
           ~before(grid.cell_count() - grid.width);
  }

  /// Moves four sets of cells, each in its direction, to the cells of this colour that are
  /// `allowed`.
  template <std::size_t Colour, class Cells>
  [[nodiscard]] SOUILLER_DETAIL_INLINE Cells moved(const Cells& up, const Cells& right,
                                                   const Cells& down, const Cells& left,
                                                   const Cells& allowed) const {
    return (left >> Colour & (allowed & ~right_side(Colour))) |
           (right << (1 - Colour) & (allowed & ~left_side(Colour))) |
           ((up >> (half_ + Colour) | down << (half_ + 1 - Colour)) & allowed);
  }

  [[nodiscard]] int pairs_between(Word even, Word odd) const {
    const auto count = [&](Word up, Word right, Word down, Word left) {
      return std::popcount(moved<0>(up, right, down, left, even));
    };
    return count(odd, 0, 0, 0) + count(0, odd, 0, 0) + count(0, 0, odd, 0) + count(0, 0, 0, odd);
  }

  SOUILLER_DETAIL_INLINE static Lanes in_lanes(Word a, Word b, Word c, Word d) {
    if constexpr (lanes == 2)
      return Lanes{a, b};
    else
      return Lanes{a, b, c, d};
  }

  /// Lane i gets lane i ^ Flip. So each snake meets each rival under one Flip, from 1 up.
  template <std::size_t Flip>
  SOUILLER_DETAIL_INLINE static Lanes swapped(const Lanes& words) {
    return in_lanes(words[Flip % lanes], words[(1 ^ Flip) % lanes], words[(2 ^ Flip) % lanes],
                    words[(3 ^ Flip) % lanes]);
  }

  /// The cells of one rival of each snake, if that is at least as long.
  template <std::size_t Flip>
  [[nodiscard]] SOUILLER_DETAIL_INLINE Lanes lost_to(const Lanes& cells) const {
    return swapped<Flip>(cells) & (((swapped<Flip>(lengths_) - lengths_) >> 63) - 1);
  }

  /// Leaves each snake those of its `open` cells that no snake has which is at least as long.
  [[nodiscard]] SOUILLER_DETAIL_INLINE Lanes won_among(const Lanes& cells,
                                                       const Lanes& open) const {
    const Lanes won = cells & open & ~lost_to<1>(cells);
    if constexpr (lanes == 2) return won;
    return won & ~(lost_to<2>(cells) | lost_to<3>(cells));
  }

  template <std::size_t Colour>
  SOUILLER_DETAIL_INLINE void open_behind_tails() {
    const Word heads = heads_colour_ == Colour ? 0 : heads_;
    const Word going = tails_ & ~heads;
    const Word across = going & goes_across_[1 - Colour];
    const Word upright = going & ~across;
    const Word back = goes_back_[1 - Colour];
    tails_ =
        moved<Colour>(upright & ~back, across & ~back, upright & back, across & back, ~Word{0});
    if (++moves_ < starting_tails_.size()) tails_ |= starting_tails_[moves_];
    open_[Colour] |= tails_;
  }

  /// Moves the fronts to this colour and adds them to its `cells`. Returns false if they are stuck.
  template <std::size_t Colour>
  SOUILLER_DETAIL_INLINE bool step(Lanes& cells) {
    if constexpr (Kind == Fill::area) open_behind_tails<Colour>();
    const Lanes open = open_[Colour];
    Lanes reached = moved<Colour>(fronts_, fronts_, fronts_, fronts_, harmless_[Colour]);
    fronts_ = Kind == Fill::area ? reached & open : won_among(reached, open);
    cells |= fronts_;
    moves_to_food_ += (food_reached_ - 1) >> 63;  // No cell has the top bit.
    food_reached_ |= fronts_ & food_[Colour];
    reached |= swapped<1>(reached);
    if constexpr (lanes == 4) reached |= swapped<2>(reached);
    reached &= open;
    open_[Colour] = open ^ reached;
    return reached[0] != 0;
  }

  Lanes fronts_{};
  Lanes lengths_{};
  std::array<Lanes, 2> open_;  ///< The same in every lane.
  /// The cells of each colour whose hazards a snake survives.
  std::array<Lanes, 2> harmless_{~Lanes{}, ~Lanes{}};
  Lanes food_reached_{};
  Lanes moves_to_food_{};  ///< It counts until food is reached.
  std::size_t moves_ = 0;

  const Game& game_;
  unsigned half_;                ///< Of the width, rounded down.
  std::uint8_t all_stacks_ = 0;  ///< Of hazards, ORed together. So none is higher.
  Word first_column_;            ///< Its even cells.
  Colours food_;
  Colours hazards_{};

  Word heads_ = 0;
  std::size_t heads_colour_ = 0;
  Colours goes_across_{};  ///< The cells of bodies whose links lead right or left.
  Colours goes_back_{};    ///< Those whose links lead down or left.
  std::array<Word, last_start + 2> starting_tails_{};  ///< For each step.
  Word tails_ = 0;                                     ///< The cells that open on this step.
};

}  // namespace souiller::arena::detail
