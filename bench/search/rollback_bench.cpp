// What a late packet costs a Rollback, on 39 x 19 with four snakes.
#include <array>
#include <cstddef>
#include <vector>

#include <benchmark/benchmark.h>

#include "allocations.hpp"
#include "souiller/arena/pilots/pilot.hpp"
#include "souiller/arena/rules/start.hpp"
#include "souiller/engine/rollback.hpp"
#include "timing.hpp"

namespace souiller::bench {
namespace {

constexpr int rollback_snakes = 4;
constexpr std::size_t late_turns = 8;
constexpr std::size_t match_turns = 64;
constexpr std::size_t matches_at_once = 8;

/// Games of `greedy` in which all four snakes live through the match.
const std::vector<engine::History<arena::State>>& recorded_games() {
  static const auto games = [] {
    const arena::Pilot pilot = arena::pilot_named("greedy");
    std::vector<engine::History<arena::State>> all;
    for (std::uint64_t seed = 0; all.size() < 256; ++seed) {
      engine::History game{arena::start({.width = 39, .height = 19}, seed)};
      const arena::State& state = game.state();
      while (state.alive_count() == rollback_snakes && game.turns_played() <= match_turns) {
        game.play({pilot(state, 0), pilot(state, 1), pilot(state, 2), pilot(state, 3)});
      }
      if (game.turns_played() > match_turns) all.push_back(game);
    }
    return all;
  }();
  return games;
}

/// Peer 0 plays eight turns on guesses. Then a packet from peer 1 brings eight inputs of each snake
/// up to `last_heard`. The first of peer 1's own is not the guess, so all eight turns are replayed.
struct LateMatch {
  explicit LateMatch(const engine::History<arena::State>& recorded)
      : moves(&recorded.moves()), plain(recorded.first()) {
    for (int me = 0; me < rollback_snakes; ++me) {
      peers.emplace_back(plain, engine::RollbackOptions{.players = rollback_snakes, .me = me});
    }
  }

  [[nodiscard]] arena::Input guess(int snake) const {
    return turn == 0 ? arena::Input::none : (*moves)[turn - 1][snake];
  }

  void tick(std::size_t peer, std::size_t turns) {
    for (std::size_t n = 0; n < turns; ++n) peers[peer].tick((*moves)[turn + n][peer]);
  }

  void send(std::size_t from, std::size_t to) {
    peers[to].receive(peers[from].packet_for(static_cast<int>(to)));
  }

  /// Lets every peer hear of the turns that have been ticked.
  void settle(std::size_t turns) {
    for (std::size_t peer = 1; peer < peers.size(); ++peer) send(peer, 0);
    for (std::size_t peer = 1; peer < peers.size(); ++peer) send(0, peer);
    turn += turns;
  }

  /// Makes the next late packet. Returns false if the game runs out first.
  bool prepare(int last_heard) {
    for (; turn + late_turns <= match_turns && (*moves)[turn][1] == guess(1); settle(1)) {
      for (std::size_t peer = 0; peer < peers.size(); ++peer) tick(peer, 1);
    }
    if (turn + late_turns > match_turns) return false;
    for (std::size_t peer = 1; peer < peers.size(); ++peer) tick(peer, late_turns);
    for (int peer = 2; peer <= last_heard; ++peer) send(static_cast<std::size_t>(peer), 1);
    packet = peers[1].packet_for(0);
    plain = peers[0].confirmed().state();
    for (std::size_t n = 0; n < late_turns; ++n) {
      replayed[n] = (*moves)[turn + n];
      for (int snake = last_heard + 1; snake < rollback_snakes; ++snake) {
        replayed[n][snake] = guess(snake);
      }
    }
    return true;
  }

  const std::vector<arena::Moves>* moves;
  std::size_t turn = 0;
  std::vector<engine::Rollback<arena::State>> peers;
  std::vector<std::byte> packet;
  arena::State plain;  ///< It plays the same turns with `advance` alone.
  std::array<arena::Moves, late_turns> replayed;
};

/// `ns` is the whole of `receive`, and `x_turns` is that over eight calls of `advance`. The other
/// times are the rest of a frame: a tick, confirming one turn, and writing one packet.
void rollback(benchmark::State& run, int last_heard) {
  const auto& games = recorded_games();
  std::size_t next_game = 0;
  const auto next_match = [&] { return LateMatch{games[next_game++ % games.size()]}; };
  std::vector<LateMatch> matches;
  while (matches.size() < matches_at_once) matches.push_back(next_match());

  std::vector<double> times;
  std::vector<double> turns;
  std::vector<double> ratios;
  std::vector<double> ticks;
  std::vector<double> confirms;
  std::vector<double> packets;
  const auto time_each = [&](auto work) {
    const auto work_on_all = [&] {
      for (LateMatch& match : matches) work(match);
    };
    return nanoseconds_of(work_on_all) / matches_at_once;
  };
  const auto play_plainly = [](LateMatch& match) {
    for (const arena::Moves& moves : match.replayed) advance(match.plain, moves);
  };
  const auto roll_back = [](LateMatch& match) { match.peers[0].receive(match.packet); };
  const auto confirm = [](LateMatch& match) { keep(match.peers[0].confirmed().turns_played()); };

  std::size_t allocations = 0;
  for ([[maybe_unused]] auto iteration : run) {
    for (LateMatch& match : matches) {
      while (!match.prepare(last_heard)) match = next_match();
    }
    ticks.push_back(time_each([](LateMatch& match) { match.tick(0, late_turns); }) / late_turns);

    // Whichever goes second finds the turns' branches learnt, so a ratio covers both orders.
    const bool turns_go_first = times.size() % 2 == 0;
    if (turns_go_first) turns.push_back(time_each(play_plainly));
    double time = 0;
    allocations += allocations_of([&] { time = time_each(roll_back); }).count;
    times.push_back(time);
    if (!turns_go_first) {
      turns.push_back(time_each(play_plainly));
      ratios.push_back((times.back() + times.end()[-2]) / (turns.back() + turns.end()[-2]));
    }

    for (LateMatch& match : matches) {
      if (match.peers[0].state() != match.plain) run.SkipWithError("the rollback went wrong");
      match.send(2, 0);
      match.send(3, 0);
    }
    confirms.push_back(time_each(confirm) / late_turns);
    packets.push_back(
        time_each([](LateMatch& match) { keep(match.peers[0].packet_for(1).size()); }));
    for (LateMatch& match : matches) match.settle(late_turns);
  }
  run.counters["ns"] = median(times);
  run.counters["turns_ns"] = median(turns);
  run.counters["x_turns"] = median(ratios);
  run.counters["allocations"] = static_cast<double>(allocations);
  run.counters["tick_ns"] = median(ticks);
  run.counters["confirm_ns"] = median(confirms);
  run.counters["packet_ns"] = median(packets);
}

BENCHMARK_CAPTURE(rollback, all_rivals, 3)->Iterations(2002);
BENCHMARK_CAPTURE(rollback, two_rivals, 2)->Iterations(2002);
BENCHMARK_CAPTURE(rollback, one_rival, 1)->Iterations(2002);

}  // namespace
}  // namespace souiller::bench
