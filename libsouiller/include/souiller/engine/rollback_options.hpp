#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "souiller/error.hpp"

namespace souiller::engine {

inline constexpr int max_players = 16;                 ///< In one Rollback.
inline constexpr int max_peers = 64;                   ///< Players and spectators together.
inline constexpr std::size_t max_packet_bytes = 1200;  ///< It fits one datagram on any network.

/// Who plays a Rollback. All peers need the same `players` and `match`.
struct RollbackOptions {
  int players = 2;  ///< From 1 to `max_players`.
  int me = 0;  ///< This peer's number, below `max_peers`. From `players` on, it is a spectator.
  /// An input is played so many turns after its tick, from 0 to 255. It makes rollbacks shorter.
  int input_delay = 0;
  int max_guesses = 8;      ///< How many turns it may play on guessed inputs, from 1 to 255.
  std::uint64_t match = 0;  ///< Any number. Packets of a match with another are ignored.
};

/// The Error that a Rollback would raise for these options, if its move has `inputs` inputs.
[[nodiscard]] std::optional<Error> check_rollback(const RollbackOptions& options,
                                                  int inputs = max_players);

}  // namespace souiller::engine
