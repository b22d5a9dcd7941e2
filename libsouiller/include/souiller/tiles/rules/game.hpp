#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <variant>

#include "souiller/engine/history.hpp"
#include "souiller/tiles/rules/deal.hpp"
#include "souiller/tiles/rules/state.hpp"

namespace souiller::tiles {

/// A game holds no more, between its start and its last turn.
inline constexpr int max_reshuffles = 1'000;

/// A game's clock stops here.
inline constexpr std::chrono::milliseconds max_elapsed = std::chrono::hours{1'000'000};

namespace detail {

struct GameReader;

/// A game whose turn is a move, or the state after a reshuffle. A stuck one can go on.
struct Reshufflable {
  using Move = std::variant<tiles::Move, State>;

  [[nodiscard]] static bool over() { return false; }
  [[nodiscard]] std::uint64_t checksum() const { return state.checksum(); }
  friend bool operator==(const Reshufflable&, const Reshufflable&) = default;

  State state;
};

void advance(Reshufflable& game, const Reshufflable::Move& turn);

}  // namespace detail

/// A start and every turn since: a replay that can be undone, redone, played on and saved.
/// A turn is a move or a reshuffle. Whatever raises an Error leaves the game as it was.
class Game {
 public:
  /// From `deal(layout, number, solvable)`.
  Game(const Layout& layout, std::int64_t number, bool solvable = true);

  /// From any position. It has no board number.
  explicit Game(const State& start);

  /// A reference follows the game through its turns.
  [[nodiscard]] const State& state() const& { return history_.state().state; }
  /// A temporary gives a copy.
  [[nodiscard]] State state() const&& { return history_.state().state; }

  /// The board number, if the game was dealt from one.
  [[nodiscard]] std::optional<int> number() const { return number_; }

  /// Whether the number is that of a plain shuffle, which is another board.
  [[nodiscard]] bool plain_shuffle() const { return plain_shuffle_; }

  /// How many turns `undo` can take back.
  [[nodiscard]] int turns_played() const { return static_cast<int>(history_.turns_played()); }
  /// How many turns `redo` can play again.
  [[nodiscard]] int turns_undone() const { return static_cast<int>(history_.turns_undone()); }

  /// The state after so many turns, from 0 to `turns_played() + turns_undone()`.
  [[nodiscard]] State state_after(int turns) const;

  /// The move of a turn, counted from 0; none for a reshuffle.
  [[nodiscard]] std::optional<Move> move_at(int turn) const;

  /// A new turn takes the place of those that were undone.
  void play(Move move);

  /// A reshuffle that can be won, as a turn. The faces and the turn's number seed it, so a game
  /// goes on the same after loading. Raises what `check_reshuffle` finds.
  void reshuffle();
  /// The same from a seed of your own.
  void reshuffle_from_seed(std::uint64_t seed);

  /// Takes back the last turn. Returns false if there is none.
  bool undo();
  /// Plays the next undone turn again. Returns false if there is none.
  bool redo();

  /// The player's clock, which is saved with the game. It never goes back.
  [[nodiscard]] std::chrono::milliseconds elapsed() const { return elapsed_; }
  /// Moves the player's clock on.
  void add_time(std::chrono::milliseconds time);
  /// The same for a frame's time, unless the game is won. Returns what is left over of a
  /// millisecond, to add to the next frame's.
  [[nodiscard]] std::chrono::nanoseconds add_frame_time(std::chrono::nanoseconds time);

  /// Whether a client has noted that the player had help. It is saved with the game, and undoing
  /// does not take it back.
  [[nodiscard]] bool assisted() const { return assisted_; }
  /// Notes that the player had help.
  void mark_assisted() { assisted_ = true; }

  /// The same board from its start, with no turns, no help and the clock at zero.
  [[nodiscard]] Game restarted() const;

  friend bool operator==(const Game&, const Game&) = default;

 private:
  friend detail::GameReader;

  void add_reshuffle(const State& next);

  engine::History<detail::Reshufflable> history_;
  std::optional<int> number_;
  bool plain_shuffle_ = false;
  bool assisted_ = false;
  std::chrono::milliseconds elapsed_{0};
};

}  // namespace souiller::tiles
