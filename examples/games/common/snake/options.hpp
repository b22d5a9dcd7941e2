// What a player of either snake client can choose, and the game that follows from it.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/snake/game_files.hpp"
#include "souiller/snake/placement/placement.hpp"
#include "souiller/snake/rules/rules.hpp"

namespace common {

enum class Game : std::uint8_t { souiller, classic };

/// As `--game` takes them, in the order of `Game`.
inline constexpr std::array<std::string_view, 2> game_names{"souiller", "classic"};

/// What is played: a Game alone, or one of the two kinds of Rounds. In the order of `Record`.
enum class Contest : std::uint8_t { solo, match, tour };

/// How many ticks Up and Down move a replay.
inline constexpr int replay_jump = 50;

/// The tick period of each speed, slowest first.
inline constexpr std::array<std::chrono::milliseconds, 5> speeds{
    std::chrono::milliseconds{200}, std::chrono::milliseconds{150}, std::chrono::milliseconds{110},
    std::chrono::milliseconds{80}, std::chrono::milliseconds{60}};

inline constexpr int skill_count = 3;
inline constexpr int speed_count = static_cast<int>(speeds.size());

struct Options {
  Game game = Game::souiller;
  int skill = 1;      ///< From 1 to `skill_count`. The classic game has none.
  bool timed = true;  ///< The classic game has no timer.
  int speed = 3;      ///< From 1, the slowest, to `speed_count`.
  bool wrap = false;
  snake::Placement placement = snake::Fair{};
  std::optional<std::uint64_t> seed{};  ///< Without one, each game draws its own.
  std::string pilot{};                  ///< The name of a pilot to watch. Empty: the player steers.
  bool headless = false;                ///< Only print how a pilot's game ends.
  Maze maze{};                          ///< Without one, the game's own empty board.
  Recording replay{};  ///< With one, that is shown, and of the rest only `speed` counts.

  /// A match takes no `game`, timer, placement or pilot. A tour takes no edges or maze either.
  Contest contest = Contest::solo;
  int players = 1;
  int rivals = 1;
  int rounds = 3;

  /// The most that flags have chosen.
  enum class Flagged : std::uint8_t { nothing, speed, game } flagged = Flagged::nothing;

  /// The files that the menu offers.
  std::vector<Maze> level_files{};
  std::vector<Recording> replay_files{};

  friend bool operator==(const Options&, const Options&) = default;
};

/// Puts a file in the menu, in place of an earlier reading of it.
void offer(Options& options, const Maze& maze);
void offer(Options& options, const Recording& replay);

/// Offers a file and chooses it. A maze also ends the choice of a replay.
void choose(Options& options, const Maze& maze);
void choose(Options& options, const Recording& replay);

/// The placements that a player can choose: all that put food on the board, `fair` first.
[[nodiscard]] std::vector<std::string_view> playable_placements();

[[nodiscard]] snake::Rules rules_for(const Options& options);

/// The chosen replay, or else the start of the chosen game. Raises an Error if the maze can't hold
/// a match.
[[nodiscard]] Record record_for(const Options& options, std::uint64_t seed);

[[nodiscard]] std::chrono::milliseconds tick_period(int speed);

/// Why the chosen pilot can't play these rules, if it can't.
[[nodiscard]] std::optional<std::string> pilot_objection(const Options& options);

/// Hands over to the pilot that can play anything, if the rules have ruled out the chosen one.
void keep_a_fit_pilot(Options& options);

/// The chosen seed, or else a fresh one that is short enough to note down.
[[nodiscard]] std::uint64_t next_seed(const Options& options);

}  // namespace common
