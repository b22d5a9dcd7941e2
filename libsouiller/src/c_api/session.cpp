// The sessions and the pilots of souiller.h.
#include <chrono>

#include "c_api/cells.hpp"

namespace souiller::c_api {
namespace {

using std::chrono::microseconds;

constexpr const char* any_session = "a session of snakes, which souiller_start_session begins";

microseconds time_of(const char* name, std::int64_t count, std::int64_t least = 0) {
  constexpr microseconds year = std::chrono::hours{365 * 24};
  if (count >= least && count <= year.count()) return microseconds{count};
  throw Error(std::string{name} + " is " + std::to_string(count) + "; it must be from " +
              std::to_string(least) + " to a year, in microseconds");
}

std::int64_t count_of(std::chrono::nanoseconds time) {
  return std::chrono::ceil<microseconds>(time).count();
}

/// Gives a session the handle's pilots.
void seat_pilots(souiller_game& game) {
  if (auto* const session = std::get_if<snake::Session>(&game.held)) {
    session->set_pilot(game.snake_pilot);
  }
  if (auto* const session = std::get_if<arena::Session>(&game.held)) {
    for (int number = 0; const arena::Pilot& pilot : game.arena_pilots)
      session->set_pilot(number++, pilot);
  }
}

template <class T>
souiller_progress progress_of(const T& held) {
  using Shown = std::remove_cvref_t<decltype(state_in(held))>;
  souiller_progress out{};
  if constexpr (std::derived_from<Shown, arena::Position>) out.kind = SOUILLER_GAME_ARENA;
  out.over = flag(state_in(history_in(held)).over());
  if constexpr (requires { history_in(held).turns_undone(); }) {
    out.turns_played = static_cast<std::int64_t>(history_in(held).turns_played());
    out.turns_undone = static_cast<std::int64_t>(history_in(held).turns_undone());
  }
  if constexpr (Session<T>) {
    out.over = flag(held.over());
    out.settled = flag(held.settled());
    out.paused = flag(held.paused());
    out.shows_replay = flag(held.shows_replay());
    out.period = count_of(held.clock().period());
    out.elapsed = count_of(held.clock().period() - held.clock().until_next_tick());
    out.countdown_left = count_of(held.countdown_left());
  }
  if constexpr (std::same_as<T, tiles::Game>) {
    out.kind = SOUILLER_GAME_TILES;
    out.elapsed = microseconds{held.elapsed()}.count();
  }
  return out;
}

}  // namespace

extern "C" {

souiller_result souiller_set_pilot(souiller_game* game, int32_t snake, const char* name,
                                   uint64_t seed) {
  return guarded([&] {
    with_state(
        game, "a whole snake or arena",
        [&](const snake::State& state) {
          require_only_snake(snake);
          game->snake_pilot =
              name != nullptr ? snake::pilot_named(name, state.rules(), seed) : nullptr;
        },
        [&](const arena::State& state) {
          static_cast<void>(state.snake(snake));  // It refuses a bad number.
          game->arena_pilots.resize(static_cast<std::size_t>(state.snake_count()));
          game->arena_pilots[static_cast<std::size_t>(snake)] =
              name != nullptr ? arena::pilot_named(name, seed) : nullptr;
        });
    seat_pilots(*game);
  });
}

souiller_result souiller_ask_pilot(souiller_game* game, int32_t snake, int32_t* input) {
  return guarded([&] {
    int32_t& answer = required(input, "input");
    const auto place = static_cast<std::size_t>(snake);
    const auto& in_arena = required(game, "game").arena_pilots;
    if (!(snake == 0 && game->snake_pilot) && !(place < in_arena.size() && in_arena[place])) {
      throw Error("snake " + std::to_string(snake) +
                  " has no pilot; souiller_set_pilot gives it one");
    }
    answer = static_cast<int32_t>(with_state<snake::Input>(
        game, "a snake or an arena",
        [&](const snake::State& state) { return game->snake_pilot(state); },
        [&](const arena::State& state) { return in_arena[place](state, snake); }));
  });
}

souiller_result souiller_start_session(souiller_game* game, int64_t period) {
  return guarded([&] {
    const microseconds time = time_of("the period", period, 1);
    const auto begin = [&](auto session) {
      game->held = std::move(session);
      seat_pilots(*game);
    };
    with_held(
        game, "a snake or an arena that is no peer",
        [&](OneOf<snake::State, snake::Replay> auto& held) {
          begin(snake::Session{held, time});
        },
        [&](OneOf<arena::State, arena::Replay> auto& held) {
          begin(arena::Session{held, time});
        },
        [&](Session auto& session) { session.set_period(time); });
  });
}

souiller_result souiller_steer(souiller_game* game, int32_t snake, int32_t input) {
  return guarded([&] {
    with_held(
        game, any_session,
        [&](snake::Session& session) {
          require_only_snake(snake);
          session.steer(input_of(input));
        },
        [&](arena::Session& session) { session.steer(snake, input_of(input)); });
  });
}

souiller_result souiller_elapse(souiller_game* game, int64_t time, int32_t* turns) {
  return guarded([&] {
    const microseconds passed = time_of("the time", time);
    int played = 0;
    with_held(
        game, any_session, [&](Session auto& session) { played = session.elapse(passed); },
        [&](tiles::Game& board) {
          game->uncounted = board.add_frame_time(game->uncounted + passed);
        });
    if (turns != nullptr) *turns = played;
  });
}

souiller_result souiller_set_paused(souiller_game* game, int32_t paused) {
  return guarded([&] {
    with_held(game, any_session, [&](Session auto& session) { session.set_paused(paused != 0); });
  });
}

souiller_result souiller_start_countdown(souiller_game* game, int64_t time) {
  return guarded([&] {
    with_held(game, any_session,
              [&](Session auto& session) { session.start_countdown(time_of("the time", time)); });
  });
}

souiller_result souiller_show_replay(souiller_game* game, int32_t shown) {
  return guarded([&] {
    with_held(game, any_session, [&](Session auto& session) {
      shown != 0 ? session.start_replay() : session.end_replay();
    });
  });
}

souiller_result souiller_get_progress(const souiller_game* game, souiller_progress* progress) {
  return guarded([&] {
    with_held(game, "a game",
              [&](const auto& held) { write_struct(progress_of(held), progress, "progress"); });
  });
}

}  // extern "C"
}  // namespace souiller::c_api
