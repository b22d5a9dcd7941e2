#pragma once

#include <cstdint>
#include <memory>

#include "souiller/cell.hpp"
#include "souiller/snake/rules/detail/board.hpp"
#include "souiller/snake/rules/input.hpp"
#include "souiller/snake/rules/rules.hpp"
#include "souiller/snake/rules/status.hpp"

namespace souiller::snake::detail {

inline constexpr int no_food = -1;

/// The fields of a Position, open to the rules that change them.
struct Game {
  /// The walls alone, with no snake yet. Raises an Error for bad rules.
  explicit Game(const Rules& unchecked_rules);

  std::shared_ptr<const Rules> rules;  ///< Normalised, and shared by all copies.
  Board board;

  // A tick writes these six. Their order and padding keep a copy from reading two at once, which
  // would stall the processor just after a tick.
  Spot head;
  Input heading = Input::right;
  int tail = 0;  ///< An index: only the head needs x and y, to meet the edges.
  std::int64_t tick = 0;
  Events events;
  int time_left = 0;

  Status status = Status::playing;
  bool sealed = false;  ///< Whether the rules' walls cut the board into parts.
  int food = no_food;   ///< An index.
  int length = 0;
  int meals = 0;
  int growth_owed = 0;
  int droppings_owed = 0;
};

}  // namespace souiller::snake::detail
