// The part of Rollback that knows no game. To it, inputs and checksums are numbers.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "souiller/engine/fields.hpp"
#include "souiller/engine/rollback_options.hpp"

namespace souiller::engine::detail {

/// Whether `action` ends without an exception. A lack of memory is still raised.
bool succeeds(const std::function<void()>& action);

struct ReceivedRun;

using Numbers = std::vector<std::uint64_t>;  ///< One for each turn, from turn 0.
using Players = std::bitset<max_players>;

/// What each packet says about its sender. None of it ever shrinks.
struct Report {
  Players gone;                 ///< Those who left or were dropped, as far as it knows.
  Players ended;                ///< Those of them whose last input is agreed.
  std::uint32_t turns = 0;      ///< How many it has played.
  std::uint32_t echo = 0;       ///< The most `turns` that it has heard from the recipient.
  std::uint32_t checksums = 0;  ///< How many of the recipient's it holds.
  std::array<std::uint32_t, max_players> inputs{};  ///< How many of each player's it holds.
};

/// Spreads the players' inputs to all peers, and compares their checksums.
///
/// A packet holds whatever its recipient has not yet reported, so no packet needs to arrive. That
/// includes other players' inputs, so those of a player who vanishes reach everybody or nobody.
class Exchange {
 public:
  /// `idle` is the input before a player's first, and `absent` the one after their last.
  Exchange(const RollbackOptions& options, int inputs, std::uint64_t idle, std::uint64_t absent);

  [[nodiscard]] std::size_t players() const { return inputs_.size(); }
  [[nodiscard]] std::size_t turns_played() const { return played_; }
  /// How many turns have every player's input.
  [[nodiscard]] std::size_t turns_known() const;

  /// The true input, or else the guess that the latest one is repeated.
  [[nodiscard]] std::uint64_t input(std::size_t player, std::size_t turn) const {
    const Numbers& known = inputs_[player];
    if (turn < known.size()) return known[turn];
    if (ended_[player]) return absent_;
    return known.empty() ? idle_ : known.back();
  }

  /// Counts a turn as played with this input, if this peer plays and may guess that far.
  bool tick(std::uint64_t input);
  /// Counts a turn as played, if this peer only watches and knows the turn's inputs.
  bool follow();
  /// The first turn whose guess has proved wrong since the last call, or else `turns_played()`.
  /// It is 0 if inputs that were no guesses have been taken back.
  std::size_t take_first_wrong();

  /// Adds the checksum of the start, or of the game after the next confirmed turn.
  void confirm(std::uint64_t checksum);

  [[nodiscard]] std::vector<std::byte> packet_for(int peer) const;
  /// It lowers `turns_played()` if a peer that has gone must take back turns.
  bool receive(std::span<const std::byte> bytes);
  void drop(int peer);
  void leave();

  [[nodiscard]] std::optional<std::size_t> left_at(int player) const;
  [[nodiscard]] bool finished(bool is_over) const;
  [[nodiscard]] int ahead() const;
  [[nodiscard]] std::optional<std::size_t> desync() const { return desync_; }
  [[nodiscard]] std::size_t ignored() const { return ignored_; }

 private:
  struct Peer {
    Report report;
    Numbers checksums;
    bool is_awaited = false;  ///< Whether `finished` waits for it.
  };

  [[nodiscard]] bool plays(std::size_t peer) const { return peer < players() && !gone_[peer]; }
  [[nodiscard]] std::size_t held_by_all(std::size_t player) const;
  void add_inputs(std::size_t player, const ReceivedRun& run);
  void end_inputs(std::size_t player, std::size_t count);
  void end_agreed_inputs();
  void take_back(std::size_t kept);
  void compare(std::size_t peer, std::size_t first);

  RollbackOptions options_;
  std::size_t me_;
  std::uint64_t idle_;
  std::uint64_t absent_;
  std::vector<Numbers> inputs_;  ///< Of each player. All are kept, for a spectator who comes late.
  std::vector<Peer> peers_;
  Numbers checksums_;
  Players gone_;
  Players ended_;
  std::size_t played_ = 0;
  std::size_t first_wrong_ = SIZE_MAX;
  std::size_t ignored_ = 0;
  std::optional<std::size_t> desync_;
};

}  // namespace souiller::engine::detail
