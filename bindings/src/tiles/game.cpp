// A Game changes only under the GIL, after its arguments are converted, and hands out only copies.
#include "souiller/tiles/rules/game.hpp"

#include "souiller/tiles/formats/save.hpp"
#include "support/bind.hpp"
#include "tiles/arguments.hpp"

namespace souiller::python {
namespace {

using tiles::Game;

Game new_game(const py::object& layout, const py::object& number, const py::object& solvable) {
  return {to_layout(layout), to_int64(number, "the board number"), to_bool(solvable, "solvable")};
}

py::object timedelta_of(std::chrono::milliseconds time) {
  return py::module_::import("datetime").attr("timedelta")(py::arg("milliseconds") = time.count());
}

void add_time(Game& game, const py::object& time) {
  const py::object unit = timedelta_of(std::chrono::milliseconds{1});
  if (!py::isinstance(time, py::type::of(unit))) refuse("the time", time, "a datetime.timedelta");
  game.add_time(std::chrono::milliseconds{to_int64(time.attr("__floordiv__")(unit), "the time")});
}

void bind_game_history(py::class_<Game>& game) {
  game.def_property_readonly("state", [](const Game& self) { return self.state(); })
      .def_property_readonly("number", &Game::number)
      .def_property_readonly("plain_shuffle", &Game::plain_shuffle)
      .def_property_readonly("assisted", &Game::assisted)
      .def_property_readonly("turns_played", &Game::turns_played)
      .def_property_readonly("turns_undone", &Game::turns_undone)
      .def_property_readonly("elapsed",
                             [](const Game& self) { return timedelta_of(self.elapsed()); })
      .def(
          "state_after",
          [](const Game& self, const py::object& turns) {
            return self.state_after(to_int(turns, "the number of turns"));
          },
          py::arg("turns"))
      .def(
          "move_at",
          [](const Game& self, const py::object& turn) {
            return self.move_at(to_int(turn, "the turn"));
          },
          py::arg("turn"));
}

void bind_game_turns(py::class_<Game>& game) {
  game.def(
          "play", [](Game& self, const py::object& move) { self.play(to_move(move)); },
          py::arg("move"))
      .def("reshuffle", &Game::reshuffle)
      .def("undo", &Game::undo)
      .def("redo", &Game::redo)
      .def("add_time", &add_time, py::arg("time"))
      .def("mark_assisted", &Game::mark_assisted)
      .def("restarted", &Game::restarted);
}

}  // namespace

void bind_tiles_game(py::module_& module) {
  const auto text_of = [](const Game& self) { return py::str(tiles::to_text(self)); };
  auto game = guarded_class<Game>(module, "Game");
  game.def(py::init<const tiles::State&>(), py::arg("start"))
      .def(py::init(&new_game), py::arg("layout"), py::arg("number") = 0,
           py::arg("solvable") = true)
      .def("to_text", text_of)
      .def(
          "__eq__", [](const Game& a, const Game& b) { return a == b; },
          py::arg("other").noconvert(), py::is_operator())
      .def("__repr__", [](const Game& self) {
        const tiles::State& now = self.state();
        return py::str("<Game {!r} {}, turn {}, {} tiles left>")
            .format(now.layout().name(), to_string(now.status()), self.turns_played(),
                    now.tiles_left());
      });
  pickle_as(game, text_of,
            [](const py::str& text) { return tiles::game_from_text(to_text(text, "the text")); });
  read_from_text(game, &tiles::game_from_text);
  bind_game_history(game);
  bind_game_turns(game);
}

}  // namespace souiller::python
