#include "souiller/engine/rollback.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <vector>

#include <gtest/gtest.h>

#include "allocations.hpp"
#include "souiller/arena/formats/replay.hpp"
#include "souiller/arena/rules/start.hpp"
#include "support/errors.hpp"
#include "support/network.hpp"

namespace souiller::engine {
namespace {

using test::Network;
using Bytes = std::vector<std::byte>;

/// A game in which every input counts, and which lasts a set number of turns.
struct Tally {
  using Move = std::array<std::int64_t, max_players>;
  static constexpr std::int64_t illegal = -13;
  static constexpr std::int64_t absent = -1;
  static inline int advances = 0;

  std::size_t length = SIZE_MAX;
  std::size_t turns = 0;
  std::uint64_t sum = 0;
  std::vector<std::size_t> faulty_turns{};  ///< On one machine, the checksum is wrong after these.

  friend void advance(Tally& game, const Move& move) {
    ++advances;
    ++game.turns;  // So a refusal leaves half a turn behind.
    for (const std::int64_t input : move) {
      if (input == illegal) throw std::invalid_argument("no such input");
      game.sum = game.sum * 31 + static_cast<std::uint64_t>(input);
    }
  }
  [[nodiscard]] bool over() const { return turns >= length; }
  [[nodiscard]] std::uint64_t checksum() const {
    return sum +
           static_cast<std::uint64_t>(std::count(faulty_turns.begin(), faulty_turns.end(), turns));
  }
  bool operator==(const Tally&) const = default;
};

template <class G>
void swap_packets(Rollback<G>& a, int a_number, Rollback<G>& b, int b_number) {
  EXPECT_TRUE(b.receive(a.packet_for(b_number)));
  EXPECT_TRUE(a.receive(b.packet_for(a_number)));
}

void join_players(Network<Tally>& network, std::size_t turns) {
  for (int player = 0; player < network.players; ++player) {
    network.join({.length = turns}, player % 3, Tally::absent);
  }
}

/// Expects the match to finish, with the true game on every peer that is on.
void expect_agreement(Network<Tally>& network, std::size_t witness = 0) {
  ASSERT_TRUE(network.finish());
  const History<Tally> truth = network.truth(witness, Tally::absent);
  for (const auto& peer : network.peers) {
    if (!peer.is_on) continue;
    EXPECT_TRUE(peer.game.confirmed() == truth);
    EXPECT_TRUE(peer.game.state() == truth.state());
    EXPECT_EQ(peer.game.desync(), std::nullopt);
  }
}

TEST(Rollback, TwoPeersPlayATurn) {
  const arena::State start = arena::start(arena::Rules{.snakes = 2}, 1);
  // NOLINTNEXTLINE(readability-isolate-declaration): as a user may write it.
  engine::Rollback host{start, {.players = 2, .me = 0}}, guest{start, {.players = 2, .me = 1}};

  bool played = host.tick(arena::Input::up);
  guest.tick(arena::Input::down);
  std::vector<std::byte> packet = host.packet_for(1);
  guest.receive(packet);
  host.receive(guest.packet_for(0));

  const arena::State& shown = host.state();
  const engine::History<arena::State>& sure = host.confirmed();
  EXPECT_TRUE(played && sure.turns_played() == 1 && sure.state() == shown && !host.desync());

  const Rollback moved = std::move(guest);
  EXPECT_EQ(moved.state(), arena::step(start, {arena::Input::up, arena::Input::down}));
}

/// Plays a match on a bad network. Returns how often a peer showed an end that was taken back.
int false_ends_in_a_match(int players, std::uint64_t seed) {
  Network<arena::State> network{players, seed};
  network.choose = [&](const arena::State& state, int me) {
    auto ways = arena::directions;
    shuffle(ways, network.rng);
    return *std::max_element(ways.begin(), ways.end(), [&](auto a, auto b) {
      return !state.is_safe(me, a) && state.is_safe(me, b);
    });
  };
  const arena::State start = arena::start({.snakes = players}, seed);
  for (int player = 0; player < players; ++player) network.join(start, player % 2);

  int false_ends = 0;
  std::vector<History<arena::State>> seen;
  while (network.now < 3000 && !network.finished()) {
    const bool looked_over = network.peers[0].game.state().over();
    network.frame();
    false_ends += looked_over && !network.peers[0].game.state().over() ? 1 : 0;
    seen.push_back(network.peers[0].game.confirmed());
  }
  EXPECT_TRUE(network.finished());

  const History truth = network.truth();
  for (const History<arena::State>& sure : seen) {
    EXPECT_EQ(sure.state(), truth.state_after(sure.turns_played()));
  }
  for (const auto& peer : network.peers) {
    EXPECT_EQ(replay_text(peer.game.confirmed()), replay_text(truth));
    EXPECT_EQ(peer.game.state(), truth.state());
    EXPECT_EQ(peer.game.desync(), std::nullopt);
    EXPECT_EQ(peer.game.ignored_packets(), peer.damaged);
  }
  return false_ends;
}

TEST(Rollback, OnABadNetworkOnlyTheTrueGameIsEverConfirmed) {
  for (int players = 2; players <= 4; ++players) {
    int false_ends = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      SCOPED_TRACE(testing::Message() << players << " players, seed " << seed);
      false_ends += false_ends_in_a_match(players, seed);
    }
    EXPECT_GT(false_ends, 0);
  }
}

TEST(Rollback, APacketCostsOneReplayFromTheEarliestWrongGuess) {
  Rollback<Tally> host{{}, {.players = 3, .me = 0, .max_guesses = 60}};
  Rollback<Tally> guest{{}, {.players = 3, .me = 1, .max_guesses = 60}};
  for (int turn = 0; turn < 60; ++turn) {
    ASSERT_TRUE(host.tick(1));
    ASSERT_TRUE(guest.tick(turn < 15 ? 0 : turn));
  }
  const Bytes late = guest.packet_for(0);
  Tally::advances = 0;
  host.receive(late);
  EXPECT_EQ(Tally::advances, 45);
  host.receive(late);
  EXPECT_EQ(Tally::advances, 45);
}

TEST(Rollback, ItGuessesThatAnInputIsHeldAndARightGuessCostsNothing) {
  Rollback<Tally> host{{}, {.me = 0}};
  Rollback<Tally> guest{{}, {.me = 1}};
  guest.tick(7);
  host.receive(guest.packet_for(0));
  for (int turn = 0; turn < 5; ++turn) host.tick(0);
  for (int turn = 1; turn < 5; ++turn) guest.tick(7);
  const Bytes packet = guest.packet_for(0);
  Tally::advances = 0;
  host.receive(packet);
  EXPECT_EQ(Tally::advances, 0);
  EXPECT_EQ(host.confirmed().moves(), std::vector(5, Tally::Move{0, 7}));
}

TEST(Rollback, ARollbackAllocatesNothing) {
  const arena::State start =
      arena::start({.width = 39, .height = 19, .wrap = true, .hunger = false}, 1);
  std::vector<Rollback<arena::State>> peers;
  for (const int me : {0, 1, 2, 3}) peers.push_back({start, {.players = 4, .me = me}});
  for (int round = 0; round < 4; ++round) {
    for (auto& peer : peers) {
      for (int turn = 0; turn < 8; ++turn)
        peer.tick(round % 2 == 0 ? arena::Input::right : arena::Input::up);
    }
    for (const std::size_t rival : {1U, 2U, 3U}) {
      const Bytes late = peers[rival].packet_for(0);
      const arena::State guessed = peers[0].state();
      EXPECT_EQ(bench::allocations_of([&] { peers[0].receive(late); }).count, 0U);
      EXPECT_NE(peers[0].state(), guessed);
    }
    for (const int rival : {1, 2, 3})
      peers[static_cast<std::size_t>(rival)].receive(peers[0].packet_for(rival));
  }
  EXPECT_EQ(peers[0].state().alive_count(), 4);
}

TEST(Rollback, ATickWaitsAtTheLimitOfGuesses) {
  Rollback<Tally> host{{}, {.me = 0, .max_guesses = 3}};
  Rollback<Tally> guest{{}, {.me = 1}};
  for (int turn = 0; turn < 3; ++turn) EXPECT_TRUE(host.tick(1));
  const Bytes before = host.packet_for(1);
  EXPECT_FALSE(host.tick(2));
  EXPECT_EQ(host.packet_for(1), before);
  EXPECT_EQ(host.state().turns, 3U);

  guest.tick(1);
  host.receive(guest.packet_for(0));
  EXPECT_TRUE(host.tick(2));
  EXPECT_FALSE(host.tick(2));
}

TEST(Rollback, ADelayedInputIsPlayedLater) {
  Rollback<Tally> alone{{}, {.players = 1, .input_delay = 2}};
  for (int input = 1; input <= 4; ++input) alone.tick(input);
  EXPECT_EQ(alone.confirmed().moves(), (std::vector<Tally::Move>{{0}, {0}, {1}, {2}}));
}

TEST(Rollback, AheadIsTheLeadWithoutTheLatency) {
  Rollback<Tally> host{{}, {.me = 0, .max_guesses = 20}};
  Rollback<Tally> guest{{}, {.me = 1, .max_guesses = 20}};
  constexpr std::size_t latency = 5;
  for (int turn = 0; turn < 4; ++turn) host.tick(0);
  std::vector<std::array<Bytes, 2>> sent;
  for (std::size_t frame = 0; frame < 30; ++frame) {
    ASSERT_TRUE(host.tick(0) && guest.tick(0));
    if (frame >= latency) {
      guest.receive(sent[frame - latency][0]);
      host.receive(sent[frame - latency][1]);
    }
    sent.push_back({host.packet_for(1), guest.packet_for(0)});
  }
  host.receive(sent[0][1]);
  EXPECT_EQ(host.ahead(), 4);
  EXPECT_EQ(guest.ahead(), -4);
}

TEST(Rollback, APeerFinishesOnlyWhenTheOtherHasConfirmedTheEnd) {
  Rollback<Tally> host{{.length = 2}, {.me = 0}};
  Rollback<Tally> guest{{.length = 2}, {.me = 1}};
  for (int turn = 0; turn < 5; ++turn) ASSERT_TRUE(host.tick(1) && guest.tick(2));
  host.receive(guest.packet_for(0));
  EXPECT_EQ(host.confirmed().moves().size(), 2U);
  EXPECT_FALSE(host.tick(1));
  EXPECT_FALSE(host.finished());

  swap_packets(host, 0, guest, 1);
  EXPECT_TRUE(host.finished());
  EXPECT_FALSE(guest.finished());
  guest.drop(0);  // The host's last packet was lost.
  EXPECT_TRUE(guest.finished());
  EXPECT_TRUE(guest.confirmed() == host.confirmed());
}

TEST(Rollback, APlayerLeavesAfterTheirLastInputAndMayWatchOn) {
  for (std::uint64_t seed = 0; seed < 9; ++seed) {
    Network<Tally> network{2 + static_cast<int>(seed % 3), seed};
    join_players(network, 60);
    network.run(20);
    auto& leaver = network.peers[1];
    leaver.game.leave();
    EXPECT_FALSE(leaver.game.finished());
    EXPECT_FALSE(leaver.game.tick(1));
    while (network.now < 200 && !leaver.game.finished()) network.frame();
    EXPECT_TRUE(leaver.game.finished());
    leaver.is_on = seed % 2 == 0;
    network.run(200);
    expect_agreement(network);
    EXPECT_EQ(network.peers[0].game.left_at(1), leaver.inputs.size());
    EXPECT_EQ(network.peers[0].game.left_at(0), std::nullopt);
  }
}

TEST(Rollback, AVanishedPlayerPlaysAllThatAnybodyGot) {
  std::vector<Rollback<Tally>> peers;
  peers.reserve(3);
  for (int me = 0; me < 3; ++me) peers.push_back({{}, {.players = 3, .me = me}, Tally::absent});
  for (int turn = 0; turn < 6; ++turn) {
    for (Rollback<Tally>& peer : peers) peer.tick(5);
    if (turn < 2) peers[0].receive(peers[2].packet_for(0));
    if (turn < 4) peers[1].receive(peers[2].packet_for(1));
  }
  peers[0].drop(2);
  EXPECT_EQ(peers[0].left_at(2), std::nullopt);
  peers[0].receive(peers[2].packet_for(0));  // Too late.
  for (int round = 0; round < 2; ++round) swap_packets(peers[0], 0, peers[1], 1);
  peers[2].receive(peers[0].packet_for(2));

  for (const Rollback<Tally>& peer : peers) {
    EXPECT_EQ(peer.left_at(2), 4U);
    EXPECT_EQ(peer.confirmed().moves().at(3), (Tally::Move{5, 5, 5}));
    EXPECT_EQ(peer.confirmed().moves().at(4), (Tally::Move{5, 5, Tally::absent}));
  }
  EXPECT_FALSE(peers[2].tick(5));
}

TEST(Rollback, APlayersLastInputsMayTakeSeveralPackets) {
  const auto peer = [](int me) {
    return Rollback<Tally>{{}, {.players = 3, .me = me, .max_guesses = 100}};
  };
  std::array peers{peer(0), peer(1), peer(2)};
  while (peers[2].tick(INT64_MAX)) continue;
  peers[2].leave();
  for (int round = 0; round < 4; ++round) swap_packets(peers[1], 1, peers[2], 2);
  for (int round = 0; round < 4; ++round) swap_packets(peers[0], 0, peers[1], 1);
  EXPECT_EQ(peers[0].left_at(2), 100U);
  EXPECT_EQ(peers[1].left_at(2), 100U);
}

TEST(Rollback, ADroppedPlayerTakesBackAllThatNobodyGotEvenItsEnd) {
  Rollback<Tally> host{{.length = 6}, {.me = 0}};
  Rollback<Tally> guest{{.length = 6}, {.me = 1}};
  for (int turn = 0; turn < 6; ++turn) {
    if (turn <= 2) host.receive(guest.packet_for(0));
    host.tick(1);
    guest.tick(2);
    guest.receive(host.packet_for(1));
  }
  ASSERT_TRUE(guest.confirmed().state().over());
  host.drop(1);
  guest.receive(host.packet_for(1));
  EXPECT_EQ(guest.left_at(1), 2U);
  EXPECT_TRUE(guest.confirmed() == host.confirmed() && guest.state() == host.state());
  EXPECT_EQ(guest.desync(), std::nullopt);
}

TEST(Rollback, APlayerWhoLeftTakesBackAThirdPlayersInputsThatOnlyItGot) {
  const auto peer = [](int me) { return Rollback<Tally>{{}, {.players = 3, .me = me}}; };
  auto [leaver, stayer, vanished] = std::array{peer(0), peer(1), peer(2)};
  for (int turn = 0; turn < 2; ++turn) {
    ASSERT_TRUE(leaver.tick(1) && stayer.tick(2) && vanished.tick(3));
  }
  stayer.receive(leaver.packet_for(1));
  leaver.receive(stayer.packet_for(0));
  leaver.receive(vanished.packet_for(0));
  ASSERT_EQ(leaver.confirmed().moves(), std::vector(2, Tally::Move{1, 2, 3}));

  leaver.leave();  // Its last packet is lost.
  for (const int other : {0, 2}) stayer.drop(other);
  leaver.receive(stayer.packet_for(0));
  EXPECT_EQ(leaver.confirmed().moves(), std::vector(2, Tally::Move{1, 2, 0}));
  EXPECT_TRUE(leaver.confirmed() == stayer.confirmed());
  EXPECT_EQ(leaver.desync(), std::nullopt);
}

TEST(Rollback, APlayerWhoPlayedToTheEndHasNotLeft) {
  Rollback<Tally> host{{.length = 1}, {.me = 0}};
  Rollback<Tally> guest{{.length = 1}, {.me = 1}};
  host.tick(1);
  guest.tick(2);
  host.receive(guest.packet_for(0));
  EXPECT_FALSE(host.finished());
  host.drop(1);
  EXPECT_TRUE(host.finished() && !host.left_at(1));
}

TEST(Rollback, TheLastMoveLeadsFromThePreviousGameToTheShownOne) {
  Network<Tally> network{3, 1};
  join_players(network, 1000);
  const Rollback<Tally>& game = network.peers[0].game;
  EXPECT_TRUE(game.previous() == game.state());
  network.run(3);
  for (int frame = 0; frame < 60; ++frame, network.frame()) {
    EXPECT_TRUE(step(game.previous(), game.last_move()) == game.state());
  }
}

TEST(Rollback, TheRestAgreeWhenTwoPlayersVanishOneAfterTheOther) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    SCOPED_TRACE(seed);
    Network<Tally> network{4, seed};
    join_players(network, 50);
    network.join({.length = 50}, 0, Tally::absent);
    network.run(15);
    // Only player 2 and the spectator get the last inputs of player 3.
    network.carries = [](std::size_t from, std::size_t to) { return from != 3 || to >= 2; };
    network.run(4);
    network.peers[3].is_on = false;
    network.peers[0].game.drop(3);
    network.run(static_cast<int>(seed % 15));
    network.peers[2].is_on = false;
    network.peers[1].game.drop(2);
    expect_agreement(network);
    for (const int player : {2, 3}) {
      EXPECT_NE(network.peers[0].game.left_at(player), std::nullopt);
      EXPECT_EQ(network.peers[0].game.left_at(player), network.peers[1].game.left_at(player));
    }
  }
}

