#include "common/snake/scores.hpp"

#include <fmt/format.h>

#include "common/snake/labels.hpp"
#include "common/strings.hpp"

namespace common {
namespace {

/// FNV-1a over what a level does to the game. Score files hold it, so it may never change.
std::uint64_t fingerprint(const snake::Level& level) {
  std::uint64_t hash = 0xcbf29ce484222325;
  const auto mix_in = [&](souiller::Cell cell) {
    for (const int byte : {cell.x & 0xff, cell.x >> 8, cell.y & 0xff, cell.y >> 8}) {
      hash = (hash ^ static_cast<std::uint64_t>(byte)) * 0x100000001b3;
    }
  };
  mix_in({level.width, level.height});
  mix_in(level.start);
  const snake::Rules rules = snake::normalised(snake::on_level({}, level));
  for (const souiller::Cell wall : rules.walls) mix_in(wall);
  return hash;
}

}  // namespace

ScoreTable empty_table(const Options& options) {
  if (options.contest == Contest::tour) {
    return {fmt::format("tour-{}/{}p/{}ms", options.skill, options.players,
                        tick_period(options.speed).count()),
            fmt::format("Tour, {}, skill {}, speed {}", counted(options.players, "player"),
                        options.skill, options.speed)};
  }
  const std::string game =
      options.game == Game::classic
          ? "classic"
          : fmt::format("souiller-{}-{}", options.skill, options.timed ? "timed" : "untimed");
  const std::string maze =
      options.maze ? fmt::format("{:016x}", fingerprint(*options.maze.content)) : "open";
  const std::string rules = mode_name(
      {.game = options.game, .skill = options.skill, .timed = options.timed, .maze = options.maze});
  return {fmt::format("{}/{}/{}/{}ms/{}", game, options.wrap ? "wrap" : "walls", maze,
                      tick_period(options.speed).count(), options.placement.name()),
          fmt::format("{}{}, speed {}, {} food", rules, options.wrap ? ", wrapping" : "",
                      options.speed, options.placement.name())};
}

std::string player_name(std::string_view typed) {
  const std::string name = souiller::plain_text(typed, max_name_characters);
  return name.empty() ? "Player" : name;
}

}  // namespace common
