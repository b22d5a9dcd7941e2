#pragma once

#include <string>

#include "souiller/arena/formats/save.hpp"
#include "souiller/arena/rules/step.hpp"
#include "souiller/engine/replay.hpp"

namespace souiller::arena {

/// A game as its start and its moves. `engine::replay_from_text(text, State{})` reads one.
using Replay = engine::History<State>;

using engine::record;
using engine::try_verify;
using engine::verify;

/// The same as `engine::replay_text`.
[[nodiscard]] std::string to_text(const Replay& replay);

}  // namespace souiller::arena
