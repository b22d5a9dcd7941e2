#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "souiller/detail/print.hpp"

namespace souiller::snake {

/// Whether a game goes on, or why it ended.
enum class Status : std::uint8_t { playing, won, hit_wall, hit_self, hit_dropping, starved };

/// The enumerator's own name, such as "hit_wall".
[[nodiscard]] std::string_view to_string(Status status);
SOUILLER_DETAIL_PRINT_AS(Status, to_string(value));

/// What the last tick did. A finished game keeps the events of the tick that ended it.
struct Events {
  bool ate = false;      ///< The snake ate.
  bool dropped = false;  ///< Its tail left a dropping.
  bool ended = false;    ///< The game ended.

  friend constexpr bool operator==(Events, Events) = default;
};

namespace detail {
std::string describe(Events events);
}  // namespace detail

SOUILLER_DETAIL_PRINT_AS(Events, detail::describe(value));

}  // namespace souiller::snake
