#include "common/snake/scene.hpp"

#include <algorithm>
#include <cmath>

namespace common {

namespace {

/// A snake that is out stays in view for so many turns.
constexpr int turns_of_remains = 3;

std::optional<Scene::Snake> snake_of(const arena::Position& before, const Rounds& game,
                                     int number) {
  const arena::Position& after = game.position();
  const arena::Snake now = after.snake(number);
  arena::EventCells events = game.event_cells(before, number);
  if (now.alive()) {
    const bool moved = events.direction != arena::Input::none;
    return Scene::Snake{
        number, segments(after, number), now.heading, Scene::Fate::alive, std::move(events), moved};
  }
  if (events.remains.empty() || after.turn() - *now.eliminated_on_turn >= turns_of_remains)
    return std::nullopt;
  return Scene::Snake{number,
                      std::move(events.remains),
                      events.direction,
                      events.crash ? Scene::Fate::crashed : Scene::Fate::starved,
                      {.crash = events.crash}};
}

}  // namespace

Scene scene_of(const snake::Position& before, const snake::Position& after) {
  const snake::Rules& rules = after.rules();
  Scene scene{rules.width, rules.height, rules.wrap, rules.walls, rules.meals_per_dropping > 0};
  if (const auto food = after.food()) scene.food.push_back({*food, food != before.food()});
  for (const souiller::Cell cell : after.droppings()) {
    scene.droppings.push_back({cell, before.at(cell) != snake::Content::dropping});
  }
  Scene::Fate fate =
      after.status() == snake::Status::starved ? Scene::Fate::starved : Scene::Fate::crashed;
  if (!after.over() || after.status() == snake::Status::won) fate = Scene::Fate::alive;
  scene.death = fate != Scene::Fate::alive;
  snake::EventCells events = event_cells(before, after);
  const bool moved = events.direction != snake::Input::none && !events.crash;
  scene.snakes.push_back({0, segments(after), after.heading(), fate, std::move(events), moved});
  const auto share = [&](const snake::Position& at) {
    return std::min(1.0 * at.time_left() / rules.time_limit, 1.0);
  };
  if (rules.time_limit > 0) scene.meters.push_back({share(before), share(after)});
  return scene;
}

Scene scene_of(const Rounds& before, const Rounds& after) {
  const arena::Position& board = after.position();
  const arena::Position& old = before.position().turn() < board.turn() ? before.position() : board;
  const arena::Rules& rules = board.rules();
  Scene scene{rules.width, rules.height, rules.wrap, rules.walls, true, rules.portals};
  scene.players = after.players();
  scene.death = board.alive_count() < old.alive_count();
  for (const arena::Food food : board.food())
    scene.food.push_back({food.cell, !old.food_kind_at(food.cell)});
  for (const souiller::Cell cell : board.droppings()) {
    scene.droppings.push_back({cell, old.at(cell) != arena::Content::dropping});
  }
  for (int number = 0; number < board.snake_count(); ++number) {
    if (auto shown = snake_of(old, after, number)) scene.snakes.push_back(*std::move(shown));
    const auto share = [number](const arena::Position& at) {
      return at.snake(number).alive() ? 1.0 * at.snake(number).health / arena::max_health : 0;
    };
    if (rules.hunger && number < scene.players) scene.meters.push_back({share(old), share(board)});
  }
  return scene;
}

Scene scene_of(const Tour& before, const Tour& after) {
  Scene scene = scene_of(static_cast<const Rounds&>(before), after);
  scene.gold = after.gold();
  if (const auto& gold = scene.gold)
    std::erase_if(scene.food, [&](const Scene::Item& item) { return item.cell == gold->cell; });
  return scene;
}

std::optional<Sound> Scene::sound() const {
  if (death) return Sound::loss;
  for (const Snake& each : snakes) {
    if (each.number < players && each.events.meal) return Sound::gain;
  }
  for (const Meter& meter : meters) {
    // It warns each time that a twentieth goes.
    if (meter.low() && std::ceil(meter.after * 20) < std::ceil(meter.before * 20))
      return Sound::warning;
  }
  for (const Snake& each : snakes) {
    if (each.number < players && each.events.dropping) return Sound::drop;
  }
  return std::nullopt;
}

}  // namespace common
