// A tour of the snake engine: stepping, plugging in, and starting from any position.
#include <iostream>
#include <optional>
#include <random>
#include <vector>

#include <souiller/souiller.hpp>

namespace snake = souiller::snake;
using souiller::Cell;

int main() {
  const snake::Rules rules = snake::souiller_rules(/*skill=*/3, /*timed=*/true);
  const int seed = 42;
  snake::State state = snake::start(rules, seed);

  const auto next = snake::step(state, snake::Input::left);  // `state` is untouched.
  snake::advance(state, snake::Input::left);                 // The same tick, in place.
  std::cout << "step and advance " << (state == next ? "agree" : "differ") << '\n';

  state = snake::step(std::move(state), snake::Input::none);  // No copy of the board.
  std::cout << to_string(state) << "head " << to_string(state.head()) << ", time left "
            << state.time_left() << ", checksum " << state.checksum() << '\n';

  // Any standard engine and any copyable callable travel inside the state.
  const auto anywhere = [](const snake::Position& position, auto& rng) -> std::optional<Cell> {
    return position.nth_free(souiller::uniform_below(rng, position.free_count()));
  };
  const auto custom = snake::start(rules, std::mt19937{7}, anywhere);
  std::cout << "own placement: food at " << to_string(*custom.food()) << '\n';

  const std::vector<Cell> body{{2, 0}, {1, 0}, {0, 0}};
  const std::vector<Cell> droppings{{5, 5}};
  const snake::Position position = snake::arrange(rules, body, droppings);
  const auto resumed = snake::resume(position, seed);
  souiller::Pcg32 rng{seed};
  std::cout << "resumed: food at " << to_string(*resumed.food()) << ", as Uniform gives "
            << to_string(*snake::Uniform{}(position, rng)) << '\n';
  return 0;
}