TEST(Rollback, ASpectatorJoinsInTheMiddleThroughOnePlayer) {
  Network<Tally> network{2, 1};
  join_players(network, 400);
  network.choose = [&](const Tally&, int) { return INT64_MIN + network.rng(); };
  network.run(450);
  ASSERT_GT(network.peers[0].game.confirmed().turns_played(), 200U);
  ASSERT_FALSE(network.peers[0].game.confirmed().state().over());
  network.carries = [](std::size_t from, std::size_t to) { return from + to != 3; };
  network.join({.length = 400});
  network.run(30);
  network.peers.pop_back();  // It starts again.
  network.join({.length = 400});
  expect_agreement(network);
  EXPECT_TRUE(network.peers[2].inputs.empty());
  EXPECT_GT(network.largest, max_packet_bytes - 50);
  EXPECT_LE(network.largest, max_packet_bytes);
}

TEST(Rollback, PacketsStaySmallAfterALongOutageOfTheMostPlayers) {
  std::vector<Rollback<Tally>> peers;
  peers.reserve(max_players);
  for (int me = 0; me < max_players; ++me) {
    peers.push_back({{}, {.players = max_players, .me = me, .max_guesses = 255}});
    while (peers.back().tick(INT64_MAX - me)) continue;
  }
  std::size_t largest = 0;
  for (int round = 0; round < 90; ++round) {
    for (int peer = round < 45 ? 1 : max_players - 1; peer < max_players; ++peer) {
      largest = std::max(largest, peers[0].packet_for(peer).size());
      swap_packets(peers[0], 0, peers[static_cast<std::size_t>(peer)], peer);
    }
  }
  EXPECT_LE(largest, max_packet_bytes);
  EXPECT_EQ(peers.back().confirmed().turns_played(), 255U);
  EXPECT_EQ(peers.back().confirmed().moves().back()[3], INT64_MAX - 3);
}

