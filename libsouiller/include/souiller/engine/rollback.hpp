/// \file
/// One game on several machines, in real time. docs/guides/rollback.md is the guide.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "souiller/engine/detail/exchange.hpp"
#include "souiller/engine/history.hpp"
#include "souiller/engine/rollback_options.hpp"

namespace souiller::engine {

namespace detail {

/// An input's number depends on its value alone, since a type's width may depend on the platform.
/// The sign goes into the lowest bit, which keeps small negative inputs short.
template <class Input>
constexpr std::uint64_t to_number(Input input) {
  const Widest<Input> value{static_cast<Portable<Input>>(input)};
  const auto bits = static_cast<std::uint64_t>(value);
  if constexpr (std::is_signed_v<Portable<Input>>) return value < 0 ? ~(bits << 1) : bits << 1;
  return bits;
}

template <class Input>
constexpr Input from_number(std::uint64_t number) {
  if constexpr (std::is_signed_v<Portable<Input>>)
    number = number % 2 == 0 ? number / 2 : ~(number / 2);
  return static_cast<Input>(static_cast<Portable<Input>>(number));
}

}  // namespace detail

/// One peer, or machine, of a match. It plays each turn at once, guessing that the other players
/// repeat their latest inputs, and plays again from a guess that proves wrong. It makes and reads
/// packets. The caller carries them, and may lose, repeat, reorder or damage any. They are neither
/// signed nor encrypted, so for strangers use a transport that does both.
///
/// In each frame, `receive` every packet that has come, `tick` if a turn is due, send `packet_for`
/// each other player, and draw `state()`. A *spectator* may join at any time. It exchanges packets
/// with one player, never ticks, and sees only confirmed turns.
///
/// The game's `Move` holds an input for each player, as `move[player]`. Those of `Move{}` are the
/// *idle* inputs, which the game must always accept. An input that the game refuses, by raising a
/// std::exception, counts as idle on every peer. Use it from one thread at a time, even if it is
/// const.
template <Game G>
class Rollback {
 public:
  using Move = typename G::Move;  ///< All inputs of a turn.
  /// What one player does in a turn: an integer, a bool or an enumeration.
  using Input = std::remove_cvref_t<decltype(std::declval<const Move&>()[0])>;
  static_assert(detail::Number<Input>,
                "move[player] must be an integer, a bool or an enumeration.");

  /// Every peer begins at the same `start`, even a spectator who comes late. A player who has left
  /// plays `absent` in each turn, so the game can tell. By default that is the idle input.
  /// Raises what `check_rollback` finds.
  Rollback(G start, const RollbackOptions& options, std::optional<Input> absent = {})
      : idle_(idle_move(options.players)),
        exchange_(options, input_count(idle_), detail::to_number<Input>(idle_[0]),
                  detail::to_number(absent.value_or(idle_[0]))),
        state_(start),
        recent_(std::bit_ceil(static_cast<std::size_t>(options.max_guesses)), Turn{start, idle_}),
        confirmed_(std::move(start)) {
    exchange_.confirm(engine::checksum(state_));
  }

  /// Plays a turn with this player's input. Returns false, and nothing happens, while it is
  /// `max_guesses` turns ahead of somebody's inputs. So it does after the confirmed end, and for a
  /// spectator.
  bool tick(Input input) {
    if (confirmed().state().over() || !exchange_.tick(detail::to_number(input))) return false;
    play_from(turns_played() - 1);
    return true;
  }

  /// What to send to a peer now: from 1 to `max_packet_bytes` bytes. Send one to each other player
  /// after every tick, even one that returned false. A number that is no other peer's is an Error.
  [[nodiscard]] std::vector<std::byte> packet_for(int peer) const {
    confirm();
    return exchange_.packet_for(peer);
  }

  /// Takes a packet from any peer, and plays the turns since the earliest wrong guess again.
  /// Returns false if it is damaged, or not meant for this peer of this match.
  bool receive(std::span<const std::byte> packet) {
    const std::size_t played = turns_played();
    if (!exchange_.receive(packet)) return false;
    if (turns_played() < played) {
      confirmed_.go_to(turns_played());
      confirmed_.drop_undone();
      state_ = confirmed_.state();
    }
    catch_up();
    return true;
  }

  /// How many play, as the options said.
  [[nodiscard]] int players() const { return static_cast<int>(exchange_.players()); }

  /// The game to draw. It rests on guesses, so even its end may be taken back.
  [[nodiscard]] const G& state() const { return state_; }
  /// The turns from the start to `state()`, with any that were ticked after its end.
  [[nodiscard]] std::size_t turns_played() const { return exchange_.turns_played(); }

  /// The game one turn before `state()`, to draw between turns. It plays the guessed turns again.
  [[nodiscard]] G previous() const {
    return state_after(turns_played() == 0 ? 0 : turns_played() - 1);
  }
  /// The inputs that led from there to `state()`, guesses included.
  [[nodiscard]] Move last_move() const {
    if (turns_played() == 0) return idle_;
    const std::size_t last = turns_played() - 1;
    return last < confirmed_.turns_played() ? confirmed_.moves()[last] : recent_[slot(last)].move;
  }

  /// The turns whose inputs have all come, up to the game's end. They are never taken back from a
  /// player, so endings, scores, sounds and the replay come from here. A peer that has left or was
  /// dropped loses those turns that the remaining players never had.
  [[nodiscard]] const History<G>& confirmed() const {
    confirm();
    return confirmed_;
  }

  /// About how many turns this peer is ahead of the slowest other player, whatever the latency.
  /// It is negative if all are faster, and 0 for a spectator. Slow down while it is above 1.
  [[nodiscard]] int ahead() const { return exchange_.ahead(); }

