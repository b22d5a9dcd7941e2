#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "souiller/engine/rollback.hpp"

namespace souiller::test {

/// Peers on a network that loses, repeats, delays and damages packets.
template <class G>
struct Network {
  using Bytes = std::vector<std::byte>;
  using Input = typename engine::Rollback<G>::Input;

  struct Peer {
    engine::Rollback<G> game;
    std::vector<Input> inputs;  ///< The true ones, by turn.
    std::size_t damaged = 0;    ///< The packets that reached it so.
    bool is_on = true;
  };
  struct Flight {
    int due;
    std::size_t to;
    Bytes bytes;
    bool is_damaged;
  };

  Network(int player_count, std::uint64_t seed) : players(player_count), rng(seed) {}

  void join(const G& start, int input_delay = 0, std::optional<Input> absent = {}) {
    const int me = static_cast<int>(peers.size());
    const Input idle = typename G::Move{}[0];
    peers.push_back({{start, {.players = players, .me = me, .input_delay = input_delay}, absent},
                     std::vector(static_cast<std::size_t>(input_delay), idle)});
  }

  bool one_in(int times) { return uniform_below(rng, times) == 0; }

  void send(std::size_t from, std::size_t to) {
    const Bytes packet = peers[from].game.packet_for(static_cast<int>(to));
    largest = std::max(largest, packet.size());
    if (!carries(from, to) || one_in(4)) return;
    for (int copies = one_in(5) ? 2 : 1; copies > 0; --copies) {
      Flight flight{now + uniform_below(rng, 7), to, packet, one_in(8)};
      if (flight.is_damaged) flight.bytes[uniform_below(rng, packet.size())] ^= std::byte{4};
      flights.push_back(std::move(flight));
    }
  }

  /// Each peer that is on may tick, and sends to all. Then the packets that are due arrive.
  void frame() {
    for (std::size_t me = 0; me < peers.size(); ++me) {
      Peer& peer = peers[me];
      if (!peer.is_on) continue;
      const Input input = choose(peer.game.state(), static_cast<int>(me));
      if (!one_in(10) && peer.game.tick(input)) peer.inputs.push_back(input);
      for (std::size_t to = 0; to < peers.size(); ++to) {
        if (to != me) send(me, to);
      }
    }
    for (const Flight& flight : flights) {
      Peer& peer = peers[flight.to];
      if (flight.due != now || !peer.is_on) continue;
      EXPECT_EQ(peer.game.receive(flight.bytes), !flight.is_damaged);
      peer.damaged += flight.is_damaged ? 1 : 0;
    }
    std::erase_if(flights, [&](const Flight& flight) { return flight.due == now; });
    ++now;
  }

  void run(int frames) {
    for (; frames > 0; --frames) frame();
  }

  [[nodiscard]] bool finished() const {
    return std::all_of(peers.begin(), peers.end(),
                       [](const Peer& p) { return !p.is_on || p.game.finished(); });
  }

  /// Returns false if the match is stuck.
  bool finish() {
    for (int frames = 0; frames < 3000 && !finished(); ++frames) frame();
    return finished();
  }

  /// The game as the true inputs play it, with no network. Peer `witness` says who left when.
  [[nodiscard]] engine::History<G> truth(std::size_t witness = 0, Input absent = {}) const {
    const engine::Rollback<G>& seen = peers[witness].game;
    engine::History<G> history{seen.confirmed().first()};
    for (std::size_t turn = 0; !history.state().over(); ++turn) {
      typename G::Move move{};
      for (std::size_t player = 0; player < static_cast<std::size_t>(players); ++player) {
        const bool has_left = turn >= seen.left_at(static_cast<int>(player)).value_or(SIZE_MAX);
        move[player] = has_left ? absent : peers[player].inputs.at(turn);
      }
      history.play(move);
    }
    return history;
  }

  int players;
  Pcg32 rng;
  std::function<Input(const G&, int)> choose = [this](const G&, int) {
    return static_cast<Input>(uniform_below(rng, 3));
  };
  std::function<bool(std::size_t, std::size_t)> carries = [](auto, auto) { return true; };
  std::vector<Peer> peers;
  std::vector<Flight> flights;
  int now = 0;
  std::size_t largest = 0;
};

}  // namespace souiller::test