TEST(Rollback, DesyncIsTheFirstTurnThatDiffersEvenIfTheNextAgrees) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Network<Tally> network{3, seed};
    network.join({.length = 40});
    network.join({.length = 40, .faulty_turns = {17, 19, 30}});
    network.join({.length = 40});
    ASSERT_TRUE(network.finish());
    for (const auto& peer : network.peers) EXPECT_EQ(peer.game.desync(), 17U);
  }
}

TEST(Rollback, AnotherStartIsADesyncAtTurnZeroButOnlyASpectatorsOwnProblem) {
  Rollback<Tally> host{{}, {.me = 0}};
  Rollback<Tally> guest{{.sum = 1}, {.me = 1}};
  Rollback<Tally> spectator{{.sum = 1}, {.me = 2}};
  swap_packets(host, 0, spectator, 2);
  EXPECT_EQ(spectator.desync(), 0U);
  EXPECT_EQ(host.desync(), std::nullopt);
  swap_packets(host, 0, guest, 1);
  EXPECT_EQ(host.desync(), 0U);
  EXPECT_EQ(guest.desync(), 0U);
}

TEST(Rollback, DamagedAndForeignPacketsAreIgnoredAndCounted) {
  const auto packet_of = [](const RollbackOptions& options, int to) {
    Rollback<Tally> sender{{}, options};
    sender.tick(1);
    return sender.packet_for(to);
  };
  const Bytes good = packet_of({.me = 1}, 0);
  Rollback<Tally> earlier_guest{{}, {.me = 1}};
  earlier_guest.receive(packet_of({.me = 0}, 1));

  std::vector<Bytes> bad{packet_of({.me = 1, .match = 7}, 0),
                         packet_of({.players = 3, .me = 1}, 0),
                         packet_of({.me = 0}, 1),
                         packet_of({.me = 1}, 2),
                         earlier_guest.packet_for(0),
                         Bytes(max_packet_bytes + 1),
                         good};
  bad.back().push_back({});
  for (std::size_t size = 0; size < good.size(); ++size) {
    bad.push_back(good);
    bad.back().resize(size);
    for (int bit = 0; bit < 8; ++bit) {
      bad.push_back(good);
      bad.back()[size] ^= std::byte{1} << bit;
    }
  }

  Rollback<Tally> host{{}, {.me = 0}};
  const Bytes before = host.packet_for(1);
  for (const Bytes& packet : bad) EXPECT_FALSE(host.receive(packet));
  EXPECT_EQ(host.packet_for(1), before);
  EXPECT_TRUE(host.receive(good));
  EXPECT_EQ(host.ignored_packets(), bad.size());
}

