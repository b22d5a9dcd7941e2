#include "souiller/snake/pilots/pilot.hpp"

#include <array>
#include <string>

#include "snake/pilots/pilots.hpp"
#include "snake/rules/messages.hpp"
#include "souiller/detail/names.hpp"

namespace souiller::snake {
namespace {

struct BuiltInPilot {
  std::string_view name;
  Pilot (*make)(const Rules& rules, std::uint64_t seed);
  bool plans = false;
};

constexpr auto built_in_pilots = std::to_array<BuiltInPilot>({
    {"random", [](const Rules&, std::uint64_t seed) { return detail::random_pilot(seed); }},
    {"greedy", [](const Rules&, std::uint64_t) { return detail::greedy_pilot(); }},
    {"cycle", [](const Rules& rules, std::uint64_t) { return detail::cycle_pilot(rules); }},
    {"shortcut", [](const Rules& rules, std::uint64_t) { return detail::shortcut_pilot(rules); },
     true},
    {"survivor", [](const Rules&, std::uint64_t) { return detail::survivor_pilot(); }, true},
});

const BuiltInPilot& built_in_pilot(std::string_view name) {
  return built_in_pilots[souiller::detail::index_of_name("pilot", name, pilot_names())];
}

}  // namespace

std::vector<std::string_view> pilot_names() {
  std::vector<std::string_view> names;
  names.reserve(built_in_pilots.size());
  for (const BuiltInPilot& pilot : built_in_pilots) names.push_back(pilot.name);
  return names;
}

Pilot pilot_named(std::string_view name, const Rules& rules, std::uint64_t seed) {
  return [pilot = built_in_pilot(name).make(normalised(rules), seed)](const Position& position) {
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
  if (!built_in_pilot(name).plans) return 256;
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
