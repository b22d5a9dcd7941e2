#include "common/snake/headless.hpp"

#include <fmt/format.h>

#include "common/snake/words.hpp"
#include "souiller/snake/picture.hpp"
#include "souiller/snake/pilot.hpp"

namespace common {

std::string play_headless(Options options) {
  if (options.pilot.empty()) options.pilot = "survivor";
  const std::uint64_t seed = next_seed(options);
  const snake::State first = start_session(options, seed).state();
  const snake::State last =
      snake::play(first, snake::pilot_named(options.pilot, first.rules(), seed));
  return fmt::format("{}{}, seed {}: {} after {} ticks, with a score of {}\n", to_string(last),
                     mode_name(options), seed,
                     last.status() == snake::Status::playing ? "stopped" : to_string(last.status()),
                     last.tick(), last.score());
}

}  // namespace common
