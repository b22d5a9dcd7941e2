#include "common/snake/headless.hpp"

#include <fmt/format.h>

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

template <std::derived_from<Rounds> G>
std::string last_board(const G& last, const std::string& game) {
  const Report report = report_of(last);
  std::string text = fmt::format("{}{}: {}\n", to_string(last.position().position()), game,
                                 last.over() ? report.outcome : "stopped");
  for (const std::string& line : report.table())
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  return text;
}

}  // namespace

std::string play_headless(Options options) {
  if (options.pilot.empty()) options.pilot = "survivor";
  const Mode mode = mode_of(options, next_seed(options));
  const Record record = record_for(options, mode.seed);
  if (options.replay)
    return std::visit([&](const auto& all) { return last_board(all.state(), mode.name); }, record);

  const std::string game = fmt::format("{}, seed {}", mode.name, mode.seed);
  if (const auto* const solo = std::get_if<snake::Replay>(&record)) {
    const snake::Pilot pilot = snake::pilot_named(options.pilot, solo->state().rules(), mode.seed);
    return last_board(snake::play(solo->state(), pilot), game);
  }
  // Every round ends, since droppings fill the board or the snakes starve.
  Match match = std::get<History<Match>>(record).state();
  for (const arena::Pilot pilot = rival_for(mode); !match.over();) {
    arena::Moves moves;
    for (int snake = 0; snake < match.position().snake_count(); ++snake) {
      if (match.position().snake(snake).alive()) moves[snake] = pilot(match.position(), snake);
    }
    advance(match, moves);
  }
  return last_board(match, game);
}

}  // namespace common
