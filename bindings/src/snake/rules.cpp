// Rules and levels.
#include "snake/binding.hpp"

namespace souiller::python {
namespace {

using snake::Level;
using snake::Rules;

void bind_snake_rules_class(py::module_& module) {
  using Start = Typed<py::object,
                      "typing.Literal['centre', 'corner', 'random'] | "
                      "collections.abc.Sequence[typing.SupportsIndex]">;
  const auto start = [](const Rules& rules) {
    const auto* const cell = std::get_if<Cell>(&rules.start);
    return Typed<py::object, "typing.Literal['centre', 'corner', 'random'] | tuple[int, int]">{
        cell != nullptr ? py::cast(*cell)
                        : py::cast(to_string(std::get<snake::Start>(rules.start)))};
  };
  const auto set_start = [](Rules& rules, const Start& given) {
    if (py::isinstance<py::str>(given.value)) {
      rules.start = snake::detail::start_named(utf8_of(given.value));
    } else {
      rules.start = from_python<Cell>(given.value, "start");
    }
  };
  const auto set_walls = [](Rules& rules, const Cells& walls) {
    rules.walls = cells_on(rules, walls);
  };
  // A position shares its rules with Python, which then needs to keep no more than them alive.
  Class<Rules, std::shared_ptr<Rules>> type{
      module, "Rules",
      R"(Everything that stays the same through a game. Each keyword is also a property.

The defaults are the classic game, with one point a meal.)"};
  bind_settings<2>(
      type, Rules{.width = 0, .height = 0}, &snake::normalised,
      field("width", &Rules::width, "From 2 to 4096."),
      field("height", &Rules::height, "From 2 to 4096."),
      field("wrap", &Rules::wrap, "Whether each edge leads to the opposite one."),
      field("walls", &Rules::walls, set_walls, "The walls' cells, in reading order."),
      field("start", start, set_start,
            "Where the snake starts: 'centre', 'corner', 'random' or a cell."),
      field("start_length", &Rules::start_length,
            "The snake starts as one cell, and grows to this length."),
      field("points_per_meal", &Rules::points_per_meal, "What a meal adds to the score."),
      field("meals_per_dropping", &Rules::meals_per_dropping,
            "After so many meals, the tail leaves a dropping. 0: never."),
      field("time_limit", &Rules::time_limit,
            "The ticks that the snake has for each meal. 0: no limit."));
}

void bind_level(py::module_& module) {
  auto type = bind_record(module, "Level", "A maze. Its texts are safe to print.", Level{},
                          field("name", &Level::name, "The file's own, or else the file's name."),
                          field("author", &Level::author, "Empty if the file names none."),
                          field("date", &Level::date, "As the file writes it."),
                          field("comment", &Level::comment, "The author's own words."),
                          field("width", &Level::width, "Without the border ring."),
                          field("height", &Level::height, "Without the border ring."),
                          field("walls", &Level::walls, "The walls' cells, in reading order."),
                          field("start", &Level::start, "Where the snake starts."));
  bind_from_text(module, type, "read_level", &snake::level_from_text,
                 "A level in nSnake's format.");
  def(module, "mazes", &snake::mazes, "The built-in levels.");
  def(module, "maze", &snake::maze, "The built-in level of this name.", "name"_a);
}

}  // namespace

void bind_snake_rules(py::module_& module) {
  bind_snake_rules_class(module);
  bind_level(module);
  def(module, "souiller_rules", &snake::souiller_rules,
      R"(Souiller: 39 x 19, a corner start and droppings.

The `skill`, 1, 2 or 3, gives a dropping for every 3, 2 or 1 meals, and if `timed`, 87, 65 or 52
ticks for each meal.)",
      "skill"_a = 1, "timed"_a = true);
  def(module, "classic_rules", &snake::classic_rules,
      "The classic game, as VaNiX plays it: ten points a meal.", "width"_a = Rules{}.width,
      "height"_a = Rules{}.height);
  const auto on_level = [](const Rules& rules, const LevelOrName& level) {
    return snake::normalised(snake::on_level(rules, level));
  };
  def(module, "on_level", on_level,
      "These rules with the size, walls and start of a Level, or of the maze of that name.",
      "rules"_a, "level"_a);
}

}  // namespace souiller::python
