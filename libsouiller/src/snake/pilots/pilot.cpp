#include "souiller/snake/pilots/pilot.hpp"

#include <climits>
#include <string>

#include "snake/pilots/planning_pilot.hpp"
#include "snake/rules/messages.hpp"
#include "souiller/detail/names.hpp"
#include "souiller/detail/streams.hpp"

namespace souiller::snake {
namespace {

/// In the order of `pilot_names`.
enum class PilotKind : std::uint8_t { random, greedy, cycle, shortcut, survivor };

PilotKind pilot_kind(std::string_view name) {
  return static_cast<PilotKind>(detail::index_of_name("pilot", name, pilot_names()));
}

Input any_safe_move(const Position& position, std::uint64_t seed) {
  std::array<Input, 3> safe{};
  std::size_t count = 0;
  for (const Input move : position.moves()) {
    if (position.is_safe(move)) safe[count++] = move;
  }
  if (count == 0) return Input::none;
  // Seeded anew from what it sees: it needs no memory, and one seed plays each game differently.
  const Cell food = position.food().value_or(position.head());
  Checksum mixed;
  mixed.add(seed);
  mixed.add(position.tick());
  mixed.add(food.y * max_side + food.x);
  Pcg32 rng = generator_for(detail::Stream::snake_pilot, mixed.value());
  return safe[uniform_below(rng, count)];
}

Input way_towards_food(const Position& position) {
  const detail::Grid& grid = detail::grid_of(position);
  std::pair nearest{INT_MAX, Input::none};
  for (const Input move : position.moves()) {
    if (!position.is_safe(move)) continue;
    const Cell next = grid.next(position.head(), move);
    nearest = std::min(nearest, {moves_between(grid, next, position.food().value_or(next)), move});
  }
  return nearest.second;
}

void require_cycle(const Rules& rules, std::string_view pilot) {
  const std::string needs = "the " + std::string(pilot) + " pilot needs ";
  if (!rules.walls.empty()) detail::fail(needs + "a board without walls");
  if (detail::HamiltonianPath{{rules.width, rules.height, rules.wrap}}.is_cycle()) return;
  detail::fail(needs + "a cycle through every cell, and " +
               detail::size_text(rules.width, rules.height) +
               " has none: make one side even, or wrap");
}

/// A trapped pilot goes straight on, by a direction, since an environment takes nothing else.
Pilot without_none(auto choose) {
  return [choose](const Position& position) mutable {
    const Input input = choose(position);
    return input == Input::none ? position.heading() : input;
  };
}

}  // namespace

std::vector<std::string_view> pilot_names() {
  return {"random", "greedy", "cycle", "shortcut", "survivor"};
}

Pilot pilot_named(std::string_view name, const Rules& rules, std::uint64_t seed) {
  detail::require(check_rules(rules));
  const PilotKind kind = pilot_kind(name);
  if (kind == PilotKind::random) {
    return without_none([seed](const Position& position) { return any_safe_move(position, seed); });
  }
  if (kind == PilotKind::greedy) return without_none(way_towards_food);
  if (kind != PilotKind::survivor) require_cycle(rules, name);
  if (kind == PilotKind::cycle) return without_none(detail::PlanningPilot::way_round_cycle);
  return without_none(detail::PlanningPilot{});
}

std::optional<Error> check_pilot_named(std::string_view name, const Rules& rules) {
  return detail::error_of([&] { static_cast<void>(pilot_named(name, rules)); });
}

std::size_t detail::pilot_bytes(std::string_view name, const Rules& rules) {
  require(check_rules(rules));
  return pilot_kind(name) >= PilotKind::shortcut ? PlanningPilot::most_bytes(rules) : 256;
}

State play(State state, std::string_view pilot, std::optional<std::int64_t> max_ticks) {
  Pilot built_in = pilot_named(pilot, state.rules());
  return play(std::move(state), built_in, max_ticks);
}

}  // namespace souiller::snake
