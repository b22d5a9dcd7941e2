#pragma once

#include <array>
#include <tuple>

#include "souiller/snake/rules/detail/game.hpp"

namespace souiller::snake::detail {

/// Takes back the game's next tick when it goes out of scope, unless it is told to keep it.
/// It takes constant time, where a copy of a large board would take milliseconds.
class TickUndo {
 public:
  TickUndo(Game& game, Input input);
  TickUndo(const TickUndo&) = delete;
  TickUndo& operator=(const TickUndo&) = delete;
  ~TickUndo();

  void keep() { is_kept_ = true; }

 private:
  struct SavedSquare {
    int index = 0;
    Square square;
  };

  Game& game_;
  std::tuple<Spot, Input, int, std::int64_t, Events, int, Status, int, int, int, int, int> fields_;
  std::array<SavedSquare, 3> squares_;  ///< The head's, the tail's and the one ahead.
  bool is_kept_ = false;
};

}  // namespace souiller::snake::detail
