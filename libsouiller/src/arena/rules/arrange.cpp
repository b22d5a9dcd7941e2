#include "arena/rules/arrange.hpp"

#include <algorithm>
#include <utility>

#include "arena/rules/pieces.hpp"
#include "souiller/arena/rules/edit.hpp"

namespace souiller::arena {

Rules detail::with_snakes(Rules rules, std::size_t count) {
  require_range("the number of snakes", static_cast<std::int64_t>(count), 0, max_snakes);
  rules.snakes = std::max(static_cast<int>(count), 1);
  if (std::ssize(rules.starts) != rules.snakes) rules.starts.clear();
  if (std::ssize(rules.headings) != rules.snakes) rules.headings.clear();
  return normalised(std::move(rules));
}

void detail::lay_scenery(Position& position, const Scene& scene) {
  Game& game = Access::game(position);
  const Grid& grid = game.map->grid;
  require_range("the turn", scene.turn, 0, max_turn);
  game.turn = scene.turn;
  for (const Cell cell : scene.droppings) {
    Square& square = game.board.squares()[index_on_board(grid, cell, "the dropping")];
    if (square != Square::empty && square != Square::dropping) {
      fail("the dropping at " + to_string(cell) + " is " + on_what(square));
    }
    if (square == Square::empty) --game.room;
    square = Square::dropping;
  }
  const int last_kind = static_cast<int>(game.map->rules.food_kinds.size()) - 1;
  for (const auto& [cell, kind] : scene.food) {
    require_range("the kind of food", kind, 0, last_kind);
    const Index index = index_on_board(grid, cell, "the food");
    const Square square = occupant(game.board.squares()[index]);
    if (square != Square::empty && !is_body(square) && !is_head(square)) {
      fail("the food at " + to_string(cell) + " is " + on_what(square));
    }
    add_food(game, index, kind);
  }
  put_hazards(position, scene.hazards);
}

Position detail::arrange_on(std::shared_ptr<const Map> map, const Scene& scene,
                            const std::vector<std::string>& names) {
  Position position = Access::position(Game{std::move(map), static_cast<int>(scene.snakes.size())});
  for (unsigned snake = 0; snake < scene.snakes.size(); ++snake) {
    const std::string name = names.empty() ? name_of_snake(snake) : names[snake];
    const auto& [body, health] = scene.snakes[snake];
    lay_body(Access::game(position), snake, body, name);
    require_range("the health of " + name, health, 1, max_health);
    put_health(position, static_cast<int>(snake), health);
  }
  lay_scenery(position, scene);
  return position;
}

Position arrange(const Rules& rules, const Scene& scene) {
  return detail::arrange_on(
      std::make_shared<const detail::Map>(detail::with_snakes(rules, scene.snakes.size())), scene);
}

std::optional<Error> check_arrange(const Rules& rules, const Scene& scene) {
  return detail::error_of([&] { static_cast<void>(arrange(rules, scene)); });
}

}  // namespace souiller::arena
