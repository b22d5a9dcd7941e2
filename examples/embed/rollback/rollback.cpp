// Rollback, as over a network. A spectator gets each input eight ticks late, so it predicts, and
// amends its history when it was wrong. Checksums show that it ends up with the player's game.
#include <cstddef>
#include <deque>
#include <iostream>

#include <souiller/souiller.hpp>

namespace snake = souiller::snake;

constexpr std::size_t delay = 8;

struct Message {
  std::size_t turn;
  snake::Input input;
  std::uint64_t checksum;  ///< Of the player's state after that input.
};

int main() {
  snake::State player = snake::start(snake::souiller_rules(2), 42);
  const snake::Pilot pilot = snake::pilot_named("greedy", player.rules());
  souiller::engine::History spectator{player};
  std::deque<Message> on_the_way;
  int rollbacks = 0;

  while (!player.over() || !on_the_way.empty()) {
    if (!player.over()) {
      const snake::Input way = pilot(player);
      const snake::Input input = way == player.heading() ? snake::Input::none : way;
      snake::advance(player, input);
      on_the_way.push_back({spectator.turns_played(), input, player.checksum()});
      spectator.play(snake::Input::none);  // The prediction: no key was pressed.
      if (on_the_way.size() <= delay) continue;
    }
    const Message message = on_the_way.front();
    on_the_way.pop_front();
    if (message.input != spectator.moves()[message.turn]) {
      spectator.amend(message.turn, message.input);  // Rewinds, and plays the later turns again.
      ++rollbacks;
    }
    if (spectator.state_after(message.turn + 1).checksum() != message.checksum) return 1;
  }
  std::cout << player.tick() << " ticks, " << rollbacks << " rollbacks: the checksums "
            << (spectator.state().checksum() == player.checksum() ? "agree" : "differ") << '\n';
  return 0;
}
