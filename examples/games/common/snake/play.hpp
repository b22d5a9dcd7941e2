#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <variant>

#include "common/snake/options.hpp"
#include "common/snake/scene.hpp"
#include "common/snake/scores.hpp"
#include "souiller/snake/play/session.hpp"

namespace common {

using souiller::engine::max_saved_turns;

/// What a game is played as. It stays, whatever happens to the options meanwhile.
struct Mode {
  std::string name{};  ///< Safe to show.
  int speed = 3;
  int skill = 1;
  std::uint64_t seed = 0;
  bool by_pilot = false;
  ScoreTable table{};    ///< Without entries, or with the game's own so far. A match has no key.
  std::uint64_t id = 0;  ///< Tells this game from all others, even from those with its seed.
};

[[nodiscard]] Mode mode_of(const Options& options, std::uint64_t seed);

/// Where a game or a replay stands in time.
struct Progress {
  bool paused, over, settled, is_replay;
  std::size_t ticks_played, ticks_in_all;
  std::chrono::nanoseconds since_end, countdown_left;
  souiller::TickClock clock;

  [[nodiscard]] std::string text() const {
    return "Move " + std::to_string(ticks_played) + " of " + std::to_string(ticks_in_all);
  }
};

/// A game, a match or a replay of either, in real time.
class Play {
 public:
  /// After a pause, a countdown of three such beats lets the players get ready.
  static constexpr std::chrono::milliseconds beat{500};

  /// What the options choose. Raises an Error if their maze can't hold their match.
  Play(const Options& options, std::uint64_t seed);

  /// Goes on from the end of a record, paused.
  Play(Mode played_as, const Record& record);

  /// With one player, any player's keys steer.
  void steer(int player, snake::Input input);
  std::optional<Sound> elapse(std::chrono::nanoseconds elapsed);
  void set_paused(bool paused);
  void skip(std::int64_t ticks);

  [[nodiscard]] Progress progress() const;
  [[nodiscard]] Scene scene() const;
  [[nodiscard]] Record record() const;  ///< Of the first `max_saved_turns` ticks.

  /// One of these is null.
  [[nodiscard]] const snake::Session* game() const {
    return std::get_if<snake::Session>(&session_);
  }
  [[nodiscard]] const Match* match() const;

  /// How it ended, such as "You hit a wall". Empty before the end.
  [[nodiscard]] std::string ending() const;

  /// "Score 20", or the rounds won: "Wins 2 : 1".
  [[nodiscard]] std::string score_text() const;

  /// The mode's name, with the round of a match.
  [[nodiscard]] std::string caption() const;

  /// A few words to show over the board while the snakes wait. Empty while they move.
  [[nodiscard]] std::string banner() const;

  Mode mode;

 private:
  using MatchSession = souiller::engine::Session<Match>;
  using AnySession = std::variant<snake::Session, MatchSession>;

  [[nodiscard]] static AnySession session_of(const Record& record, int speed);
  [[nodiscard]] static AnySession starting(const Options& options, std::uint64_t seed);
  [[nodiscard]] arena::Moves next_moves(const Match& now);

  AnySession session_;
  std::array<snake::TurnQueue, max_players> turns_;  ///< Of a match.
};

}  // namespace common
