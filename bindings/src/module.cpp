#include "souiller/python/arrays.hpp"
#include "souiller/text.hpp"
#include "souiller/version.hpp"
#include "support/parts.hpp"

PYBIND11_MODULE(_core, module) {
  using namespace souiller::python;  // NOLINT(google-build-using-namespace)
  translate_errors();
  module.attr("__version__") = SOUILLER_VERSION_STRING;
  module.attr("_MAX_TEXT_BYTES") = souiller::max_text_bytes;
  const auto aligned_copy = [](const py::object& given) {
    const py::array array{given};
    const py::array copy =
        new_aligned_array(array.dtype(), {array.shape(), array.shape() + array.ndim()});
    copy[py::ellipsis()] = array;
    return AnyArray{copy};
  };
  def(module, "_aligned_copy", aligned_copy, "", "array"_a);
  def(
      module, "_utf8_text", [](const Text& text) { return souiller::utf8_text(text); }, "",
      "text"_a);
  def(
      module, "_file_kind", [](const Text& text) { return std::string(souiller::file_kind(text)); },
      "", "text"_a);
  bind_random(module);
  bind_snake(module.def_submodule("snake"));
  bind_arena(module.def_submodule("arena"));
  bind_tiles(module.def_submodule("tiles"));
}
