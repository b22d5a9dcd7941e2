#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "souiller/arena/rules/step.hpp"

namespace souiller::arena {

/// A living snake of a Scene.
struct SnakeSetup {
  std::vector<Cell> body;   ///< Head first. Only the tail's cell may repeat.
  int health = max_health;  ///< From 1 to `max_health`.
};

/// A position, as lists. Food and hazards stack if a cell is listed again.
struct Scene {
  std::vector<SnakeSetup> snakes{};  ///< Their order gives their numbers.
  std::vector<Food> food{};          ///< It may lie under a snake.
  std::vector<Cell> hazards{};       ///< They may lie under anything.
  std::vector<Cell> droppings{};     ///< Each on a cell of its own.
  std::int64_t turn = 0;             ///< The turns that count as played.
};

/// Any position. Its rules have the scene's number of snakes, and keep their `starts` and
/// `headings` only if that is unchanged. Raises an Error that names the snake or the cell, if a
/// body is broken or anything is off the board or on something else.
[[nodiscard]] Position arrange(const Rules& rules, const Scene& scene);

/// The Error that `arrange` would raise, if any.
[[nodiscard]] std::optional<Error> check_arrange(const Rules& rules, const Scene& scene);
/// The Error that `start` would raise, if any.
[[nodiscard]] std::optional<Error> check_start(const Rules& rules);

/// A new game with these plug-ins. Raises what `check_start` finds. As a Generator, a seed or any
/// engine will do. A Placement may be any callable of the right shape.
[[nodiscard]] State start(const Rules& rules, Generator rng, Placement placement = {});

/// Goes on from any position with these plug-ins. A generator goes on with its sequence.
[[nodiscard]] State resume(Position position, Generator rng, Placement placement = {});

/// A copy of a state that can't see the future: it keeps the placement and the kind of generator,
/// and draws afresh from `seed`.
[[nodiscard]] State resume(const State& state, std::uint64_t seed);
/// The same with another generator.
[[nodiscard]] State resume(const State& state, Generator rng);

}  // namespace souiller::arena
