#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "souiller/arena/rules/detail/game.hpp"

namespace souiller::arena::detail {

/// The flood fill behind `territory`. It keeps its memory, for a search that fills many boards.
/// It goes by the map's exits, since the fill of bit rows knows no portals.
class TerritoryFill {
 public:
  /// Who reached a cell first, and after how many moves.
  struct Claim {
    static constexpr std::uint16_t unreached = UINT16_MAX;

    std::uint16_t moves = unreached;
    std::uint8_t snake = 0;
    bool is_tied = false;

    [[nodiscard]] bool is_owned() const { return moves != unreached && !is_tied; }
  };

  void fill(const Game& game);

  std::vector<Claim> claims;                    ///< For each cell.
  std::array<int, max_snakes> cells{};          ///< How many each snake owns.
  std::array<int, max_snakes> moves_to_food{};  ///< To the nearest food that it owns; 0 for none.

 private:
  std::vector<Index> queue_;
};

}  // namespace souiller::arena::detail
