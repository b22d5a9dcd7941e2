#include "common/snake/headless.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/snake/labels.hpp"
#include "common/snake/play.hpp"
#include "souiller/arena/views/picture.hpp"
#include "souiller/snake/pilots/pilot.hpp"
#include "souiller/snake/views/picture.hpp"

namespace common {
namespace {

std::string last_board(const snake::State& last, const std::string& game) {
  return fmt::format("{}{}: {} after {} ticks, with a score of {}\n", to_string(last), game,
                     last.status() == snake::Status::playing ? "stopped" : to_string(last.status()),
                     last.tick(), last.score());
}

std::string last_board(const Match& last, const std::string& game) {
  return fmt::format("{}{}: {}, with wins of {}\n", to_string(last.board().position()), game,
                     last.over() ? outcome_of(last) : "stopped", fmt::join(last.wins(), " : "));
}

/// Every round ends, since droppings fill the board or the snakes starve.
Match played_by_pilots(Match match, const arena::Pilot& pilot) {
  while (!match.over()) {
    arena::Moves moves;
    for (int number = 0; number < match.board().snake_count(); ++number) {
      if (match.phase() == Match::Phase::playing && match.board().snake(number).alive())
        moves[number] = pilot(match.board(), number);
    }
    advance(match, moves);
  }
  return match;
}

}  // namespace

std::string play_headless(Options options) {
  if (options.pilot.empty()) options.pilot = "survivor";
  const std::uint64_t seed = next_seed(options);
  Play play{options, seed};
  if (options.replay) {
    play.skip(static_cast<std::int64_t>(play.progress().ticks_in_all));
    return options.replay.content->index() == 0 ? last_board(play.game()->state(), play.mode.name)
                                                : last_board(*play.match(), play.mode.name);
  }
  const std::string game = fmt::format("{}, seed {}", play.mode.name, seed);
  if (options.arena)
    return last_board(played_by_pilots(*play.match(), rival_pilot(options.skill, seed)), game);
  const snake::State& first = play.game()->state();
  return last_board(snake::play(first, snake::pilot_named(options.pilot, first.rules(), seed)),
                    game);
}

}  // namespace common
