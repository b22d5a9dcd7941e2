#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "souiller/tiles/rules/state.hpp"

namespace souiller::tiles::detail {

inline constexpr int pairs_per_face = 6;

/// The actions of one deal. Faces stay as they are through a game, so a batch works this out once.
class Actions {
 public:
  explicit Actions(const State& state);

  [[nodiscard]] int count() const { return count_; }

  /// `action` is from 0 to `count() - 1`.
  [[nodiscard]] std::optional<Move> move(int action) const;

  /// `mask` has `count()` items. Returns whether any action is legal.
  [[nodiscard]] bool write_mask(const State& state, std::span<std::int8_t> mask) const;

  /// Two different tiles of one face.
  [[nodiscard]] int action(int face, Move move) const;

 private:
  int count_ = 0;
  std::array<std::uint8_t, max_faces> sizes_{};                 ///< How many tiles each face has.
  std::array<std::array<std::uint8_t, 4>, max_faces> tiles_{};  ///< Each face's, in rising order.
  std::array<std::uint8_t, max_tiles> places_{};                ///< Of each tile among those.
};

/// `bytes` has two for each tile.
void write_observation(const State& state, std::span<std::uint8_t> bytes);

}  // namespace souiller::tiles::detail
