// The tiles' module, and their Game. That changes only under the GIL, after its arguments are
// converted, and hands out only copies.
#include "support/parts.hpp"
#include "tiles/binding.hpp"

namespace souiller::python {

/// A State goes on to the constructor's next overload.
struct LayoutOfGame {
  tiles::Layout layout;
};

template <>
struct Argument<LayoutOfGame> : Argument<LayoutOrName> {
  static bool suits(py::handle given) { return !py::isinstance<tiles::State>(given); }
  static LayoutOfGame from(py::handle given, std::string_view what) {
    return {from_python<LayoutOrName>(given, what)};
  }
};

namespace {

using tiles::Game;
using Timedelta = Typed<py::object, "datetime.timedelta">;

Timedelta timedelta_of(std::chrono::milliseconds time) {
  return {py::module_::import("datetime").attr("timedelta")("milliseconds"_a = time.count())};
}

void add_time(Game& game, const Timedelta& time) {
  const py::object unit = timedelta_of(std::chrono::milliseconds{1}).value;
  if (!py::isinstance(time.value, py::type::of(unit)))
    refuse("time", time.value, "a datetime.timedelta");
  game.add_time(std::chrono::milliseconds{
      from_python<std::int64_t>(time.value.attr("__floordiv__")(unit), "time")});
}

void bind_game_turns(Class<Game>& type) {
  type.property(
          "state", [](const Game& self) { return self.state(); }, "The present State.")
      .property("number", &Game::number, "The board number; None if the game began from a state.")
      .property("plain_shuffle", &Game::plain_shuffle,
                "Whether the number is that of a plain shuffle, which is another board.")
      .property("assisted", &Game::assisted,
                "Whether a client has noted that the player had help. It is saved with the game.")
      .property("turns_played", &Game::turns_played, "How many turns undo can take back.")
      .property("turns_undone", &Game::turns_undone, "How many turns redo can play again.")
      .property(
          "elapsed", [](const Game& self) { return timedelta_of(self.elapsed()); },
          "The player's clock, which is saved with the game. Only add_time moves it.")
      .method("state_after", &Game::state_after,
              "The state after so many turns, undone ones included.", "turns"_a)
      .method("move_at", &Game::move_at,
              "The move of a turn, counted from 0; None for a reshuffle.", "turn"_a)
      .method("play", &Game::play,
              "Plays a move, which takes the place of the turns that were undone.", "move"_a)
      .method("reshuffle", &Game::reshuffle,
              "Deals the faces on the board again so that the game can be won, as a turn.")
      .method("undo", &Game::undo, "Takes back a turn. False if there is none.")
      .method("redo", &Game::redo, "Plays an undone turn again. False if there is none.")
      .method("add_time", &add_time, "Moves the clock on by a timedelta; never back.", "time"_a)
      .method("mark_assisted", &Game::mark_assisted,
              "Notes that the player has had help. Undoing does not take it back.")
      .method("restarted", &Game::restarted, "A new game on the same board.");
}

/// Adds a method of Python's `Recording`. A class that is bound from C++ can't have it as a base.
template <class Result, class... Parameters>
void forward_method(Class<Game>& type, const char* name, const char* doc, const auto&... keywords) {
  const auto call = [name](const Raw<Game>& self, const Raw<Parameters>&... given) {
    static_cast<void>(self.get());
    const py::object method = from_package("souiller._animation", "Recording").attr(name);
    return Result{method(self.object, given.object...)};
  };
  type.method(name, call, doc, keywords...);
}

void bind_game_as_recording(Class<Game>& type) {
  type.type().attr("_milliseconds") = 400;
  forward_method<py::int_>(type, "__len__",
                           "The number of states, which is one more than the turns played.");
  forward_method<Typed<py::object, "typing.Any">, py::object>(
      type, "__getitem__", "A State, or for a slice a list.", "index"_a);
  forward_method<py::typing::Iterator<tiles::State>>(type, "__iter__",
                                                     "Each state, from the first to the last.");
  forward_method<py::none, Path, std::optional<int>>(
      type, "save_gif", "Writes an animation, with so many milliseconds for each turn.", "path"_a,
      "milliseconds"_a = py::none());
  forward_method<py::object>(type, "_repr_html_", "");
}

void bind_tile_game(py::module_& module, Class<Game>& type) {
  const auto deal = [](const LayoutOfGame& given, std::int64_t number, bool solvable) {
    return Game{given.layout, number, solvable};
  };
  const auto text_of = [](const Game& self) { return tiles::to_text(self); };
  type.constructor(deal, "From `deal(layout, number, solvable)`.", "layout"_a, "number"_a = 0,
                   "solvable"_a = true)
      .constructor([](const tiles::State& start) { return Game{start}; }, "From any state.",
                   "start"_a)
      .method("to_text", text_of, "The saved game, which C++ and solitile read too.")
      .repr("<Game {0.state.layout.name!r} {0.state.status:s}, turn {0.turns_played}>")
      .comparable()
      .pickled(text_of, [](const Text& text) { return tiles::game_from_text(text); });
  bind_from_text(module, type, "read_game", &tiles::game_from_text);
  draw_as(type, [](const Game& game) { return game.state(); });
  bind_game_turns(type);
  bind_game_as_recording(type);
}

}  // namespace

void bind_tiles(py::module_ module) {
  bind_tiles_layout(module);
  GameClasses<tiles::Task> classes{module};
  Class<Game> game{
      module, "Game",
      R"(A start and every turn since, to undo, redo and save. A turn is a move or a reshuffle.

It is a sequence of its states. It changes in place, so it has no hash.)"};
  bind_tiles_state(module, classes);
  bind_tiles_arrays(module, classes.states);
  bind_tile_game(module, game);
  bind_tiles_solver(module);
}

}  // namespace souiller::python
