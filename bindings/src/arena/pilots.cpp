#include <chrono>

#include "arena/arguments.hpp"
#include "souiller/arena/pilots/pilot.hpp"
#include "souiller/python/history.hpp"

namespace souiller::python {

/// A built-in pilot of the arena, as Python holds it.
struct ArenaPilot {
  ArenaPilot(py::handle given_name, py::handle given_seed)
      : name(to_text(given_name, "the pilot")),
        seed(to_seed(given_seed)),
        choose(arena::pilot_named(name, seed)) {}

  std::string name;
  std::uint64_t seed;
  arena::Pilot choose;
};

template <>
struct Argument<ArenaPilot> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "an arena.Pilot";
};

namespace {

/// `see(position, snake, input)` gets each choice.
template <class See>
arena::State play_and_watch_arena(const arena::State& state, const py::object& pilots,
                                  const py::object& max_turns, const py::object& pilot_seed,
                                  py::handle stop, See see) {
  bool needs_gil = calls_python(state);
  const auto to_choice = [&](py::handle given) -> arena::Pilot {
    if (py::isinstance<py::str>(given)) return ArenaPilot{given, pilot_seed}.choose;
    if (py::isinstance<ArenaPilot>(given)) return given.cast<const ArenaPilot&>().choose;
    if (PyCallable_Check(given.ptr()) == 0) {
      refuse("a pilot", given, "a name or a callable (position, snake)");
    }
    needs_gil = true;
    return [pilot = py::reinterpret_borrow<py::object>(given)](const arena::Position& position,
                                                               int snake) {
      const py::object answer = pilot(LentPosition{position}.object(), snake);
      return answer.is_none() ? arena::Input::none : to_input(answer, "the pilot's answer");
    };
  };
  const auto choices = to_vector(pilots, "pilots", to_choice, {arena::max_snakes});
  const std::int64_t limit =
      max_turns.is_none() ? arena::patience(state.rules()) : to_int64(max_turns, "max_turns");

  LongCall call{needs_gil, 16, stop};
  const auto choose_and_poll = [&](const arena::Position& position, int snake) {
    call.poll();
    const arena::Input input = choices[static_cast<std::size_t>(snake)](position, snake);
    see(position, snake, input);
    return input;
  };
  return arena::play(state, std::vector<arena::Pilot>(choices.size(), choose_and_poll), limit);
}

arena::State play_arena(const arena::State& state, const py::object& pilots,
                        const py::object& max_turns, const py::object& pilot_seed,
                        const py::object& stop) {
  return play_and_watch_arena(state, pilots, max_turns, pilot_seed, stop, [](const auto&...) {});
}

/// For each turn, a byte for each snake.
py::tuple turns_as_bytes(std::span<const arena::Moves> turns, const arena::State& first) {
  const int snakes = first.snake_count();
  py::list all;
  for (arena::Moves moves : turns) {
    all.append(
        py::bytes{reinterpret_cast<const char*>(&moves[0]), static_cast<std::size_t>(snakes)});
  }
  return all;
}

py::tuple inputs_of_pilots(const arena::State& first, const py::object& pilots,
                           const py::object& max_turns, const py::object& pilot_seed) {
  std::vector<arena::Moves> turns;
  const auto note = [&](const arena::Position& position, int snake, arena::Input input) {
    const auto played = static_cast<std::size_t>(position.turn() - first.turn());
    require_room_for_turn(played);
    turns.resize(played + 1);
    turns.back()[snake] = input;
  };
  play_and_watch_arena(first, pilots, max_turns, pilot_seed, {}, note);
  return turns_as_bytes(turns, first);
}

arena::Input search_for(const arena::Position& position, const py::object& snake,
                        const py::object& seconds) {
  using Clock = std::chrono::steady_clock;
  const int number = to_int(snake, "the snake");
  const double allowed = py::hasattr(seconds, "__float__") ? double{py::float_(seconds)} : -1;
  if (!(allowed >= 0)) refuse("seconds", seconds, "a number from 0 up");
  const Clock::time_point began = Clock::now();
  LongCall call{false, 16};
  return arena::search(position, number, [&] {
    call.poll();
    return std::chrono::duration<double>(Clock::now() - began).count() < allowed;
  });
}

}  // namespace

void bind_arena_pilots(py::module_& module) {
  auto type = value_class<ArenaPilot>(module, "Pilot");
  type.def(py::init<const py::object&, const py::object&>(), py::arg("name"), py::arg("seed") = 0)
      .def_readonly("name", &ArenaPilot::name)
      .def(
          "__call__",
          [](const ArenaPilot& pilot, const arena::Position& position, const py::object& snake) {
            return pilot.choose(position, to_int(snake, "the snake"));
          },
          py::arg("position"), py::arg("snake"))
      .def("__repr__", [](const ArenaPilot& pilot) { return "<Pilot " + pilot.name + '>'; });
  pickle_as(
      type,
      [](const ArenaPilot& pilot) -> py::tuple { return py::make_tuple(pilot.name, pilot.seed); },
      [](const py::tuple& saved) {
        return ArenaPilot{py::object(saved[0]), py::object(saved[1])};
      });

  bind_history<arena::State>(module, &to_moves, &turns_as_bytes);
  module.def("_inputs_of_pilots", &inputs_of_pilots);
  module.def("pilot_names", &arena::pilot_names);
  module.def("play", &play_arena, py::arg("state"), py::arg("pilots"),
             py::arg("max_turns") = py::none(), py::arg("pilot_seed") = 0, py::kw_only(),
             py::arg("stop") = py::none());
  module.def("search", &search_for, py::arg("position"), py::arg("snake"), py::arg("seconds"));
}

}  // namespace souiller::python
