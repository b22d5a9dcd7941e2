// The edits of souiller.h, and `resume`.
#include "c_api/cells.hpp"
#include "grid/cells.hpp"
#include "souiller/arena/rules/edit.hpp"
#include "souiller/arena/rules/start.hpp"
#include "souiller/snake/rules/edit.hpp"
#include "souiller/snake/rules/start.hpp"

namespace souiller::c_api {
namespace {

constexpr const char* editable_snake = "a snake that can be edited";
constexpr const char* editable_arena = "an arena that can be edited";
constexpr const char* editable = "a snake or an arena that can be edited";

template <class T>
concept SnakeOrArena = OneOf<T, snake::State, arena::State>;

/// Replaces the present state by what one of `edits` makes of it.
template <class... Edits>
souiller_result edit(souiller_game* game, const char* need, Edits... edits) {
  const Overloaded all{edits...};
  const auto replace = [&]<class T>(T& held) {
    if constexpr (std::same_as<T, Peer> || !requires { all(state_in(held)); }) {
      fail_wrong_kind(*game, need);
    } else if constexpr (Session<T>) {
      held.set_state(all(held.state()));
    } else {
      held = T{all(state_in(held))};
    }
  };
  return guarded([&] { with_held(game, need, replace); });
}

/// An edit of one snake. Only in the arena does `change` get the snake's number after the state.
template <class Change>
souiller_result edit_snake(souiller_game* game, std::int32_t number, Change change) {
  const auto alone = [&](const snake::State& state) {
    require_only_snake(number);
    return change(state);
  };
  return edit(game, editable, alone,
              [&](const arena::State& state) { return change(state, number); });
}

}  // namespace

extern "C" {

souiller_result souiller_resume(const souiller_game* game, uint64_t seed, souiller_game** copy) {
  return create(copy, "copy", [&] {
    return with_state<Held>(game, "a whole snake or arena",
                            [&](const SnakeOrArena auto& state) { return resume(state, seed); });
  });
}

souiller_result souiller_place_food(souiller_game* game, int32_t x, int32_t y, int32_t kind) {
  return edit(
      game, editable,
      [&](const snake::State& state) {
        detail::require_range("the kind of food", kind, 0, 0);
        return place_food(state, Cell{x, y});
      },
      [&](const arena::State& state) {
        return place_food(state, {x, y}, kind);
      });
}

souiller_result souiller_remove_food(souiller_game* game, int32_t x, int32_t y) {
  return edit(
      game, editable,
      [&](const snake::State& state) {
        require_on_board(detail::Grid{state.rules().width, state.rules().height}, {x, y},
                         "the food");
        return state.food() == Cell{x, y} ? place_food(state, std::nullopt) : state;
      },
      [&](const arena::State& state) {
        return remove_food(state, {x, y});
      });
}

souiller_result souiller_place_walls(souiller_game* game, const souiller_cell* cells,
                                     int32_t count) {
  return edit(game, editable, [&](const SnakeOrArena auto& state) {
    return place_walls(state, cells_of(cells, count, "cells"));
  });
}

souiller_result souiller_place_body(souiller_game* game, int32_t snake, const souiller_cell* cells,
                                    int32_t count) {
  return edit_snake(game, snake, [&](const auto&... which) {
    return place_body(which..., cells_of(cells, count, "cells"));
  });
}

souiller_result souiller_grow(souiller_game* game, int32_t snake, int32_t cells) {
  return edit_snake(game, snake, [&](const auto&... which) { return grow(which..., cells); });
}

souiller_result souiller_snake_set_time_left(souiller_game* game, int32_t ticks) {
  return edit(game, editable_snake,
              [&](const snake::State& state) { return set_time_left(state, ticks); });
}

souiller_result souiller_arena_set_health(souiller_game* game, int32_t snake, int32_t health) {
  return edit(game, editable_arena,
              [&](const arena::State& state) { return set_health(state, snake, health); });
}

souiller_result souiller_arena_place_hazards(souiller_game* game, const souiller_cell* cells,
                                             int32_t count) {
  return edit(game, editable_arena, [&](const arena::State& state) {
    return place_hazards(state, cells_of(cells, count, "cells"));
  });
}

souiller_result souiller_arena_add_snake(souiller_game* game, const souiller_cell* cells,
                                         int32_t count) {
  return edit(game, editable_arena, [&](const arena::State& state) {
    return add_snake(state, cells_of(cells, count, "cells"));
  });
}

souiller_result souiller_arena_remove_snake(souiller_game* game, int32_t snake) {
  return edit(game, editable_arena,
              [&](const arena::State& state) { return remove_snake(state, snake); });
}

}  // extern "C"
}  // namespace souiller::c_api
