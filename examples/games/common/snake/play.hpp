#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>

#include "common/snake/options.hpp"
#include "common/snake/report.hpp"
#include "common/snake/scene.hpp"
#include "common/snake/scores.hpp"
#include "souiller/arena/play/session.hpp"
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

/// The pilot of a match's rivals.
[[nodiscard]] arena::Pilot rival_for(const Mode& mode);

/// Where a game or a replay stands in time.
struct Progress {
  bool paused, over, settled, is_replay;
  bool halted;  ///< The game is over, or its round is.
  std::size_t ticks_played, ticks_in_all;
  std::chrono::nanoseconds since_halt, countdown_left;
  souiller::TickClock clock;

  /// From 0 when it halts to 1 when the players have seen why.
  [[nodiscard]] double ending() const {
    return std::min(1.0 * since_halt / snake::Session::settling_time, 1.0);
  }

  [[nodiscard]] std::string text() const {
    return "Move " + std::to_string(ticks_played) + " of " + std::to_string(ticks_in_all);
  }
};

/// A game, a match, a tour or a replay of one, in real time.
class Play {
 public:
  /// A countdown lets the players get ready: three such beats after a pause, and five for a round.
  static constexpr std::chrono::milliseconds beat{500};

  /// From the end of a round to the next, which leaves time to read the standings.
  static constexpr std::chrono::milliseconds break_between_rounds{3500};

  /// What the options choose. Raises an Error if their maze can't hold their match.
  Play(const Options& options, std::uint64_t seed);

  /// Goes on from the end of a record, paused.
  Play(Mode played_as, const Record& record);

  /// With one player, any player's keys steer. With two, a third's do nothing.
  void steer(int player, snake::Input input);
  std::optional<Sound> elapse(std::chrono::nanoseconds elapsed);
  void set_paused(bool paused);
  void skip(std::int64_t ticks);

  [[nodiscard]] Progress progress() const;
  [[nodiscard]] Scene scene() const;
  [[nodiscard]] const Report& report() const { return report_; }
  [[nodiscard]] Record record() const;  ///< Of the first `max_saved_turns` ticks.

  [[nodiscard]] Contest contest() const { return static_cast<Contest>(session_.index()); }

  /// One of these is null.
  [[nodiscard]] const snake::Session* game() const {
    return std::get_if<snake::Session>(&session_);
  }
  [[nodiscard]] const Rounds* rounds() const;

  /// Whether the flags behind these options could have started it.
  [[nodiscard]] bool matches_flags(const Options& options) const;

  /// The mode's name, with the stage of a match or a tour.
  [[nodiscard]] std::string caption() const;

  /// A few words to show over the board during a countdown. Empty at other times.
  [[nodiscard]] std::string banner() const;

  /// Whether a round has ended, and it is time to show how.
  [[nodiscard]] bool shows_standings() const;

  Mode mode;

 private:
  /// In the order of `Contest`.
  using AnySession =
      std::variant<snake::Session, arena::BasicSession<Match>, arena::BasicSession<Tour>>;

  [[nodiscard]] static AnySession session_of(const Record& record, const Mode& mode);
  void update_report();
  [[nodiscard]] int beats_left() const;
  template <class G>
  int elapse(arena::BasicSession<G>& session, std::chrono::nanoseconds elapsed);

  AnySession session_;
  Report report_;                           ///< Of the session's state.
  std::chrono::nanoseconds since_round_{};  ///< Since its end, until the next one begins.
  bool skipped_ = false;  ///< Whoever steps through a replay wants to see its board.
};

}  // namespace common
