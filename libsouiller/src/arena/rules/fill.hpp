// The flood fill of bitboards that `territory` and the search's evaluation share. This chooses the
// quickest for a game. Only `Fill::pairs` may allocate.
#pragma once

#include "arena/rules/wide_fill.hpp"

#ifdef __GNUC__  // It has the vector types.
#include "arena/rules/chequered_fill.hpp"
#endif

namespace souiller::arena::detail {

/// Not inline, so that only a large board takes much of the stack: 50 kB for the largest.
template <std::size_t Capacity, class Report>
SOUILLER_DETAIL_NOINLINE void run_wide_fill(const Game& game, Fill kind, Report report) {
  static_assert(sizeof(WideFill<Capacity>) < 48'000, "Emscripten's whole stack has 64 kB");
  WideFill<Capacity>{game, kind}.run(report);
}

/// Spreads all snakes from their heads, and calls `report(claim)` with what each wins.
template <class Report>
void fill_in_reading_order(const Game& game, Fill kind, Report report) {
  constexpr std::size_t usual_words = 16;
  if (game.board.layer_size() <= 64 * usual_words) {
    run_wide_fill<usual_words>(game, kind, report);
  } else {
    run_wide_fill<max_side * max_side / 64 + 1>(game, kind, report);
  }
}

/// The same, but quicker, for a `report` that only counts bits.
template <Fill Kind, class Report>
SOUILLER_DETAIL_INLINE void fill(const Game& game, Report report) {
#ifdef __GNUC__
  if (is_chequered(game)) {
    if (std::popcount(game.alive) <= 2) return ChequeredFill<Kind, TwoLanes>{game}.run(report);
    return ChequeredFill<Kind, FourLanes>{game}.run(report);
  }
#endif
  fill_in_reading_order(game, Kind, report);
}

}  // namespace souiller::arena::detail
