// The one handle of the C API, and the ways to reach the game in it.
#pragma once

#include <chrono>
#include <utility>
#include <variant>
#include <vector>

#include "c_api/boundary.hpp"
#include "souiller/arena/formats/replay.hpp"
#include "souiller/arena/play/session.hpp"
#include "souiller/engine/rollback.hpp"
#include "souiller/snake/formats/replay.hpp"
#include "souiller/snake/play/session.hpp"
#include "souiller/tiles/rules/game.hpp"
#include "souiller/tiles/rules/step.hpp"

namespace souiller::c_api {

using Peer = engine::Rollback<arena::State>;

/// A pointer is to the position that a placement is lent.
using Held = std::variant<const snake::Position*, snake::State, snake::Replay, snake::Session,
                          const arena::Position*, arena::State, arena::Replay, arena::Session, Peer,
                          tiles::Game>;

}  // namespace souiller::c_api

struct souiller_game {  // NOLINT(readability-identifier-naming): its name in C.
  souiller::c_api::Held held;
  souiller::snake::Pilot snake_pilot{};  ///< Empty if there is none. A session has a copy.
  std::vector<souiller::arena::Pilot> arena_pilots{};  ///< The same, by the snakes' numbers.
  std::chrono::nanoseconds uncounted{0};               ///< Less than the tiles' clock can tell.
};

namespace souiller::c_api {

template <class T, class... Types>
concept OneOf = (std::same_as<T, Types> || ...);

template <class T>
concept Session = requires(const T& session) {
  session.clock();
};

inline bool is_lent(const souiller_game& game) {
  return std::visit([]<class T>(const T& /*held*/) { return std::is_pointer_v<T>; }, game.held);
}

/// `need` is what the call needs, such as "a session".
[[noreturn]] void fail_wrong_kind(const souiller_game& game, const char* need);

template <class... Tools>
struct Overloaded : Tools... {
  using Tools::operator()...;
};
template <class... Tools>
Overloaded(Tools...) -> Overloaded<Tools...>;

/// What the handle holds, which must be of this type.
template <class T, class Game>
auto& held_as(Game* game, const char* need) {
  auto* const held = std::get_if<T>(&required(game, "game").held);
  if (held == nullptr) fail_wrong_kind(*game, need);
  return *held;
}

/// Calls the one of `tools` that takes `part(held)`. If none does, an Error names the `need`.
template <class Result, class Game, class Part, class... Tools>
Result with_part(Game* handle, const char* need, Part part, Tools... tools) {
  Game& game = required(handle, "game");
  const Overloaded all{tools...};
  const auto call = [&](auto& held) -> Result {
    if constexpr (requires { all(part(held)); }) {
      return all(part(held));
    } else {
      fail_wrong_kind(game, need);
    }
  };
  return std::visit(call, game.held);
}

/// Calls the tool that takes what the handle holds.
template <class Result = void, class Game, class... Tools>
Result with_held(Game* game, const char* need, Tools... tools) {
  return with_part<Result>(
      game, need, [](auto& held) -> auto& { return held; }, tools...);
}

/// The present state, or a lent position.
inline constexpr auto state_in = []<class T>(const T& held) -> const auto& {
  if constexpr (std::is_pointer_v<T>) {
    return *held;
  } else if constexpr (requires { held.state(); }) {
    return held.state();
  } else {
    return held;
  }
};

/// Calls the tool that takes the present state.
template <class Result = void, class... Tools>
Result with_state(const souiller_game* game, const char* need, Tools... tools) {
  return with_part<Result>(game, need, state_in, tools...);
}

/// The history that a handle reads from. What has none is given back as it is.
inline constexpr auto history_in = []<class T>(const T& held) -> const auto& {
  if constexpr (Session<T>) {
    return held.history();
  } else if constexpr (std::same_as<T, Peer>) {
    return held.confirmed();
  } else {
    return held;
  }
};

/// Calls the tool that takes the history.
template <class Result = void, class... Tools>
Result with_history(const souiller_game* game, const char* need, Tools... tools) {
  return with_part<Result>(game, need, history_in, tools...);
}

/// The present state as this type, of one game.
template <class Position>
const Position& state_as(const souiller_game* game, const char* need) {
  return with_state<const Position&>(
      game, need, [](const Position& shown) -> const Position& { return shown; });
}

/// Plays a move on a state or in a history. A finished game stays as it is.
template <class State>
void play_move(souiller_game* game, const char* need, const typename State::Move& move) {
  with_held(
      game, need, [&](State& state) { advance(state, move); },
      [&](engine::History<State>& history) {
        if (!history.state().over()) history.play(move);
      });
}

/// Refuses any number but that of the only snake.
void require_only_snake(std::int32_t number);

}  // namespace souiller::c_api
