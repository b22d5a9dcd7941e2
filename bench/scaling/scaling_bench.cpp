// Each job at a usual size and at ten times that, in turn. Growth in line with the job gives 10.
#include <cmath>
#include <cstdint>
#include <functional>
#include <future>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include <benchmark/benchmark.h>

#include "allocations.hpp"
#include "souiller/souiller.hpp"
#include "timing.hpp"

namespace souiller::bench {
namespace {

using Job = std::function<void()>;

/// A square board of about so many cells.
snake::Rules board_of(int cells) {
  const int side = static_cast<int>(std::lround(std::sqrt(cells) / 2)) * 2;
  return snake::classic_rules(side, side);
}

Job start_a_game(int cells) {
  return [rules = board_of(cells)] { keep(snake::start(rules, 1).checksum()); };
}

Job save_and_load(int cells) {
  const snake::Position half_full = crowded(board_of(cells), cells / 2, snake::Crowd::snake);
  return [state = snake::resume(half_full, 1)] {
    keep(snake::state_from_text(to_text(state)).length());
  };
}

Job place_fair_food(int cells) {
  return [position = crowded(board_of(cells), cells * 4 / 5)] {
    keep(snake::resume(position, 1, snake::Fair{}).free_count());
  };
}

Job read_a_level(int rows) {
  std::string text = "start\n";
  for (int row = 0; row < rows; ++row) text += std::string(50, '#') + std::string(50, '.') + '\n';
  return [whole = text + "end\n"] { keep(snake::level_from_text(whole).height); };
}

Job read_and_verify_a_replay(int ticks) {
  std::vector<snake::Input> inputs;
  const snake::State first = snake::start(snake::classic_rules(100, 100), 1);
  const snake::Pilot cycle = snake::pilot_named("cycle", first.rules());
  const auto recorded = [&](const snake::Position& now) { return inputs.emplace_back(cycle(now)); };
  keep(snake::play(first, recorded, ticks).tick());
  return [text = to_text(record(first, inputs))] {
    keep(verify(snake::replay_from_text(text)).tick());
  };
}

Job make_and_step_a_batch(int games) {
  return [size = static_cast<std::size_t>(games)] {
    snake::Batch batch{{.size = size, .observation = snake::Observation::grid}};
    const snake::OwnedOutputs outputs{batch.config()};
    const std::vector actions(size, snake::Input::up);
    for (int step = 0; step < 20; ++step) batch.step(actions, outputs);
  };
}

Job read_a_layout(int map_rows) {
  const tiles::Layout corners{"corners", {{0, 0, 0}, {500, map_rows - 2, 0}}};
  return [text = to_text(corners)] { keep(tiles::layout_from_text(text).tile_count()); };
}

Job save_and_load_a_tile_game(int reshuffles) {
  tiles::Game game{tiles::layout("turtle"), 1};
  for (int turn = 0; turn < reshuffles; ++turn) game.reshuffle();
  return [game] { keep(tiles::game_from_text(to_text(game)).turns_played()); };
}

Job name_layouts_alike(int count) {
  return [layouts = std::vector(static_cast<std::size_t>(count), tiles::layout("hat"))] {
    keep(tiles::Editor{layouts}.size());
  };
}

Job make_and_step_a_tile_batch(int games) {
  return [size = static_cast<std::size_t>(games), turtle = tiles::layout("turtle")] {
    tiles::Batch batch{{.layout = turtle, .size = size}};
    const tiles::OwnedOutputs outputs{batch};
    for (std::uint16_t action = 0; action < 20; ++action)
      batch.step(std::vector(size, action), outputs);
  };
}

arena::State arena_of(int cells) {
  const int side = board_of(cells).width;
  return arena::start({.width = side, .height = side, .minimum_food = cells / 10}, 1);
}

Job save_and_load_an_arena(int cells) {
  return
      [state = step(arena_of(cells), {})] { keep(arena::state_from_text(to_text(state)).turn()); };
}

Job find_territory(int cells) {
  return [state = arena_of(cells)] { keep(territory(state).cells[0]); };
}

Job make_and_step_an_arena_batch(int games) {
  return [size = static_cast<std::size_t>(games)] {
    arena::Batch batch{{.size = size}};
    const arena::OwnedOutputs outputs{batch.config()};
    const std::vector actions(size * 4, arena::Input::up);
    for (int step = 0; step < 20; ++step) batch.step(actions, outputs);
  };
}

Job write_and_read_a_history(int turns) {
  const snake::State first =
      snake::start({.width = 20, .height = 20, .wrap = true}, 1, snake::Manual{});
  const engine::History history{first,
                                std::vector(static_cast<std::size_t>(turns), snake::Input::up)};
  return [first, history] {
    keep(engine::history_from_text(engine::to_text(history), first).turns_undone());
  };
}

/// Snakes that go up a board that wraps, for ever.
arena::State endless_arena(int snakes) {
  arena::Rules rules{.width = 20, .height = 20, .snakes = snakes, .wrap = true};
  rules.hunger = rules.first_food = false;
  rules.minimum_food = rules.food_spawn_chance = 0;
  for (int x = 0; x < snakes; ++x) rules.starts.push_back({x, 0});
  return arena::start(rules, 1);
}

Job write_and_read_an_arena_replay(int turns) {
  const std::vector<arena::Moves> moves(static_cast<std::size_t>(turns));
  return [replay = engine::record(endless_arena(4), moves)] {
    keep(engine::replay_from_text(replay_text(replay), arena::State{}).turns_played());
  };
}

/// A game of one's own, in which every move is another number.
struct Tally {
  using Move = int;
  static constexpr std::string_view name = "tally";

  std::vector<std::int64_t> sums{0};
  std::vector<arena::State> boards{};

