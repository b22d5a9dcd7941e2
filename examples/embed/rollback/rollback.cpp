// Rollback, as over a network. A spectator gets each input eight ticks late, so it predicts, and
// rewinds and replays when it was wrong. Checksums show that it ends up with the player's game.
#include <cstddef>
#include <deque>
#include <iostream>

#include <souiller/souiller.hpp>

namespace snake = souiller::snake;

constexpr std::size_t delay = 8;

struct Message {
  snake::Input input;
  std::uint64_t checksum;  ///< Of the player's state after that input.
};

class Spectator {
 public:
  explicit Spectator(const snake::State& first) : confirmed_(first), predicted_(first) {}

  /// The guess is that the snake goes straight on.
  void predict() {
    snake::advance(predicted_, snake::Input::none);
    ++ticks_ahead_;
  }

  /// Returns whether the two games agree.
  bool receive(const Message& message) {
    const snake::Input guessed = confirmed_.heading();
    snake::advance(confirmed_, message.input);
    --ticks_ahead_;
    if (confirmed_.heading() != guessed) {
      predicted_ = confirmed_;  // The rewind: a copy, without an allocation.
      for (int tick = 0; tick < ticks_ahead_; ++tick)
        snake::advance(predicted_, snake::Input::none);
      ++rollbacks_;
    }
    return confirmed_.checksum() == message.checksum;
  }

  [[nodiscard]] const snake::State& shown() const { return predicted_; }
  [[nodiscard]] int rollbacks() const { return rollbacks_; }

 private:
  snake::State confirmed_;
  snake::State predicted_;
  int ticks_ahead_ = 0;
  int rollbacks_ = 0;
};

int main() {
  snake::State player = snake::start(snake::souiller_rules(2), 42);
  const snake::Pilot pilot = snake::pilot_named("greedy", player.rules());
  Spectator spectator{player};
  std::deque<Message> on_the_way;

  while (player.status() == snake::Status::playing || !on_the_way.empty()) {
    const bool playing = player.status() == snake::Status::playing;
    if (playing) {
      const snake::Input input = pilot(player);
      snake::advance(player, input);
      on_the_way.push_back({input, player.checksum()});
      spectator.predict();
    }
    if (playing && on_the_way.size() <= delay) continue;
    if (!spectator.receive(on_the_way.front())) return 1;
    on_the_way.pop_front();
  }
  std::cout << player.tick() << " ticks, " << spectator.rollbacks() << " rollbacks: the checksums "
            << (spectator.shown().checksum() == player.checksum() ? "agree" : "differ") << '\n';
  return 0;
}
