/// \file
/// A keyboard's cursor that leaps between free tiles. It goes by x and y alone, so no stack is too
/// tall for it.
#pragma once

#include <cstdint>
#include <optional>

#include "souiller/cell.hpp"
#include "souiller/tiles/rules/state.hpp"

namespace souiller::tiles {

/// An arrow key.
enum class Arrow : std::uint8_t { up, right, down, left };

/// The free tile nearest to `place`, which counts half tiles. None only for an empty board.
[[nodiscard]] std::optional<int> free_tile_near(const State& state, Cell place);

/// Left and right go through all the free tiles as through the words on a page. Up and down go to
/// the nearest that way. Each comes round again at the end. None only for an empty board.
[[nodiscard]] std::optional<int> free_tile_after(const State& state, Cell place, Arrow arrow);

}  // namespace souiller::tiles