TEST(Rollback, AnInputThatTheGameRefusesIsIdleOnEveryPeer) {
  Network<Tally> network{3, 1};
  join_players(network, 40);
  network.choose = [&](const Tally&, int) { return network.one_in(4) ? Tally::illegal : 3; };
  ASSERT_TRUE(network.finish());
  std::size_t refused = 0;
  for (auto& peer : network.peers) {
    peer.inputs.resize(40);
    refused += static_cast<std::size_t>(
        std::count(peer.inputs.begin(), peer.inputs.end(), Tally::illegal));
    std::replace(peer.inputs.begin(), peer.inputs.end(), Tally::illegal, std::int64_t{0});
  }
  expect_agreement(network);
  EXPECT_GT(refused, 0U);
  for (const auto& peer : network.peers) EXPECT_EQ(peer.game.refused_inputs(), refused);
}

/// A game that only remembers its last move.
template <class AnyMove>
struct Echo {
  using Move = AnyMove;
  Move last{};

  static void fields(auto& game, auto&& field) { field("last", game.last); }
  friend void advance(Echo& game, const Move& move) { game.last = move; }
  [[nodiscard]] bool over() const { return false; }
  bool operator==(const Echo&) const = default;
};

template <class Move>
void expect_carried(const Move& move) {
  Rollback<Echo<Move>> host{{}, {.me = 0}};
  Rollback<Echo<Move>> guest{{}, {.me = 1}};
  host.tick(move[0]);
  guest.tick(move[1]);
  swap_packets(host, 0, guest, 1);
  EXPECT_EQ(host.confirmed().state().last, move);
  EXPECT_EQ(guest.confirmed().state().last, move);
}

