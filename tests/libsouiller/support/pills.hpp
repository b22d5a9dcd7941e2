#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "souiller/arena/formats/save.hpp"
#include "souiller/snake/formats/save.hpp"
#include "souiller/snake/rules/start.hpp"
#include "souiller/tiles/formats/save.hpp"

namespace souiller::test {

/// A user's game round a snake, with a field of every kind.
struct Pills {
  using Move = snake::Input;
  static constexpr std::string_view name = "pills";

  enum class Colour : std::int8_t { red = -1, blue = 1 };

  struct Pill {
    Cell cell;
    Colour colour = Colour::red;

    static void fields(auto& pill, auto&& field) {
      field("cell", pill.cell);
      field("colour", pill.colour);
    }
    bool operator==(const Pill&) const = default;
  };

  snake::State state = snake::start(snake::classic_rules(6, 4), 1);
  Generator rng{};
  std::optional<Pill> pill{};
  std::string player{};
  bool is_timed = false;
  std::array<std::uint8_t, 2> lives{};
  std::vector<std::int64_t> scores{};
  std::vector<std::optional<Pill>> eaten{};
  std::minstd_rand dice{};
  std::vector<arena::State> arenas{};
  std::optional<tiles::State> bonus{};

  static void fields(auto& game, auto&& field) {
    field("state", game.state);
    field("rng", game.rng);
    field("pill", game.pill);
    field("player", game.player);
    field("is_timed", game.is_timed);
    field("lives", game.lives);
    field("scores", game.scores);
    field("eaten", game.eaten);
    field("dice", game.dice);
    field("arenas", game.arenas);
    field("bonus", game.bonus);
  }

  friend void advance(Pills& game, Move input) {
    snake::advance(game.state, input);
    game.pill = Pill{{uniform_below(game.rng, 6), uniform_below(game.dice, 4)}};
  }
  [[nodiscard]] bool over() const { return state.over(); }
  [[nodiscard]] auto moves() const { return state.moves(); }
  bool operator==(const Pills&) const = default;
};

}  // namespace souiller::test
