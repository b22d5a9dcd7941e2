/// \file
/// A pilot turns a position into an input. Any callable of that shape is one. It sees what a player
/// sees, so never the food to come.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "souiller/snake/rules/position.hpp"
#include "souiller/snake/rules/state.hpp"
#include "souiller/snake/rules/step.hpp"

namespace souiller::snake {

/// `shortcut` and `survivor` keep a plan between calls, so give each game and each thread its own.
/// They plan afresh for a position that they did not expect, as after a rollback or an edit. Their
/// time and memory grow with the board, so the largest takes seconds to plan.
using Pilot = std::function<Input(const Position&)>;

/// The names that `pilot_named` takes. All use integers only, and play the same on every platform.
///
/// - `random` takes any move that doesn't kill at once.
/// - `greedy` takes the safe move that is nearest to the food.
/// - `cycle` follows one fixed cycle through every cell, and so wins the classic game.
/// - `shortcut` wins the same games, in under a quarter of the ticks on 30 x 30. On a board two
///   cells wide it gains nothing.
/// - `survivor` plays under any rules: droppings, a timer, walls. It wins where `shortcut` does.
[[nodiscard]] std::vector<std::string_view> pilot_names();

/// A built-in pilot for games under these rules. It never gives `none`. Only `random` uses the
/// seed. `cycle` and `shortcut` raise an Error for rules with walls, or with two odd sides and no
/// wrapping.
[[nodiscard]] Pilot pilot_named(std::string_view name, const Rules& rules, std::uint64_t seed = 0);

/// The Error that `pilot_named` would raise, if any.
[[nodiscard]] std::optional<Error> check_pilot_named(std::string_view name, const Rules& rules);

/// How many ticks without a meal `play` takes to mean that a game has stopped making progress:
/// ten for each cell, and 1,000 more.
[[nodiscard]] inline std::int64_t patience(const Rules& rules) {
  return std::int64_t{rules.width} * rules.height * 10 + 1000;
}

namespace detail {

/// The most memory that this built-in pilot comes to hold in games under these rules. An unknown
/// name or bad rules are an Error.
[[nodiscard]] std::size_t pilot_bytes(std::string_view name, const Rules& rules);

}  // namespace detail

/// Lets `pilot` play to the end of the game, and returns the last state. That is still `playing`
/// if the pilot has played `max_ticks`, or, when none is given, has run out of `patience`.
template <std::invocable<const Position&> AnyPilot>
[[nodiscard]] State play(State state, AnyPilot&& pilot,
                         std::optional<std::int64_t> max_ticks = std::nullopt) {
  const std::int64_t allowance = max_ticks.value_or(patience(state.rules()));
  detail::require_range("max_ticks", allowance, 0);
  for (std::int64_t left = allowance; left > 0 && !state.over();) {
    snake::advance(state, pilot(state.position()));
    left = state.events().ate && !max_ticks ? allowance : left - 1;
  }
  return state;
}

/// The same with the built-in pilot of this name.
[[nodiscard]] State play(State state, std::string_view pilot,
                         std::optional<std::int64_t> max_ticks = std::nullopt);

}  // namespace souiller::snake