  static void fields(auto& game, auto&& field) {
    field("sums", game.sums);
    field("boards", game.boards);
  }

  friend void advance(Tally& game, int move) { game.sums.front() += move; }
  [[nodiscard]] static bool over() { return false; }
  bool operator==(const Tally&) const = default;
};

Job save_and_load_fields(const Tally& game) {
  return [game] { keep(engine::from_text(engine::to_text(game), Tally{}).sums.size()); };
}

Job save_and_load_numbers(int count) {
  return save_and_load_fields({.sums = std::vector<std::int64_t>(static_cast<std::size_t>(count))});
}

Job save_and_load_boards(int count) {
  return save_and_load_fields({.boards = {static_cast<std::size_t>(count), endless_arena(4)}});
}

Job write_and_read_an_own_replay(int turns) {
  std::vector<int> moves(static_cast<std::size_t>(turns));
  std::iota(moves.begin(), moves.end(), 0);
  return [replay = engine::record(Tally{}, moves)] {
    keep(engine::replay_from_text(replay_text(replay), Tally{}).turns_played());
  };
}

/// After each turn, every player sends a packet to each other one.
template <int Players>
Job play_online(int turns) {
  return [turns, first = endless_arena(Players)] {
    std::vector<engine::Rollback<arena::State>> peers;
    peers.reserve(Players);
    for (int me = 0; me < Players; ++me) {
      peers.emplace_back(first, engine::RollbackOptions{.players = Players, .me = me});
    }
    for (int turn = 0; turn < turns; ++turn) {
      // Both go straight on, but each makes the others' guess wrong.
      for (auto& peer : peers) peer.tick(turn % 2 == 0 ? arena::Input::up : arena::Input::none);
      for (int to = 0; auto& recipient : peers) {
        for (const auto& sender : peers) {
          if (&sender != &recipient) recipient.receive(sender.packet_for(to));
        }
        ++to;
      }
    }
    keep(peers[0].confirmed().turns_played());
  };
}

Job choose_safe_starts(int cells) {
  return [side = board_of(cells).width] {
    keep(arena::arcade_rules(side, side, arena::max_snakes).starts.size());
  };
}

Job list_segments(int length) {
  return [position = crowded(board_of(length * 2), length, snake::Crowd::snake)] {
    keep(segments(position).size());
  };
}

Job analyse_an_opening(int nodes) {
  return [nodes, first = arena::start({}, 1)] { keep(analyse(first, 0, {.nodes = nodes}).depth); };
}

/// On a new thread, since this one may have a spare board that only the usual size can reuse.
double bytes_of(const Job& job) {
  const auto count = [&] { return allocations_of(job).bytes; };
  return static_cast<double>(std::async(std::launch::async, count).get());
}

void tenfold(benchmark::State& run, Job (*job_of_size)(int), int usual_size) {
  const Job usual = job_of_size(usual_size);
  const Job large = job_of_size(usual_size * 10);
  std::vector<double> ratios;
  for ([[maybe_unused]] auto round : run) {
    const double usual_time = nanoseconds_of(usual);
    ratios.push_back(nanoseconds_of(large) / usual_time);
  }
  run.counters["time_grows"] = median(ratios);
  run.counters["memory_grows"] = bytes_of(large) / bytes_of(usual);
}

BENCHMARK_CAPTURE(tenfold, start, start_a_game, 10'000);
BENCHMARK_CAPTURE(tenfold, saved_state, save_and_load, 10'000);
BENCHMARK_CAPTURE(tenfold, fair, place_fair_food, 10'000);
BENCHMARK_CAPTURE(tenfold, level, read_a_level, 100);
BENCHMARK_CAPTURE(tenfold, replay, read_and_verify_a_replay, 100'000);
BENCHMARK_CAPTURE(tenfold, batch, make_and_step_a_batch, 4'096);
BENCHMARK_CAPTURE(tenfold, batch_past_the_caches, make_and_step_a_batch, 40'960);
BENCHMARK_CAPTURE(tenfold, layout, read_a_layout, 50);
BENCHMARK_CAPTURE(tenfold, tile_game, save_and_load_a_tile_game, 100);
BENCHMARK_CAPTURE(tenfold, same_names, name_layouts_alike, 2'000);
BENCHMARK_CAPTURE(tenfold, tile_batch, make_and_step_a_tile_batch, 256);
BENCHMARK_CAPTURE(tenfold, saved_arena, save_and_load_an_arena, 1'600);
BENCHMARK_CAPTURE(tenfold, territory, find_territory, 1'600);
BENCHMARK_CAPTURE(tenfold, arena_batch, make_and_step_an_arena_batch, 1'024);
BENCHMARK_CAPTURE(tenfold, history, write_and_read_a_history, 10'000);
BENCHMARK_CAPTURE(tenfold, arena_replay, write_and_read_an_arena_replay, 10'000);
BENCHMARK_CAPTURE(tenfold, own_numbers, save_and_load_numbers, 10'000);
BENCHMARK_CAPTURE(tenfold, own_boards, save_and_load_boards, 400);
BENCHMARK_CAPTURE(tenfold, own_replay, write_and_read_an_own_replay, 10'000);
BENCHMARK_CAPTURE(tenfold, rollback, play_online<2>, 10'000);
BENCHMARK_CAPTURE(tenfold, rollback_of_16, play_online<16>, 200);
BENCHMARK_CAPTURE(tenfold, safe_starts, choose_safe_starts, 1'600);
BENCHMARK_CAPTURE(tenfold, segments, list_segments, 10'000);
BENCHMARK_CAPTURE(tenfold, analysis, analyse_an_opening, 100'000);

}  // namespace
}  // namespace souiller::bench
