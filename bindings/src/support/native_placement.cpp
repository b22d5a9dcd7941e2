#include "support/native_placement.hpp"

#include <bit>
#include <memory>
#include <string>

#include "souiller/arena/rules/position.hpp"
#include "souiller/snake/rules/position.hpp"
#include "support/generators.hpp"

namespace souiller::python {

NativePlacement::NativePlacement(const py::object& function)
    : owner_(new py::object{function},
             [](const py::object* owner) {
               const py::gil_scoped_acquire gil;  // A batch's worker may drop the last copy.
               delete owner;
             }),
      function_(std::bit_cast<Function>(
          from_package("souiller._native", "address_of")(function).cast<std::uintptr_t>())) {}

void NativePlacement::fail_bad_index(int index, int cell_count) {
  throw Error("the placement's answer is " + std::to_string(index) +
              "; it must be a cell's index, from 0 to " + std::to_string(cell_count - 1) +
              ", or -1 for no cell");
}

void bind_native_placement(py::module_& module) {
  const auto address_of = [](const NativePlacement& self) {
    return std::bit_cast<std::uintptr_t>(self.function());
  };
  const auto name_of = [](const NativePlacement& self) {
    return py::str(py::getattr(self.owner(), "__name__", py::str("native")));
  };
  const auto refuse_pickle = [](const NativePlacement& /*self*/) -> py::object {
    throw Error("a NativePlacement can't be pickled: it is an address in this process");
  };
  using Position = Typed<py::object, "souiller.snake.Position | souiller.arena.Position">;
  const auto ask = [](const NativePlacement& self, const Position& position, const Rng& rng) {
    return drawing_from(rng.value, {}, [&](Generator& each) {
      return py::isinstance<arena::Position>(position.value)
                 ? self(from_python<arena::Position>(position.value, "position"), each)
                 : self(from_python<snake::Position>(position.value, "position"), each);
    });
  };
  Class<NativePlacement> type{
      module, "NativePlacement",
      R"(A placement that is a Numba `cfunc` or a `ctypes` function. It runs without the GIL.

Its type is::

    int32_t place(const uint64_t *free_bits, int32_t width, int32_t height,
                  int32_t head_x, int32_t head_y, uint64_t random);

It returns y * width + x for a free cell, or -1 to be asked again on the next tick. That index i is
free if bit i % 64 of `free_bits[i / 64]` is set. `random` is its only source of chance. In the
arena, the head is that of the first living snake, or (-1, -1). `SIGNATURE` is this type for Numba,
and `PROTOTYPE` for `ctypes`.

Several threads may call the function at once. It must not raise, and it must end, since Ctrl-C
can't stop C code. It is an address in one process, so it can't be pickled or sent to Ray.)"};
  type.constructor([](const py::object& function) { return NativePlacement{function}; }, "",
                   "function"_a)
      .property("name", name_of, "The function's name.")
      .method("__call__", ask, "One answer, with two draws from `rng`.", "position"_a, "rng"_a)
      .repr("<NativePlacement {0.name}>")
      .method("__getstate__", refuse_pickle)
      .immutable(address_of);
  for (const char* name : {"SIGNATURE", "PROTOTYPE"}) {
    type.type().attr(name) = from_package("souiller._native", name);
  }
}

}  // namespace souiller::python
