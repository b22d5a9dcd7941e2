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

const NamedPilot* pilot_of(const souiller_game& game, int number) {
  const auto place = static_cast<std::size_t>(number);
  return place < game.pilots.size() && !game.pilots[place].name.empty() ? &game.pilots[place]
                                                                        : nullptr;
}

/// The pilot of one snake. It is empty if there is none.
snake::Pilot& planner_of(souiller_game& game, const snake::Rules& rules) {
  const NamedPilot* const named = pilot_of(game, 0);
  if (named != nullptr && !game.planner)
    game.planner = snake::pilot_named(named->name, rules, named->seed);
  return game.planner;
}

/// The same for a snake of the arena.
arena::Pilot arena_pilot_of(const souiller_game& game, int number) {
  const NamedPilot* const named = pilot_of(game, number);
  return named != nullptr ? arena::pilot_named(named->name, named->seed) : arena::Pilot{};
}

int elapse(souiller_game& game, snake::Session& session, microseconds time) {
  // Anew for each call, since a copy of the session has the other handle's.
  snake::Pilot& planner = planner_of(game, session.state().rules());
  session.set_pilot(planner ? snake::Pilot{std::ref(planner)}
                            : std::function<snake::Input(const snake::State&)>{});
  return session.elapse(time);
}

int elapse(souiller_game& game, arena::Session& session, microseconds time) {
  for (int number = 0; number < session.state().snake_count(); ++number) {
    session.set_pilot(number, arena_pilot_of(game, number));
  }
  return session.elapse(time);
}

int elapse(souiller_game& game, tiles::Game& board, microseconds time) {
  if (board.state().status() == tiles::Status::won) return 0;
  game.uncounted += time;
  const auto counted = std::chrono::floor<std::chrono::milliseconds>(game.uncounted);
  board.add_time(counted);
  game.uncounted -= counted;
  return 0;
}

template <class T>
souiller_progress progress_of(const T& held) {
  using Shown = std::remove_cvref_t<decltype(present(held))>;
  souiller_progress out{};
  if constexpr (std::derived_from<Shown, arena::Position>) out.kind = SOUILLER_GAME_ARENA;
  out.over = flag(present(past(held)).over());
  if constexpr (requires { past(held).turns_undone(); }) {
    out.turns_played = static_cast<std::int64_t>(past(held).turns_played());
    out.turns_undone = static_cast<std::int64_t>(past(held).turns_undone());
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
          game->planner =
              name != nullptr ? snake::pilot_named(name, state.rules(), seed) : snake::Pilot{};
        },
        [&](const arena::State& state) {
          static_cast<void>(state.snake(snake));  // Both refuse what is wrong.
          if (name != nullptr) static_cast<void>(arena::pilot_named(name));
        });
    const auto place = static_cast<std::size_t>(snake);
    game->pilots.resize(std::max(game->pilots.size(), place + 1));
    game->pilots[place] = {name != nullptr ? name : "", seed};
  });
}

souiller_result souiller_ask_pilot(souiller_game* game, int32_t snake, int32_t* input) {
  return guarded([&] {
    int32_t& answer = required(input, "input");
    if (pilot_of(required(game, "game"), snake) == nullptr) {
      throw Error("snake " + std::to_string(snake) +
                  " has no pilot; souiller_set_pilot gives it one");
    }
    answer = static_cast<int32_t>(with_state<snake::Input>(
        game, "a snake or an arena",
        [&](const snake::State& state) { return planner_of(*game, state.rules())(state); },
        [&](const arena::State& state) { return arena_pilot_of(*game, snake)(state, snake); }));
  });
}

souiller_result souiller_start_session(souiller_game* game, int64_t period) {
  return guarded([&] {
    const microseconds time = time_of("the period", period, 1);
    with_held(
        game, "a snake or an arena that is no peer",
        [&](snake::State& state) {
          game->held = snake::Session{state, time};
        },
        [&](snake::Replay& history) {
          game->held = snake::Session{history, time};
        },
        [&](arena::State& state) {
          game->held = arena::Session{state, time};
        },
        [&](arena::Replay& history) {
          game->held = arena::Session{history, time};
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
    const int played = with_held<int>(
        game, any_session, [&](Session auto& session) { return elapse(*game, session, passed); },
        [&](tiles::Game& board) { return elapse(*game, board, passed); });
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
