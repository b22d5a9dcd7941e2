#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "souiller/detail/print.hpp"
#include "souiller/engine/move_text.hpp"

namespace souiller::snake {

/// What a player does in one tick. The first four are also headings.
enum class Input : std::uint8_t { up, right, down, left, none };

/// The four inputs that are headings, clockwise from up.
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
SOUILLER_DETAIL_PRINT_AS(Input, to_string(value));

namespace detail {

using namespace souiller::detail;

/// The Input of this name. Any other name is an Error.
[[nodiscard]] Input input_named(std::string_view name);

[[noreturn]] void fail_bad_input(Input input);

/// Refuses a number that was cast to Input and is none of the five.
inline void require_valid(Input input) {
  if (input > Input::none) [[unlikely]] {
    fail_bad_input(input);
  }
}

}  // namespace detail
}  // namespace souiller::snake

/// An input is written as its name.
template <>
struct souiller::engine::MoveText<souiller::snake::Input> {
  /// Such as "up".
  static std::string write(snake::Input input) { return std::string(to_string(input)); }
  /// Nothing if the text is no input's name.
  static std::optional<snake::Input> read(std::string_view text);
};
