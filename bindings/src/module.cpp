#include <exception>

#include "souiller/error.hpp"
#include "souiller/python/arrays.hpp"
#include "souiller/text.hpp"
#include "souiller/version.hpp"
#include "support/bind.hpp"

namespace souiller::python {
namespace {

/// Makes the classes of `module` print and pickle under the name by which users import them.
void publish_as(const py::module_& module, const char* public_name) {
  for (const auto& [name, member] : py::dict(module.attr("__dict__"))) {
    if (!py::isinstance<py::type>(member)) continue;
    const bool is_private = name.cast<std::string>().starts_with('_');
    member.attr("__module__") =
        is_private ? py::str(module.attr("__name__")) : py::str(public_name);
  }
}

/// Passes on every other exception, to the translator that `register_exception` made.
// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 sets the signature.
void translate_newer_version(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const Error& error) {
    if (!error.newer_version()) throw;
    const py::object type = py::module_::import("souiller._core").attr("Error");
    const py::object raised = type(error.what());
    raised.attr("newer_version") = true;
    py::set_error(type, raised);
  }
}

void bind_error(py::module_& module) {
  const py::handle type = py::register_exception<Error>(module, "Error", PyExc_ValueError);
  type.attr("newer_version") = false;
  const py::tuple bases = py::make_tuple(type, py::handle(PyExc_TypeError));
  module.attr("_WrongTypeError") = py::type::of(type)("_WrongTypeError", bases, py::dict());
  py::register_local_exception_translator(&translate_newer_version);
}

void bind_all(py::module_& module) {
  module.attr("__version__") = SOUILLER_VERSION_STRING;
  module.attr("_MAX_TEXT_BYTES") = max_text_bytes;
  module.def("_utf8_text", [](const py::bytes& bytes) { return utf8_text(std::string(bytes)); });
  module.def("_file_kind",
             [](const py::bytes& bytes) { return file_kind(std::string_view{bytes}); });
  module.def("_aligned_copy", [](const py::array& array) {
    py::array copy =
        new_aligned_array(array.dtype(), {array.shape(), array.shape() + array.ndim()});
    copy[py::ellipsis()] = array;
    return copy;
  });
  bind_error(module);
  bind_random(module);
  publish_as(module, "souiller");

  py::module_ snake = module.def_submodule("snake");
  bind_native_placement(snake);
  bind_snake_rules(snake);
  bind_snake_position(snake);
  bind_snake_game(snake);
  bind_snake_views(snake);
  bind_snake_levels(snake);
  bind_snake_batch(snake);
  bind_snake_states(snake);
  bind_snake_tools(snake);
  bind_snake_placement_tools(snake);
  publish_as(snake, "souiller.snake");

  py::module_ arena = module.def_submodule("arena");
  bind_arena_rules(arena);
  bind_arena_snakes(arena);
  bind_arena_position(arena);
  bind_arena_game(arena);
  bind_arena_battlesnake(arena);
  bind_arena_pilots(arena);
  bind_arena_batch(arena);
  bind_arena_states(arena);
  publish_as(arena, "souiller.arena");

  py::module_ tiles = module.def_submodule("tiles");
  bind_tiles_layout(tiles);
  bind_tiles_state(tiles);
  bind_tiles_states(tiles);
  bind_tiles_game(tiles);
  bind_tiles_solver(tiles);
  bind_tiles_views(tiles);
  bind_tiles_batch(tiles);
  publish_as(tiles, "souiller.tiles");

  add_help(module);
}

}  // namespace
}  // namespace souiller::python

PYBIND11_MODULE(_core, module) { souiller::python::bind_all(module); }
