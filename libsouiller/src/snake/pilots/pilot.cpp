#include "souiller/snake/pilots/pilot.hpp"

#include <string>

#include "snake/pilots/pilots.hpp"
#include "snake/rules/messages.hpp"
#include "souiller/detail/names.hpp"

namespace souiller::snake {
namespace {

/// In the order of `pilot_names`.
enum class PilotKind : std::uint8_t { random, greedy, cycle, shortcut, survivor };

PilotKind pilot_kind(std::string_view name) {
  return static_cast<PilotKind>(souiller::detail::index_of_name("pilot", name, pilot_names()));
}

Pilot built_in_pilot(std::string_view name, const Rules& rules, std::uint64_t seed) {
  const PilotKind kind = pilot_kind(name);
  if (kind == PilotKind::random) return detail::random_pilot(seed);
  if (kind == PilotKind::greedy) return detail::way_towards_food;
  if (kind != PilotKind::survivor) detail::require_cycle(rules, name);
  return kind == PilotKind::cycle ? detail::way_round_cycle : detail::planning_pilot();
}

}  // namespace

std::vector<std::string_view> pilot_names() {
  return {"random", "greedy", "cycle", "shortcut", "survivor"};
}

Pilot pilot_named(std::string_view name, const Rules& rules, std::uint64_t seed) {
  return [pilot = built_in_pilot(name, normalised(rules), seed)](const Position& position) {
    // A trapped pilot goes straight on, by a direction, since an environment takes nothing else.
    const Input input = pilot(position);
    return input == Input::none ? position.heading() : input;
  };
}

std::optional<Error> check_pilot_named(std::string_view name, const Rules& rules) {
  return souiller::detail::error_of([&] { static_cast<void>(pilot_named(name, rules)); });
}

std::size_t detail::pilot_bytes(std::string_view name, const Rules& rules) {
  const Rules checked = normalised(rules);
  const PilotKind kind = pilot_kind(name);
  if (kind != PilotKind::shortcut && kind != PilotKind::survivor) return 256;
  const auto cells =
      static_cast<std::size_t>(checked.width) * static_cast<std::size_t>(checked.height);
  return 4096 + cells * planning_bytes_per_cell(checked);
}

void detail::fail_bad_max_ticks(std::int64_t max_ticks) {
  fail("max_ticks is " + std::to_string(max_ticks) + "; it must be 0 or more");
}

State play(State state, std::string_view pilot, std::optional<std::int64_t> max_ticks) {
  Pilot built_in = pilot_named(pilot, state.rules());
  return play(std::move(state), built_in, max_ticks);
}

}  // namespace souiller::snake
