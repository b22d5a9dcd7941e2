#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "souiller/arena/rules/moves.hpp"

namespace souiller::arena {

/// Whether a snake lives, or what eliminated it.
enum class Status : std::uint8_t {
  alive,
  out_of_health,
  hazard,
  hit_wall,
  hit_self,
  hit_snake,
  head_on,
  hit_dropping,
  removed,  ///< By `remove_snake`.
};

/// The enumerator's own name, such as "head_on".
[[nodiscard]] std::string_view to_string(Status status);
SOUILLER_DETAIL_PRINT_AS(Status, to_string(value));

/// What the last turn did to one snake.
struct Events {
  std::optional<int> ate{};  ///< The kind of food, as its place in `Rules::food_kinds`.
  bool hurt = false;         ///< A hazard acted on its health.
  bool teleported = false;   ///< Its head went through a portal.
  bool dropped = false;      ///< Its tail left a dropping.
  bool eliminated = false;   ///< That turn was its last.

  friend bool operator==(const Events&, const Events&) = default;
};

/// One snake of a position, as a value. `Position::body` gives its cells.
struct Snake {
  Status status = Status::alive;  ///< Whether it lives, or what eliminated it.
  int health = 0;                 ///< This and the length stay as they were when it was eliminated.
  int length = 0;                 ///< Cells that the tail repeats count each time.
  std::int64_t points = 0;        ///< For all its meals.

  Cell head{-1, -1};  ///< The head and the tail are off the board once it is eliminated.
  Cell tail{-1, -1};  ///< Its last cell.
  Input heading =
      Input::up;  ///< Its last move, or else its start heading. Up once it is eliminated.

  int meals_towards_dropping = 0;  ///< Since the last dropping became owed.
  int droppings_owed = 0;          ///< The tail leaves one in each cell that it next vacates.

  std::optional<int> eliminated_by{};  ///< The snake that it hit, which may be itself.
  std::optional<std::int64_t> eliminated_on_turn{};  ///< Nothing while it lives.
  Events events{};                                   ///< What the last turn did to it.

  /// Whether it has not been eliminated.
  [[nodiscard]] bool alive() const { return status == Status::alive; }

  friend bool operator==(const Snake&, const Snake&) = default;
};

}  // namespace souiller::arena
