/// \file
/// A pilot turns a position and a snake's number into that snake's input. Any such callable is one.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "souiller/arena/pilots/analysis.hpp"
#include "souiller/arena/rules/step.hpp"

namespace souiller::arena {

/// Gets a position and a snake's number, and chooses that snake's input.
using Pilot = std::function<Input(const Position&, int snake)>;

/// The names that `pilot_named` takes.
///
/// - `random` takes any safe move.
/// - `greedy` takes the safe move that is nearest to food.
/// - `territory` is `search` with 400 nodes, or fewer on a board larger than 11 x 11.
[[nodiscard]] std::vector<std::string_view> pilot_names();

/// A built-in pilot. It never gives `none`, keeps nothing between calls, and may be shared by
/// threads. The seed settles its choices among equal moves.
[[nodiscard]] Pilot pilot_named(std::string_view name, std::uint64_t seed = 0);
/// The Error that `pilot_named` would raise, if any.
[[nodiscard]] std::optional<Error> check_pilot_named(std::string_view name);

/// The turns after which `play` gives up, unless it is told another number.
[[nodiscard]] inline std::int64_t patience(const Rules& rules) {
  return std::int64_t{rules.width} * rules.height * max_health + 1000;
}

/// Lets the pilots, one for each snake, play until the game is over or `max_turns` have been
/// played. Returns the last state.
[[nodiscard]] State play(State state, const std::vector<Pilot>& pilots,
                         std::optional<std::int64_t> max_turns = std::nullopt);

}  // namespace souiller::arena
