#include <array>
#include <string>

#include "names.hpp"
#include "souiller/snake/crowded.hpp"
#include "souiller/snake/input.hpp"
#include "souiller/snake/rules.hpp"
#include "souiller/snake/status.hpp"

namespace souiller::snake {
namespace {

using souiller::detail::index_of_name;

constexpr std::array<std::string_view, 2> crowd_names{"scattered", "snake"};
constexpr std::array<std::string_view, 5> input_names{"up", "right", "down", "left", "none"};
constexpr std::array<std::string_view, 3> start_names{"centre", "corner", "random"};
constexpr std::array<std::string_view, 6> status_names{"playing",  "won",          "hit_wall",
                                                       "hit_self", "hit_dropping", "starved"};

template <class Enum, std::size_t Count>
std::string_view name_of(Enum value, const std::array<std::string_view, Count>& names) {
  const auto index = static_cast<std::size_t>(value);
  return index < Count ? names[index] : "invalid";
}

}  // namespace

std::string_view to_string(Crowd crowd) { return name_of(crowd, crowd_names); }
std::string_view to_string(Input input) { return name_of(input, input_names); }
std::string_view to_string(Start start) { return name_of(start, start_names); }
std::string_view to_string(Status status) { return name_of(status, status_names); }

Crowd crowd_named(std::string_view name) {
  return static_cast<Crowd>(index_of_name("crowd", name, crowd_names));
}

Input input_named(std::string_view name) {
  return static_cast<Input>(index_of_name("input", name, input_names));
}

Start start_named(std::string_view name) {
  return static_cast<Start>(index_of_name("start", name, start_names));
}

void detail::fail_bad_input(Input input) {
  souiller::detail::fail("the input is " + std::to_string(static_cast<int>(input)) +
                         "; it must be from 0 to 4 (up, right, down, left, none)");
}

}  // namespace souiller::snake
