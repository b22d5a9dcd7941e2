#include "souiller/arena/pilots/pilot.hpp"

#include <algorithm>
#include <climits>

#include "arena/pilots/search.hpp"
#include "arena/rules/pieces.hpp"
#include "souiller/detail/names.hpp"
#include "souiller/detail/streams.hpp"

namespace souiller::arena {
namespace {

using detail::DirectionOrder;

/// The positions that `territory` looks at for a move, on 11 x 11 or less. A larger board gets
/// fewer.
constexpr int territory_budget = 400;

/// The four directions in a random order. It is drawn anew from what the pilot sees, so a pilot
/// needs no memory, and one seed plays each game differently.
DirectionOrder shuffled_directions(const Position& position, int number, std::uint64_t seed) {
  Checksum mixed;
  mixed.add(seed);
  mixed.add(position.turn());
  mixed.add(position.snake(number).head);
  Pcg32 rng = generator_for(detail::Stream::arena_pilot, mixed.value());
  DirectionOrder order = directions;
  shuffle(order, rng);
  return order;
}

Input first_safe(const Position& position, int number, const DirectionOrder& order) {
  const unsigned safe = position.safe_inputs(number);
  for (const Input way : order) {
    if ((safe >> static_cast<unsigned>(way) & 1U) != 0) return way;
  }
  return position.snake(number).heading;
}

Input towards_food(const Position& position, int number, const DirectionOrder& order) {
  const std::vector<Food> food = position.food();
  const auto distance_after = [&](Input way) {
    const std::optional<Cell> next = position.neighbour(position.snake(number).head, way);
    int least = INT_MAX;
    for (std::size_t at = 0; next && at < food.size(); ++at) {
      least = std::min(
          least, moves_between(detail::Access::game(position).map->grid, *next, food[at].cell));
    }
    return least;
  };
  DirectionOrder nearest_first = order;
  std::stable_sort(nearest_first.begin(), nearest_first.end(),
                   [&](Input a, Input b) { return distance_after(a) < distance_after(b); });
  return first_safe(position, number, nearest_first);
}

Input by_territory(const Position& position, int number, const DirectionOrder& order) {
  const int nodes =
      territory_budget * 121 / std::max(position.rules().width * position.rules().height, 121);
  return detail::analyse_in_order(position, number, order, {.nodes = nodes, .best_only = true})
      .move;
}

}  // namespace

std::vector<std::string_view> pilot_names() { return {"random", "greedy", "territory"}; }

Pilot pilot_named(std::string_view name, std::uint64_t seed) {
  constexpr std::array choosers{first_safe, towards_food, by_territory};
  const auto choose = choosers[detail::index_of_name("pilot", name, pilot_names())];
  return [choose, seed](const Position& position, int number) {
    return choose(position, number, shuffled_directions(position, number, seed));
  };
}

std::optional<Error> check_pilot_named(std::string_view name) {
  return detail::error_of([&] { static_cast<void>(pilot_named(name)); });
}

State play(State state, const std::vector<Pilot>& pilots, std::optional<std::int64_t> max_turns) {
  if (std::ssize(pilots) != state.snake_count()) {
    throw Error("there are " + std::to_string(pilots.size()) + " pilots for " +
                std::to_string(state.snake_count()) + " snakes; give one for each");
  }
  const std::int64_t allowance = max_turns.value_or(patience(state.rules()));
  detail::require_range("max_turns", allowance, 0);
  for (std::int64_t played = 0; played < allowance && !state.over(); ++played) {
    Moves moves;
    for (const unsigned number : detail::Access::game(state).living()) {
      moves[number] = pilots[number](state, static_cast<int>(number));
    }
    advance(state, moves);
  }
  return state;
}

}  // namespace souiller::arena
