#include "common/snake/headless.hpp"

#include <fmt/format.h>

#include "common/snake/labels.hpp"
#include "souiller/snake/picture.hpp"
#include "souiller/snake/pilot.hpp"

namespace common {
namespace {

std::string last_board(const snake::State& last, const std::string& game) {
  return fmt::format("{}{}: {} after {} ticks, with a score of {}\n", to_string(last), game,
                     last.status() == snake::Status::playing ? "stopped" : to_string(last.status()),
                     last.tick(), last.score());
}

}  // namespace

std::string play_headless(Options options) {
  if (options.replay) return last_board(snake::verify(*options.replay.content), mode_name(options));
  if (options.pilot.empty()) options.pilot = "survivor";
  const std::uint64_t seed = next_seed(options);
  const snake::State first = start_session(options, seed).state();
  return last_board(snake::play(first, snake::pilot_named(options.pilot, first.rules(), seed)),
                    fmt::format("{}, seed {}", mode_name(options), seed));
}

}  // namespace common
