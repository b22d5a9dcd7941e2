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

}  // namespace

std::string play_headless(Options options) {
  if (options.pilot.empty()) options.pilot = "survivor";
  const std::uint64_t seed = next_seed(options);
  Play play{options, seed};
  const std::string game = play.mode.name + (options.replay ? "" : fmt::format(", seed {}", seed));
  if (!options.replay && !options.arena) {
    const snake::State& first = play.game()->state();
    return last_board(snake::play(first, snake::pilot_named(options.pilot, first.rules(), seed)),
                      game);
  }
  // Every round ends, since droppings fill the board or the snakes starve.
  play.mode.by_pilot = true;
  while (!options.replay && !play.progress().over) play.elapse(tick_period(options.speed));
  return std::visit([&](const auto& all) { return last_board(all.state(), game); }, play.record());
}

}  // namespace common