  /// The least number of turns after which this peer's checksum is known to differ from a player's.
  /// Every confirmed turn is compared. It is 0 for different starts. `check_game` may find the
  /// cause.
  [[nodiscard]] std::optional<std::size_t> desync() const {
    confirm();
    return exchange_.desync();
  }

  /// Leaves the match after the inputs given so far. From then on this peer is a spectator.
  void leave() {
    exchange_.leave();
    catch_up();
  }

  /// Goes on without a peer that has vanished. One player's call drops a player for all. If the
  /// network splits, each part drops the other and plays its own game. A number that is no other
  /// peer's is an Error.
  void drop(int peer) {
    exchange_.drop(peer);
    catch_up();
  }

  /// The first turn without a player who left or was dropped, once the others have agreed on it.
  /// One who played to the end has not left. A number that is no player's is an Error.
  [[nodiscard]] std::optional<std::size_t> left_at(int player) const {
    const std::optional<std::size_t> turn = exchange_.left_at(player);
    return turn >= confirmed().turns_played() && confirmed().state().over() ? std::nullopt : turn;
  }

  /// Whether this peer may close: all have confirmed the end, or all know that it has left.
  /// Exchange packets until then, and send each a last one. A peer that misses that finishes when
  /// it drops this one.
  [[nodiscard]] bool finished() const { return exchange_.finished(confirmed().state().over()); }

  /// How often `receive` has returned false.
  [[nodiscard]] std::size_t ignored_packets() const { return exchange_.ignored(); }
  /// How many inputs of the confirmed turns the game has refused.
  [[nodiscard]] std::size_t refused_inputs() const {
    confirm();
    return refused_;
  }

 private:
  /// A turn as it was last played.
  struct Turn {
    G before;  ///< Kept only if the turn had a guess, since no rollback begins at another.
    Move move;
    std::size_t refused = 0;
  };

  static Move idle_move([[maybe_unused]] int players) {
    Move move{};
    if constexpr (requires { move.resize(1); }) {
      move.resize(static_cast<std::size_t>(std::clamp(players, 1, max_players)));
    }
    return move;
  }

  static int input_count(const Move& move) {
    if constexpr (requires { move.size(); }) return static_cast<int>(move.size());
    return max_players;
  }

  [[nodiscard]] std::size_t slot(std::size_t turn) const { return turn & (recent_.size() - 1); }

  [[nodiscard]] G state_after(std::size_t turns) const {
    G game = confirmed_.state_after((std::min)(turns, confirmed_.turns_played()));
    for (std::size_t turn = confirmed_.turns_played(); turn < turns && !game.over(); ++turn) {
      detail::make_move(game, recent_[slot(turn)].move);
    }
    return game;
  }

  /// Plays the turns from `next`, which follows `state_`, up to the present.
  void play_from(std::size_t next) {
    const auto play_rest = [&] {
      const std::size_t known = exchange_.turns_known();
      for (; next < turns_played(); ++next) play(next, /*is_guess=*/next >= known);
    };
    while (!detail::succeeds(play_rest)) play_accepted_inputs(next++);
  }

  void play(std::size_t number, bool is_guess) {
    Turn& turn = recent_[slot(number)];
    if (is_guess) turn.before = state_;
    turn.refused = 0;
    for (std::size_t player = 0; player < exchange_.players(); ++player) {
      turn.move[player] = detail::from_number<Input>(exchange_.input(player, number));
    }
    if (!state_.over()) detail::make_move(state_, turn.move);
  }

  /// After a refusal, tries the inputs one by one. Every peer does so, and keeps the same ones.
  void play_accepted_inputs(std::size_t number) {
    G before = state_after(number);
    Turn& turn = recent_[slot(number)];
    const Move wanted = std::exchange(turn.move, idle_);
    for (std::size_t player = 0; player < exchange_.players(); ++player) {
      turn.move[player] = wanted[player];
      if (detail::succeeds([&] { state_ = engine::step(before, turn.move); })) continue;
      turn.move[player] = idle_[player];
      ++turn.refused;
    }
    state_ = engine::step(std::move(before), turn.move);
  }

  /// Rolls back if a guess was wrong. A spectator then plays all the turns that it knows.
  void catch_up() {
    const std::size_t sure = confirmed_.turns_played();
    const std::size_t first = (std::max)(exchange_.take_first_wrong(), sure);
    if (first < turns_played()) {
      state_ = first == sure ? confirmed_.state() : recent_[slot(first)].before;
      play_from(first);
    }
    while (!state_.over() && exchange_.follow()) {
      confirm_up_to(turns_played() - 1);
      play_from(turns_played() - 1);
    }
  }

  /// A checksum may cost many turns' time. So turns are confirmed when somebody asks, and not in
  /// the middle of a rollback.
  void confirm() const { confirm_up_to((std::min)(exchange_.turns_known(), turns_played())); }

  void confirm_up_to(std::size_t turns) const {
    while (confirmed_.turns_played() < turns && !confirmed_.state().over()) {
      const Turn& turn = recent_[slot(confirmed_.turns_played())];
      confirmed_.play(turn.move);
      exchange_.confirm(engine::checksum(confirmed_.state()));
      refused_ += turn.refused;
    }
  }

  Move idle_;
  mutable detail::Exchange exchange_;
  G state_;
  std::vector<Turn> recent_;  ///< A ring with every turn that is not in `confirmed_`.
  mutable History<G> confirmed_;
  mutable std::size_t refused_ = 0;
};

}  // namespace souiller::engine
