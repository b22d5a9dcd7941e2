#include "souiller/snake/formats/replay.hpp"

namespace souiller::snake {

std::string to_text(const Replay& replay) { return engine::replay_text(replay); }

Replay replay_from_text(std::string_view text, std::string_view source) {
  return replay_from_text_with(text, {}, {}, source);
}

Result<Replay> try_replay_from_text(std::string_view text, std::string_view source) {
  return try_replay_from_text_with(text, {}, {}, source);
}

Replay replay_from_text_with(std::string_view text, const Generator& rng,
                             const Placement& placement, std::string_view source) {
  return detail::value_of(try_replay_from_text_with(text, rng, placement, source));
}

Result<Replay> try_replay_from_text_with(std::string_view text, const Generator& rng,
                                         const Placement& placement, std::string_view source) {
  return engine::try_replay_from_text(text, State{State{}, rng, placement}, source);
}

}  // namespace souiller::snake
