#include "common/snake/scene.hpp"

#include <algorithm>

namespace common {

namespace {

/// A snake that is out stays in view for so many turns.
constexpr int turns_of_remains = 3;

std::optional<Scene::Snake> snake_of_match(const arena::Position& before, const Match& match,
                                           int number) {
  const arena::Position& after = match.board();
  const arena::Snake now = after.snake(number);
  arena::EventCells events = match.event_cells(before, number);
  if (now.alive()) {
    const bool moved = events.way != arena::Input::none;
    return Scene::Snake{
        number, segments(after, number), now.heading, Scene::Fate::alive, std::move(events), moved};
  }
  if (events.remains.empty() || after.turn() - *now.eliminated_on_turn >= turns_of_remains)
    return std::nullopt;
  return Scene::Snake{number,
                      std::move(events.remains),
                      events.way,
                      events.crash ? Scene::Fate::crashed : Scene::Fate::starved,
                      {.crash = events.crash}};
}

}  // namespace

Scene scene_of(const snake::Position& before, const snake::Position& after) {
  const snake::Rules& rules = after.rules();
  Scene scene{rules.width, rules.height, rules.wrap, rules.walls, rules.meals_per_dropping > 0};
  scene.score = after.score();
  if (const auto food = after.food()) scene.food.push_back({*food, food != before.food()});
  for (const souiller::Cell cell : after.droppings()) {
    scene.droppings.push_back({cell, before.at(cell) != snake::Content::dropping});
  }
  Scene::Fate fate =
      after.status() == snake::Status::starved ? Scene::Fate::starved : Scene::Fate::crashed;
  if (!after.over() || after.status() == snake::Status::won) fate = Scene::Fate::alive;
  snake::EventCells events = event_cells(before, after);
  const bool moved = events.way != snake::Input::none && !events.crash;
  scene.snakes.push_back({0, segments(after), after.heading(), fate, std::move(events), moved});
  const auto share = [&](const snake::Position& at) {
    return std::min(1.0 * at.time_left() / rules.time_limit, 1.0);
  };
  if (rules.time_limit > 0) scene.meters.push_back({share(before), share(after)});
  return scene;
}

Scene scene_of(const Match& before, const Match& after) {
  const arena::Position& board = after.board();
  const arena::Position& old = before.round() == after.round() ? before.board() : board;
  const arena::Rules& rules = board.rules();
  Scene scene{rules.width, rules.height, rules.wrap, rules.walls, true};
  for (const arena::Food food : board.food())
    scene.food.push_back({food.cell, !old.food_kind_at(food.cell)});
  for (const souiller::Cell cell : board.droppings()) {
    scene.droppings.push_back({cell, old.at(cell) != arena::Content::dropping});
  }
  for (int number = 0; number < board.snake_count(); ++number) {
    if (auto shown = snake_of_match(old, after, number)) scene.snakes.push_back(*std::move(shown));
    const auto share = [number](const arena::Position& at) {
      return at.snake(number).alive() ? 1.0 * at.snake(number).health / arena::max_health : 0;
    };
    if (number < after.rules().players) scene.meters.push_back({share(old), share(board)});
    scene.standings.push_back({after.name_of(number),
                               after.wins()[static_cast<std::size_t>(number)],
                               board.snake(number).alive()});
  }
  return scene;
}

std::optional<Sound> sound_of(const snake::Position& /*before*/, const snake::Position& after) {
  if (after.over()) return after.status() == snake::Status::won ? Sound::victory : Sound::loss;
  if (after.events().ate) return Sound::gain;
  return after.events().dropped ? std::optional{Sound::drop} : std::nullopt;
}

std::optional<Sound> sound_of(const Match& before, const Match& after) {
  if (before.phase() != Match::Phase::playing) {
    return before.phase() != after.phase() ? std::optional{Sound::tick} : std::nullopt;
  }
  const int players = after.rules().players;
  if (after.phase() == Match::Phase::result && after.round_winner().value_or(players) < players)
    return Sound::victory;
  if (after.board().alive_count() < before.board().alive_count()) return Sound::loss;
  for (int player = 0; player < players; ++player) {
    const arena::Events events = after.board().snake(player).events;
    if (events.ate || events.dropped) return events.ate ? Sound::gain : Sound::drop;
  }
  return std::nullopt;
}

}  // namespace common
