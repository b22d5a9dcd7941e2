// The smallest program that links the library: a pilot plays one game.
#include <iostream>

#include <souiller/souiller.hpp>

int main() {
  namespace snake = souiller::snake;
  const snake::State last = snake::play(snake::start(snake::classic_rules(8, 6), 1), "shortcut");
  std::cout << to_string(last) << to_string(last.status()) << " with " << last.score() << '\n';
  return 0;
}
