/// \file
/// A game as its start and its inputs. `source` names the file in errors.
#pragma once

#include <string>
#include <string_view>

#include "souiller/engine/replay.hpp"
#include "souiller/snake/formats/save.hpp"

namespace souiller::snake {

/// `record` or a reader makes one.
using Replay = engine::History<State>;

using engine::record;
using engine::try_verify;
using engine::verify;

/// The same as `engine::replay_text`.
[[nodiscard]] std::string to_text(const Replay& replay);

/// Reads a replay with built-in plug-ins, and plays it. An Error names the line of any fault.
[[nodiscard]] Replay replay_from_text(std::string_view text, std::string_view source = "the text");
/// The same, but it returns any Error.
[[nodiscard]] Result<Replay> try_replay_from_text(std::string_view text,
                                                  std::string_view source = "the text");

/// Reads any replay. `rng` and `placement` are as for `state_from_text_with`.
[[nodiscard]] Replay replay_from_text_with(std::string_view text, const Generator& rng,
                                           const Placement& placement = {},
                                           std::string_view source = "the text");
/// The same, but it returns any Error.
[[nodiscard]] Result<Replay> try_replay_from_text_with(std::string_view text, const Generator& rng,
                                                       const Placement& placement = {},
                                                       std::string_view source = "the text");

}  // namespace souiller::snake
