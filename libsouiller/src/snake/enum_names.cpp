#include "snake/enum_names.hpp"

#include <array>
#include <string>

#include "names.hpp"
#include "souiller/snake/crowded.hpp"
#include "souiller/snake/input.hpp"
#include "souiller/snake/observation.hpp"
#include "souiller/snake/rules.hpp"
#include "souiller/snake/status.hpp"

namespace souiller::snake {
namespace {

using souiller::detail::index_of_name;

template <class Enum, std::size_t Count>
std::string_view name_of(Enum value, const std::array<std::string_view, Count>& names) {
  const auto index = static_cast<std::size_t>(value);
  return index < Count ? names[index] : "invalid";
}

}  // namespace

std::string_view to_string(Crowd crowd) { return name_of(crowd, detail::crowd_names); }
std::string_view to_string(Input input) { return name_of(input, detail::input_names); }
std::string_view to_string(Observation observation) {
  return name_of(observation, detail::observation_names);
}
std::string_view to_string(Start start) { return name_of(start, detail::start_names); }
std::string_view to_string(Status status) { return name_of(status, detail::status_names); }

Crowd crowd_named(std::string_view name) {
  return static_cast<Crowd>(index_of_name("crowd", name, detail::crowd_names));
}

Input input_named(std::string_view name) {
  return static_cast<Input>(index_of_name("input", name, detail::input_names));
}

Observation observation_named(std::string_view name) {
  return static_cast<Observation>(index_of_name("observation", name, detail::observation_names));
}

Start start_named(std::string_view name) {
  return static_cast<Start>(index_of_name("start", name, detail::start_names));
}

void detail::fail_bad_input(Input input) {
  souiller::detail::fail("the input is " + std::to_string(static_cast<int>(input)) +
                         "; it must be from 0 to 4 (up, right, down, left, none)");
}

}  // namespace souiller::snake
