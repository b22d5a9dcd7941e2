// Battlesnake's requests and exports, as the values that the json module gives.
#include "souiller/arena/formats/battlesnake.hpp"

#include "arena/binding.hpp"

namespace souiller::python {
namespace {

using arena::detail::JsonAccess;
using arena::detail::JsonView;
using Request = Typed<py::object, "dict[str, typing.Any]">;

PyObject* object_at(const void* value) {
  return static_cast<PyObject*>(const_cast<void*>(value));  // NOLINT(*-const-cast): as Python's is.
}

JsonAccess::Kind json_kind_of(const void* pointer) {
  const py::handle value = object_at(pointer);
  if (py::isinstance<py::bool_>(value)) return JsonAccess::Kind::other;
  if (py::isinstance<py::int_>(value)) return JsonAccess::Kind::integer;
  if (py::isinstance<py::dict>(value)) return JsonAccess::Kind::object;
  if (py::isinstance<py::list>(value) || py::isinstance<py::tuple>(value)) {
    return JsonAccess::Kind::array;
  }
  if (py::isinstance<py::str>(value)) return JsonAccess::Kind::string;
  return value.is_none() ? JsonAccess::Kind::null : JsonAccess::Kind::other;
}

/// Its references are borrowed. That is safe, since reading JSON's types runs no Python code.
JsonView json_view_of(py::handle value) {
  static constexpr JsonAccess access{
      &json_kind_of,
      [](const void* number) {
        int overflow = 0;
        const std::int64_t read = PyLong_AsLongLongAndOverflow(object_at(number), &overflow);
        return overflow == 0 ? std::optional{read} : std::nullopt;
      },
      [](const void* text) { return utf8_of(object_at(text)); },
      [](const void* array) {
        return static_cast<std::size_t>(PySequence_Fast_GET_SIZE(object_at(array)));
      },
      [](const void* array, std::size_t index) -> const void* {
        return PySequence_Fast_GET_ITEM(object_at(array), static_cast<py::ssize_t>(index));
      },
      [](const void* object, const char* key) -> const void* {
        return PyDict_GetItemString(object_at(object), key);
      }};
  return {value.ptr(), &access};
}

py::object parse_json(std::string_view text) {
  return py::module_::import("json").attr("loads")(py::str(text));
}

arena::State state_from_request(const Request& request, Seed seed,
                                const arena::Placement& placement, const Rng& rng,
                                bool approximate) {
  const Generator generator = to_generator(rng.value, seed);
  return detail::value_of(
      arena::detail::read_request(json_view_of(request.value), generator, placement, approximate));
}

Typed<py::object, "souiller.arena.Export"> to_export(const arena::Export& game) {
  std::vector<std::vector<arena::Input>> moves;
  for (std::size_t turn = 0; turn < game.moves.size(); ++turn) {
    moves.push_back(inputs_of(game.moves[turn], game.turns[turn]));
  }
  const py::object type = from_package("souiller.arena", "Export");
  return {type(game.turns, game.ids, game.winner, moves, game.names)};
}

auto export_from_text(const Text& text, std::string_view source) {
  py::object line;
  const auto parse = [&](std::string_view from) -> std::optional<JsonView> {
    try {
      check_signals();
      line = parse_json(from);
      return json_view_of(line);
    } catch (const py::error_already_set& error) {
      if (!error.matches(PyExc_ValueError) && !error.matches(PyExc_RecursionError)) throw;
      return std::nullopt;
    }
  };
  return to_export(detail::value_of(arena::detail::read_export(text, source, parse)));
}

auto export_from_frames(const Request& game, const Typed<py::object, "list[typing.Any]">& frames) {
  return to_export(detail::value_of(
      arena::detail::read_frames(json_view_of(game.value), json_view_of(frames.value))));
}

auto export_with_moves(const std::vector<arena::State>& turns,
                       const std::vector<std::vector<std::string>>& ids) {
  arena::Export game{turns, ids, {}, {}, {}};
  arena::detail::add_moves(game);
  return to_export(game);
}

}  // namespace

void bind_arena_battlesnake(py::module_& module) {
  const auto you_in = [](const Request& request) {
    return detail::value_of(arena::detail::find_you(json_view_of(request.value)));
  };
  const auto to_request = [](const arena::Position& position, int you) {
    return Request{parse_json(detail::value_of(arena::detail::request_text(position, you)))};
  };
  def(module, "from_request", &state_from_request,
      R"(The state that Battlesnake's parsed request shows, with the living snakes in its order.

It needs the board's size, food and snakes. Without the other keys, the game is the standard one. A
request with only your snake is a solo game. A ruleset that the arena lacks, or a map whose hazards
change, is an error, unless `approximate` lets the standard one stand in for it. `seed`, `placement`
and `rng` are as for `start`.)",
      "request"_a, "seed"_a = py::none(), "placement"_a = arena::Uniform::name,
      "rng"_a = Pcg32::name, py::kw_only(), "approximate"_a = false);
  def(module, "you_in", you_in, "The number of the snake that a request calls you.", "request"_a);
  def(module, "to_request", to_request,
      R"(The request that the living snake `you` would get. A snake's id is its number.

It refuses rules that a request can't show, such as portals.)",
      "position"_a, "you"_a);
  def(module, "_export_from_text", &export_from_text, "");
  def(module, "_export_with_moves", &export_with_moves, "");
  def(module, "from_frames", &export_from_frames,
      R"(Reads a game that was downloaded from the platform.

`frames` is one list of those of all pages. If `game` has only the size, the rules are standard.)",
      "game"_a, "frames"_a);
}

}  // namespace souiller::python
