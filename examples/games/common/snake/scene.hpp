// What a client draws of a game, a match or a tour, between one tick and the next.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/arena/floor.hpp"  // The clients draw with its `cell_beside`.
#include "common/arena/match.hpp"
#include "common/arena/tour.hpp"
#include "common/sound.hpp"
#include "souiller/snake/rules/position.hpp"

namespace common {

/// It must not outlive the game that it shows.
struct Scene {
  using Cell = souiller::Cell;
  enum class Fate : std::uint8_t { alive, starved, crashed };

  struct Snake {
    int number = 0;  ///< Each number has a look of its own.
    std::vector<snake::Segment> body;
    snake::Input heading;
    Fate fate = Fate::alive;
    snake::EventCells events{};
    bool moved = false;                     ///< On this tick.
    snake::Input aim = snake::Input::none;  ///< In a countdown, the way that a player will go.
  };

  struct Item {
    Cell cell;
    bool fresh;  ///< It came with this tick.
  };

  /// The share of time or health that a snake has left.
  struct Meter {
    double before;
    double after;

    [[nodiscard]] bool low() const { return after <= 0.25; }
  };

  int width = 0;
  int height = 0;
  bool wrap = false;
  std::span<const Cell> walls{};
  bool has_droppings = false;
  std::span<const arena::Portal> portals{};
  std::vector<Item> food{};
  std::optional<Tour::Gold> gold{};
  std::vector<Item> droppings{};
  std::vector<Snake> snakes{};
  std::vector<Meter> meters{};  ///< One for each player, if there is a limit.
  int players = 1;              ///< They have the first numbers.
  bool death = false;           ///< Whether a snake died on this tick.

  /// What is heard of the tick, unless it brought a victory.
  [[nodiscard]] std::optional<Sound> sound() const;
};

[[nodiscard]] Scene scene_of(const snake::Position& before, const snake::Position& after);
[[nodiscard]] Scene scene_of(const Rounds& before, const Rounds& after);
[[nodiscard]] Scene scene_of(const Tour& before, const Tour& after);

}  // namespace common
