#include "souiller/tiles/solver/solver.hpp"

#include "souiller/python/long_call.hpp"
#include "souiller/tiles/solver/advice.hpp"
#include "support/bind.hpp"
#include "tiles/arguments.hpp"

namespace souiller::python {

template <>
struct Argument<tiles::Solution> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "a tiles.Solution";
};

template <>
struct Argument<tiles::Advice> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "a tiles.Advice";
};

namespace {

using tiles::Advice;
using tiles::Solution;

/// Runs `solve` or `advise` without the GIL, on a copy that no other thread can change.
template <class Subject, auto prove>
auto prove_without_gil(const Subject& subject, const py::object& budget, const py::object& stop) {
  const std::int64_t work = to_int64(budget, "the budget");
  const Subject copy = subject;  // NOLINT(performance-unnecessary-copy-initialization)
  LongCall call{false, 1, stop};
  return prove(copy, work, [&] {
    call.poll();
    return false;
  });
}

template <class Convert>
auto unless_none(const py::object& value, Convert convert) {
  return value.is_none() ? std::nullopt : std::optional{convert(value)};
}

tiles::Solvable to_verdict(const py::object& value) {
  if (value.is_none()) return tiles::Solvable::unknown;
  return to_bool(value, "solvable") ? tiles::Solvable::yes : tiles::Solvable::no;
}

template <class Proof>
std::optional<bool> verdict_of(const Proof& proof) {
  if (proof.solvable == tiles::Solvable::unknown) return std::nullopt;
  return proof.solvable == tiles::Solvable::yes;
}

template <class Proof>
bool is_winnable(const Proof& proof) {
  if (const std::optional<bool> verdict = verdict_of(proof)) return *verdict;
  throw Error(
      "the solver's budget ran out, so its result is neither true nor false; raise the budget, or "
      "test `solvable is None` first");
}

void bind_solution(py::module_& module) {
  const auto as_tuple = [](const Solution& self) -> py::tuple {
    return py::make_tuple(verdict_of(self), py::tuple(py::cast(self.moves)), self.work);
  };
  auto solution = value_class<Solution>(module, "Solution");
  solution.def_property_readonly("solvable", &verdict_of<Solution>)
      .def_readonly("moves", &Solution::moves)
      .def("__bool__", &is_winnable<Solution>)
      .def_readonly("work", &Solution::work)
      .def("__repr__", [](const Solution& self) {
        return py::str("<Solution solvable={}, {} moves, work {}>")
            .format(verdict_of(self), self.moves.size(), self.work);
      });
  pickle_as(solution, as_tuple, [](const py::tuple& saved) {
    return Solution{to_verdict(saved[0]),
                    to_vector(py::object(saved[1]), "moves", &to_move, {tiles::max_tiles / 2}),
                    to_int64(py::object(saved[2]), "work")};
  });
  compare_by_value(solution, [=](const Solution& self) { return py::hash(as_tuple(self)); });
}

void bind_advice(py::module_& module) {
  const auto as_tuple = [](const Advice& self) -> py::tuple {
    return py::make_tuple(verdict_of(self), self.move, self.turns_back, self.never_solvable);
  };
  auto advice = value_class<Advice>(module, "Advice");
  advice.def_property_readonly("solvable", &verdict_of<Advice>)
      .def_readonly("move", &Advice::move)
      .def("__bool__", &is_winnable<Advice>)
      .def_readonly("turns_back", &Advice::turns_back)
      .def_readonly("never_solvable", &Advice::never_solvable)
      .def("__repr__", [=](const Advice& self) {
        return py::str("Advice(solvable={}, move={}, turns_back={}, never_solvable={})")
            .format(*as_tuple(self));
      });
  pickle_as(advice, as_tuple, [](const py::tuple& saved) {
    return Advice{
        to_verdict(saved[0]), unless_none(saved[1], &to_move),
        unless_none(saved[2], [](py::handle turns) { return to_int(turns, "turns_back"); }),
        to_bool(py::object(saved[3]), "never_solvable")};
  });
  compare_by_value(advice, [=](const Advice& self) { return py::hash(as_tuple(self)); });
}

}  // namespace

void bind_tiles_solver(py::module_& module) {
  bind_solution(module);
  bind_advice(module);
  module.attr("_DEFAULT_BUDGET") = tiles::default_budget;
  module.def("solve", &prove_without_gil<tiles::State, &tiles::solve>, py::arg("state"),
             py::arg("budget") = tiles::default_budget, py::kw_only(),
             py::arg("stop") = py::none());
  module.def("advise", &prove_without_gil<tiles::Game, &tiles::advise>, py::arg("game"),
             py::arg("budget") = tiles::default_budget, py::kw_only(),
             py::arg("stop") = py::none());
}

}  // namespace souiller::python
