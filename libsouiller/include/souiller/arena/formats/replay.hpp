#pragma once

#include "souiller/arena/formats/save.hpp"
#include "souiller/arena/rules/step.hpp"
#include "souiller/engine/replay.hpp"

namespace souiller::arena {

/// A game as its start and its moves. `engine::replay_text` writes one as a file, and
/// `engine::replay_from_text(text, State{})` reads it.
using Replay = engine::History<State>;

using engine::record;
using engine::try_verify;
using engine::verify;

}  // namespace souiller::arena
