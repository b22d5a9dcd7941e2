// A placement of one's own, checked and then played with.
#include <cstdlib>
#include <iostream>

#include <souiller/souiller.hpp>

namespace snake = souiller::snake;
using souiller::Cell;

/// For an easier game: of a few random free cells, the one nearest the head.
struct Nearby {
  int candidates = 4;

  std::optional<Cell> operator()(const snake::Position& position, souiller::Generator& rng) const {
    const auto distance = [&](Cell cell) {
      return std::abs(cell.x - position.head().x) + std::abs(cell.y - position.head().y);
    };
    Cell best = *snake::Uniform{}(position, rng);
    for (int drawn = 1; drawn < candidates; ++drawn) {
      const Cell cell = *snake::Uniform{}(position, rng);
      if (distance(cell) < distance(best)) best = cell;
    }
    return best;
  }
};

int main() {
  std::cout << to_string(snake::check_plug_ins(souiller::Pcg32{}, Nearby{}));
  const snake::Rules rules = snake::classic_rules();
  std::cout << "meals in 300 ticks: "
            << snake::play(snake::start(rules, 1, Nearby{}), "survivor", 300).meals() << " nearby, "
            << snake::play(snake::start(rules, 1), "survivor", 300).meals() << " uniform\n";
  return 0;
}