TEST(Rollback, AnyIntegerOrEnumerationIsAnInput) {
  enum class Lean : std::int8_t { left = -128, right = 127 };
  expect_carried(std::array{Lean::left, Lean::right});
  expect_carried(std::array{true, false});
  expect_carried(std::array{'a', '\xff'});
  expect_carried(std::array<std::uint64_t, 2>{UINT64_MAX, 256});
  expect_carried(std::vector{INT32_MIN, INT32_MAX});
}

TEST(Rollback, BadOptionsAndNumbersAreErrors) {
  const auto make = [](const RollbackOptions& options) { return Rollback<Tally>{{}, options}; };
  EXPECT_ERROR("players is 0; it must be from 1 to 16", make({.players = 0}));
  EXPECT_ERROR("players is 17", make({.players = 17}));
  EXPECT_ERROR("me is -1", make({.me = -1}));
  EXPECT_ERROR("me is 64", make({.me = 64}));
  EXPECT_ERROR("input_delay is -1", make({.input_delay = -1}));
  EXPECT_ERROR("max_guesses is 0", make({.max_guesses = 0}));
  EXPECT_ERROR("players is 3; it must be from 1 to 2",
               Rollback<Echo<std::array<int, 2>>>{{}, {.players = 3}});
  EXPECT_TRUE(check_rollback({.max_guesses = 256}));
  EXPECT_FALSE(check_rollback({.players = 16, .me = 63, .input_delay = 255, .max_guesses = 255}));

  Rollback<Tally> host = make({});
  EXPECT_ERROR("the peer is 0; it must not be this one", host.packet_for(0));
  EXPECT_ERROR("the peer is 64", host.drop(64));
  EXPECT_ERROR("the player is 2", host.left_at(2));
}

}  // namespace
}  // namespace souiller::engine
