#include "snake/binding.hpp"
#include "souiller/snake/views/drawing.hpp"
#include "souiller/snake/views/picture.hpp"

namespace souiller::python {
namespace {

void bind_snake_drawing(py::module_& module) {
  using snake::EventCells;
  using snake::Segment;
  bind_record(module, "Segment", "One cell of a body, with the sides by which the body leaves it.",
              Segment{}, field("cell", &Segment::cell, "Where it lies."),
              field("towards_head", &Segment::towards_head, "NONE for the head."),
              field("towards_tail", &Segment::towards_tail, "NONE for the tail."));
  bind_record(
      module, "EventCells", "What one tick did to one snake, and where.", EventCells{},
      field("direction", &EventCells::direction, "The way that its head went, or tried to go."),
      field("meal", &EventCells::meal, "Where it ate, or None."),
      field("dropping", &EventCells::dropping, "Where its tail left a dropping, or None."),
      field("portal_in", &EventCells::portal_in, "The end of a portal that it entered, or None."),
      field("portal_out", &EventCells::portal_out, "The end that it came out of, or None."),
      field("crash", &EventCells::crash, "What it hit, or None. It may be off the board."),
      field("vacated", &EventCells::vacated, "The Segments that its tail left."),
      field("remains", &EventCells::remains, "Its body's Segments, if it died."));
  def(module, "segments", &snake::segments, "The body as Segments, head first.", "position"_a);
  def(module, "event_cells", &snake::event_cells,
      "What the tick from before to after did, and where.", "before"_a, "after"_a);
}

/// A notebook shows the repr of a board that is too large to draw.
std::optional<std::string> svg_of(const snake::Position& position) {
  if (position.rules().width * position.rules().height > 256 * 256) return std::nullopt;
  return snake::to_svg(position);
}

void bind_snake_fields(Class<snake::Position>& type) {
  using snake::Position;
  const auto rules = [](const Position& self) {
    return std::const_pointer_cast<snake::Rules>(snake::detail::Access::game(self).rules);
  };
  const auto moves = [](const Position& self) {
    return std::vector<snake::Input>(self.moves().begin(), self.moves().end());
  };
  const auto body = [](const Position& self) {
    return std::vector<Cell>(self.body().begin(), self.body().end());
  };
  type.property("rules", rules, "The game's Rules.")
      .property("status", &Position::status, "Whether the game goes on, or why it ended.")
      .property("moves", moves, "Straight on, left and right, safe or not; none once it is over.")
      .property("events", &Position::events, "What the last tick did.")
      .property("tick", &Position::tick, "The ticks played.")
      .property("score", &Position::score, "The points so far.")
      .property("meals", &Position::meals, "The meals so far.")
      .property("time_left", &Position::time_left,
                "The ticks left for the next meal; 0 without a limit.")
      .property("growth_owed", &Position::growth_owed,
                "The ticks without a meal for which the tail will still stay.")
      .property("droppings_owed", &Position::droppings_owed,
                "The droppings that the tail will leave as soon as it moves.")
      .property("meals_until_dropping", &Position::meals_until_dropping,
                "The meals until one more dropping is owed; 0 if the rules have no droppings.")
      .property("head", &Position::head, "The head's cell.")
      .property("tail", &Position::tail, "The tail's cell.")
      .property("heading", &Position::heading, "Where the snake goes if it is left alone.")
      .property("length", &Position::length, "The snake's cells, counted.")
      .property("food", &Position::food, "The food's cell, or None.")
      .property("body", body, "The snake's cells, head first.");
}

}  // namespace

void bind_snake_position(py::module_& module) {
  using snake::Position;
  bind_enumeration(module, "Input", snake::Input::none,
                   R"(What a player does in one move: UP, RIGHT, DOWN, LEFT or NONE, from 0 up.

The first four are also headings, and NONE goes straight on. Every member is true.)",
                   "souiller._enums.TrueEnumeration");
  bind_enumeration(module, "Status", snake::Status::starved,
                   R"(Whether a game goes on, or why it ended.

From 0 up: PLAYING, WON, HIT_WALL, HIT_SELF, HIT_DROPPING and STARVED.)");
  bind_enumeration(module, "Content", snake::Content::dropping,
                   "What a cell holds. From 0 up: EMPTY, WALL, BODY, HEAD, FOOD and DROPPING.");
  bind_record(module, "Events", "What the last tick did. A finished game keeps those of its last.",
              snake::Events{}, field("ate", &snake::Events::ate, "The snake had a meal."),
              field("dropped", &snake::Events::dropped, "The tail left a dropping."),
              field("ended", &snake::Events::ended, "The game ended."));

  Class<Position> type{module, "Position",
                       "All that a player can see of a game. It never changes."};
  bind_snake_fields(type);
  bind_cell_queries(type, "Whether a cell is on the board and holds no wall, body or dropping.");
  bind_position(module, type, &snake::position_from_text);
  type.method("is_safe", &Position::is_safe,
              "Whether the snake hits nothing on this input. Turning back is going straight on.",
              "input"_a)
      .method(
          "safe_inputs", [](const Position& self) { return inputs_in(self.safe_inputs()); },
          "The directions that are safe.")
      .repr(
          "<{0.__class__.__name__} {0.rules.width}x{0.rules.height} {0.status:s}, tick {0.tick}, "
          "score {0.score}, length {0.length}>")
      .method("_repr_svg_", &svg_of);
  bind_snake_drawing(module);
}

}  // namespace souiller::python
