// What a client draws of a game or a match, between one tick and the next.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/arena/match.hpp"
#include "common/sound.hpp"
#include "souiller/snake/rules/position.hpp"

namespace common {

/// It must not outlive the game that it shows.
struct Scene {
  using Cell = souiller::Cell;
  enum class Fate : std::uint8_t { alive, starved, crashed };

  struct Snake {
    int number = 0;  ///< Each number has a look of its own.
    std::vector<souiller::snake::Segment> body;
    souiller::snake::Input heading;
    Fate fate = Fate::alive;
    souiller::snake::EventCells events{};
    bool moved = false;  ///< On this tick.
  };

  struct Item {
    Cell cell;
    bool fresh;  ///< It came with this tick.
  };

  /// The share of time or health that a snake has left.
  struct Meter {
    double before;
    double after;
  };

  struct Standing {
    std::string name;
    int wins;
    bool alive;
  };

  int width = 0;
  int height = 0;
  bool wrap = false;
  std::span<const Cell> walls{};
  bool has_droppings = false;
  std::vector<Item> food{};
  std::vector<Item> droppings{};
  std::vector<Snake> snakes{};
  std::vector<Meter> meters{};        ///< One for each player, if there is a limit.
  std::vector<Standing> standings{};  ///< One for each snake of a match.
  std::int64_t score = 0;
};

[[nodiscard]] Scene scene_of(const souiller::snake::Position& before,
                             const souiller::snake::Position& after);
[[nodiscard]] Scene scene_of(const Match& before, const Match& after);

/// What is heard of a tick.
[[nodiscard]] std::optional<Sound> sound_of(const souiller::snake::Position& before,
                                            const souiller::snake::Position& after);
[[nodiscard]] std::optional<Sound> sound_of(const Match& before, const Match& after);

}  // namespace common
