// A position and its snakes, as Python sees them.
#include <memory>

#include "arena/binding.hpp"
#include "souiller/arena/views/picture.hpp"

namespace souiller::python {
namespace {

/// Python's `arena.Snake`. It reads its position only when it is asked.
struct SnakeView {
  std::shared_ptr<const arena::Position> position;
  int number;

  [[nodiscard]] arena::Snake shown() const { return position->snake(number); }
  [[nodiscard]] std::vector<Cell> body() const { return position->body(number); }

  friend bool operator==(const SnakeView& a, const SnakeView& b) {
    return a.shown() == b.shown() && a.body() == b.body();
  }
};

void bind_arena_events(py::module_& module) {
  using arena::Events;
  const auto ate = [](const Events& events) { return index_or_none(events.ate); };
  const auto set_ate = [](Events& events, std::optional<int> kind) { events.ate = kind; };
  bind_settings<0>(
      Class<Events>{module, "Events", "What the last turn did to a snake."}, Events{},
      std::identity{},
      field("ate", ate, set_ate,
            "The kind of food that it ate, or None. It is true after any meal, even as kind 0."),
      field("hurt", &Events::hurt, "A hazard acted on its health."),
      field("teleported", &Events::teleported, "Its head went through a portal."),
      field("dropped", &Events::dropped, "Its tail left a dropping."),
      field("eliminated", &Events::eliminated, "It was eliminated."));
}

void bind_arena_snake(py::module_& module) {
  using Shown = arena::Snake;
  Class<SnakeView> type{module, "Snake", "One snake of a position."};
  const auto show = [&](const char* name, auto member, const char* doc) {
    type.property(
        name, [member](const SnakeView& self) { return std::invoke(member, self.shown()); }, doc);
  };
  const auto while_alive = [](Cell Shown::*cell) {
    return [cell](const Shown& shown) {
      return shown.alive() ? std::optional{shown.*cell} : std::nullopt;
    };
  };
  show("alive", &Shown::alive, "Whether it is still in the game.");
  show("status", &Shown::status, "Whether it lives, or what eliminated it.");
  show("health", &Shown::health, "Up to 100. It stays as it was when the snake was eliminated.");
  show("length", &Shown::length, "Cells that the tail repeats count each time.");
  show("points", &Shown::points, "Of all the food that it has eaten.");
  show("head", while_alive(&Shown::head), "The head's cell; None once it is eliminated.");
  show("tail", while_alive(&Shown::tail), "The tail's cell; None once it is eliminated.");
  show("heading", &Shown::heading, "Its last move; its start heading while it has no neck.");
  show("meals_towards_dropping", &Shown::meals_towards_dropping,
       "The meals since the last dropping became owed.");
  show("droppings_owed", &Shown::droppings_owed,
       "The tail leaves one in each cell that it next vacates.");
  show(
      "eliminated_by", [](const Shown& shown) { return index_or_none(shown.eliminated_by); },
      "The number of the snake that it hit, or None.");
  show("eliminated_on_turn", &Shown::eliminated_on_turn, "None while it lives.");
  show("events", &Shown::events, "What the last turn did to it.");

  using Saved = std::tuple<arena::Position, int>;
  const auto save = [](const SnakeView& self) { return Saved{*self.position, self.number}; };
  const auto load = [](const Saved& saved) {
    return SnakeView{std::make_shared<arena::Position>(std::get<0>(saved)), std::get<1>(saved)};
  };
  type.property("body", &SnakeView::body,
                "Its cells, head first, with the tail's repeats. Empty once it is eliminated.")
      .repr("<Snake {0.status:s}, length {0.length}, health {0.health}>")
      .immutable([](const SnakeView& self) { return py::hash(py::tuple(py::cast(self.body()))); })
      .pickled(save, load);
}

std::vector<SnakeView> snakes_of(const arena::Position& position) {
  const auto shared = std::make_shared<const arena::Position>(position);
  std::vector<SnakeView> snakes;
  snakes.reserve(arena::max_snakes);
  for (int number = 0; number < position.snake_count(); ++number)
    snakes.push_back({shared, number});
  return snakes;
}

std::vector<Cell> food_cells_of(const arena::Position& position) {
  std::vector<Cell> cells;
  for (const arena::Food food : position.food()) cells.push_back(food.cell);
  return cells;
}

}  // namespace

void bind_arena_position(py::module_& module) {
  using Board = arena::Position;
  bind_enumeration(module, "Status", arena::Status::removed,
                   R"(Whether a snake lives, or what eliminated it.

From 0 up: ALIVE, OUT_OF_HEALTH, HAZARD, HIT_WALL, HIT_SELF, HIT_SNAKE, HEAD_ON, HIT_DROPPING and
REMOVED.)");
  bind_enumeration(module, "Content", arena::Content::portal,
                   R"(What a cell holds. A hazard may lie under any of these.

From 0 up: EMPTY, WALL, BODY, HEAD, FOOD, DROPPING and PORTAL.)");
  bind_arena_events(module);
  bind_arena_snake(module);

  const auto winner = [](const Board& self) { return index_or_none(self.winner()); };
  const auto snake_at = [](const Board& self, Cell cell) {
    return index_or_none(self.snake_at(cell));
  };
  const auto food_kind_at = [](const Board& self, Cell cell) {
    return index_or_none(self.food_kind_at(cell));
  };
  const auto safe_inputs = [](const Board& self, int snake) {
    return inputs_in(self.safe_inputs(snake));
  };
  Class<Board> type{module, "Position",
                    "All that the players can see of a game. It never changes."};
  bind_cell_queries(type, "Whether food may spawn there: empty, and beside no head.");
  bind_position(module, type, &arena::position_from_text);
  type.property(
          "rules", [](const Board& self) { return self.rules(); }, "The game's Rules.")
      .property("turn", &Board::turn, "The turns played.")
      .property("winner", winner, "The longest living snake's number at the end; otherwise None.")
      .property("snakes", &snakes_of, "Every Snake, dead or alive. Its number is its place here.")
      .property("alive_count", &Board::alive_count, "The living snakes, counted.")
      .property("food", &food_cells_of,
                "The food's cells, in reading order. A stacked one is repeated.")
      .property("hazards", &Board::hazards, "The hazards' cells, in the same way.")
      .method("snake_at", snake_at, "The number of the snake on a cell, or None.", "cell"_a)
      .method("food_kind_at", food_kind_at, "The kind of the food on a cell, or None.", "cell"_a)
      .method("hazards_at", &Board::hazards_at, "How many hazards lie on a cell.", "cell"_a)
      .method("safe_inputs", safe_inputs,
              "The directions that the snake survives, unless a rival's new head meets it.",
              "snake"_a)
      .method("is_safe", &Board::is_safe,
              "Whether this is one of the snake's `safe_inputs`. NONE is straight on.", "snake"_a,
              "input"_a)
      .method("_repr_svg_", &arena::to_svg)
      .repr(
          "<{0.__class__.__name__} {0.rules.width}x{0.rules.height}, turn {0.turn}, "
          "{0.alive_count} alive>");
}

}  // namespace souiller::python
