// The histories of souiller.h, and what a renderer reads from them.
#include <algorithm>

#include "c_api/cells.hpp"
#include "souiller/tiles/formats/save.hpp"

namespace souiller::c_api {
namespace {

using engine::History;

constexpr const char* any_history = "a history";

/// Undoes turns, or redoes them.
souiller_result rewind(souiller_game* game, std::int64_t turns, bool back) noexcept {
  return guarded([&] {
    detail::require_range("turns", turns, 0);
    const auto up_to = [&](std::size_t most) {
      return static_cast<std::size_t>(std::min(turns, static_cast<std::int64_t>(most)));
    };
    with_held(
        game, "a history that can change",
        [&]<class G>(History<G>& history) {
          const std::size_t now = history.turns_played();
          history.go_to(back ? now - up_to(now) : now + up_to(history.turns_undone()));
        },
        [&](Session auto& session) {
          back ? void(session.undo(up_to(session.ticks_played()))) : session.skip(turns);
        },
        [&](tiles::Game& board) {
          for (std::int64_t left = turns; left > 0 && (back ? board.undo() : board.redo());) --left;
        });
  });
}

snake::EventCells cells_between(const snake::State& before, snake::Input /*input*/,
                                const snake::State& after, int number) {
  require_only_snake(number);
  return event_cells(before, after);
}

snake::EventCells cells_between(const arena::State& before, const arena::Moves& moves,
                                const arena::State& after, int number) {
  return event_cells(before, moves, after, number);
}

snake::EventCells event_cells_of(const souiller_game* game, std::int64_t turn, int number) {
  const Peer* const peer = std::get_if<Peer>(&required(game, "game").held);
  if (peer != nullptr && turn == -1)
    return event_cells(peer->previous(), peer->last_move(), peer->state(), number);
  return with_history<snake::EventCells>(
      game, "a history of snakes", [&]<class G>(const History<G>& history) {
        if (turn == -1 && history.turns_played() == 0)
          return cells_between(history.state(), {}, history.state(), number);
        detail::require_range("the turn", turn, -1, std::ssize(history.moves()) - 1);
        const std::size_t at =
            turn == -1 ? history.turns_played() - 1 : static_cast<std::size_t>(turn);
        return cells_between(history.state_after(at), history.moves()[at],
                             history.state_after(at + 1), number);
      });
}

souiller_segment segment_to_c(const snake::Segment& segment) {
  return {to_c(segment.cell), static_cast<int32_t>(segment.towards_head),
          static_cast<int32_t>(segment.towards_tail)};
}

}  // namespace

extern "C" {

souiller_result souiller_start_history(souiller_game* game) {
  return guarded([&] {
    if (is_lent(required(game, "game"))) fail_wrong_kind(*game, "a whole state");
    with_held(game, "a game", [&]<class T>(T& held) {
      if constexpr (engine::Game<T>) game->held = History<T>{held};
    });
  });
}

souiller_result souiller_undo(souiller_game* game, int64_t turns) {
  return rewind(game, turns, true);
}

souiller_result souiller_redo(souiller_game* game, int64_t turns) {
  return rewind(game, turns, false);
}

souiller_result souiller_state_after(const souiller_game* game, int64_t turns,
                                     souiller_game** copy) {
  return create(copy, "copy", [&] {
    const auto state_after = [&](const auto& history) {
      const auto most = history.turns_played() + history.turns_undone();
      detail::require_range("turns", turns, 0, static_cast<std::int64_t>(most));
      return history.state_after(static_cast<decltype(most)>(turns));
    };
    return with_history<Held>(
        game, any_history, [&]<class G>(const History<G>& history) { return state_after(history); },
        [&](const tiles::Game& board) { return tiles::Game{state_after(board)}; });
  });
}

souiller_result souiller_replay_text(const souiller_game* game, char* text, size_t capacity,
                                     size_t* count) {
  return guarded([&] {
    const auto file = with_history<std::string>(
        game, any_history,
        []<class G>(const History<G>& history) { return engine::replay_text(history); },
        [](const tiles::Game& board) { return to_text(board); });
    give_text(file, text, capacity, count);
  });
}

souiller_result souiller_segments(const souiller_game* game, int32_t snake,
                                  souiller_segment* segments, size_t capacity, size_t* count) {
  return guarded([&] {
    const auto body = with_state<std::vector<snake::Segment>>(
        game, "a snake or an arena",
        [&](const snake::Position& position) {
          require_only_snake(snake);
          return snake::segments(position);
        },
        [&](const arena::Position& position) { return arena::segments(position, snake); });
    give_items(body, segments, capacity, count, segment_to_c);
  });
}

souiller_result souiller_get_event_cells(const souiller_game* game, int64_t turn, int32_t snake,
                                         souiller_event_cells* cells) {
  return guarded([&] {
    const snake::EventCells found = event_cells_of(game, turn, snake);
    write_struct({.size = 0,
                  .direction = static_cast<int32_t>(found.direction),
                  .meal = or_nowhere(found.meal),
                  .dropping = or_nowhere(found.dropping),
                  .portal_in = or_nowhere(found.portal_in),
                  .portal_out = or_nowhere(found.portal_out),
                  .crash = or_nowhere(found.crash)},
                 cells, "cells");
  });
}

souiller_result souiller_vacated(const souiller_game* game, int64_t turn, int32_t snake,
                                 souiller_segment* segments, size_t capacity, size_t* count) {
  return guarded([&] {
    give_items(event_cells_of(game, turn, snake).vacated, segments, capacity, count, segment_to_c);
  });
}

souiller_result souiller_remains(const souiller_game* game, int64_t turn, int32_t snake,
                                 souiller_segment* segments, size_t capacity, size_t* count) {
  return guarded([&] {
    give_items(event_cells_of(game, turn, snake).remains, segments, capacity, count, segment_to_c);
  });
}

}  // extern "C"
}  // namespace souiller::c_api
