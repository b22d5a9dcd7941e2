// Observations of many positions in one call, which spares each the choice of a kind.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "souiller/snake/views/observation.hpp"

namespace souiller::snake::detail {

using Positions = std::span<const Position* const>;

/// What `planes` remembers of one game from tick to tick, so that it needn't walk a long body.
struct Trail {
  /// Call it whenever the game changes other than by a tick.
  void forget() { head = unknown; }

  static constexpr int unknown = -1;

  std::vector<std::uint16_t> entered;  ///< For each cell of the body, the move that entered it.
  std::int64_t tick = 0;               ///< When it was last brought up to date.
  int head = unknown;                  ///< Where the head was then.
};

/// These make `planes` quicker, and change no result.
struct PlanesAids {
  std::span<Trail> trails{};            ///< None, or at least one for each position.
  const std::byte* next_out = nullptr;  ///< As much memory as `out`, to be written soon.
};

struct ObserverAccess {
  /// `out` has `observer.bytes()` for each position.
  static void observe_all(const Observer& observer, Positions positions, std::span<std::byte> out,
                          PlanesAids aids = {});
};

/// Writes the `planes` observation. The last two are as in PlanesAids, and may be null.
void write_planes(const Game& game, float* out, Trail* trail, const std::byte* next_out);

/// Writes `window` observations: `side` rows of `side` codes each, with the head in the middle.
void write_windows(Positions positions, int side, std::span<std::byte> out);

void write_action_masks(Positions positions, std::span<std::array<std::int8_t, 4>> out);

}  // namespace souiller::snake::detail
