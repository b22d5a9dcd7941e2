// Battlesnake's requests and exports, as the values that the json module gives.
#include "souiller/arena/formats/battlesnake.hpp"

#include "arena/arguments.hpp"

namespace souiller::python {
namespace {

using arena::detail::JsonAccess;
using arena::detail::JsonView;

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
      [](const void* text) { return to_text(object_at(text), "a string"); },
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

arena::State state_from_request(const py::object& request, const py::object& seed,
                                const py::object& placement, const py::object& rng,
                                const py::object& approximate) {
  const Generator generator = to_generator(rng, seed);
  const bool is_approximate = to_bool(approximate, "approximate");
  return detail::value_of(arena::detail::read_request(
      json_view_of(request), generator, to_placement<arena::Placement>(placement), is_approximate));
}

py::tuple export_from_text(const py::bytes& text, const py::object& source) {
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
  const arena::Export game = detail::value_of(
      arena::detail::read_export(std::string_view{text}, to_text(source, "the source"), parse));
  return py::make_tuple(game.turns, game.ids, game.winner);
}

}  // namespace

void bind_arena_battlesnake(py::module_& module) {
  module.def("from_request", &state_from_request, py::arg("request"), py::arg("seed") = py::none(),
             py::arg("placement") = arena::Uniform::name, py::arg("rng") = Pcg32::name,
             py::kw_only(), py::arg("approximate") = false);
  module.def(
      "you_in",
      [](const py::object& request) {
        return detail::value_of(arena::detail::find_you(json_view_of(request)));
      },
      py::arg("request"));
  module.def(
      "to_request",
      [](const arena::Position& position, const py::object& you) {
        return parse_json(
            detail::value_of(arena::detail::request_text(position, to_int(you, "you"))));
      },
      py::arg("position"), py::arg("you"));
  module.def("_export_from_text", &export_from_text);
}

}  // namespace souiller::python
