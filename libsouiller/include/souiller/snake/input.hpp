#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace souiller::snake {

/// What a player does in one tick. The first four are also headings.
enum class Input : std::uint8_t { up, right, down, left, none };

inline constexpr std::array<Input, 4> directions{Input::up, Input::right, Input::down, Input::left};

/// The reverse of one of the four `directions`.
[[nodiscard]] constexpr Input opposite(Input direction) {
  return static_cast<Input>(static_cast<unsigned>(direction) ^ 2U);
}

/// The heading that follows from an input. Turning back is ignored.
[[nodiscard]] constexpr Input steer(Input heading, Input input) {
  return input == Input::none || input == opposite(heading) ? heading : input;
}

/// "up", "right", "down", "left" or "none".
[[nodiscard]] std::string_view to_string(Input input);
[[nodiscard]] Input input_named(std::string_view name);

namespace detail {

[[noreturn]] void fail_bad_input(Input input);

/// Refuses a number that was cast to Input and is none of the five.
inline void require_valid(Input input) {
  if (input > Input::none) [[unlikely]] {
    fail_bad_input(input);
  }
}

}  // namespace detail
}  // namespace souiller::snake
