#include "souiller/tiles/solver/solver.hpp"

#include "souiller/tiles/solver/advice.hpp"
#include "tiles/binding.hpp"

namespace souiller::python {
namespace {

using tiles::Advice;
using tiles::Solution;

/// Runs `solve` or `advise` without the GIL, on a copy that no other thread can change.
template <class Subject, auto prove>
// NOLINTNEXTLINE(performance-unnecessary-value-param)
auto prove_without_gil(Subject subject, std::int64_t budget, const Stop& stop) {
  LongCall call{false, 1, stop};
  return prove(subject, budget, [&] {
    call.poll();
    return false;
  });
}

template <class Proof>
std::optional<bool> verdict_of(const Proof& proof) {
  if (proof.solvable == tiles::Solvable::unknown) return std::nullopt;
  return proof.solvable == tiles::Solvable::yes;
}

/// Adds a Solution or an Advice, with its verdict, its truth and these other fields.
template <class Proof>
void bind_proof(py::module_& module, const char* name, const char* doc, const auto&... fields) {
  const auto set_verdict = [](Proof& proof, std::optional<bool> verdict) {
    using tiles::Solvable;
    proof.solvable = !verdict ? Solvable::unknown : *verdict ? Solvable::yes : Solvable::no;
  };
  const auto is_winnable = [](const Proof& proof) {
    if (const std::optional<bool> verdict = verdict_of(proof)) return *verdict;
    throw Error(
        "the solver's budget ran out, so its result is neither true nor false; raise the budget, "
        "or test `solvable is None` first");
  };
  const auto verdict = field("solvable", &verdict_of<Proof>, set_verdict, "None past the budget.");
  bind_record(module, name, doc, Proof{}, verdict, fields...).method("__bool__", is_winnable);
}

}  // namespace

void bind_tiles_solver(py::module_& module) {
  bind_proof<Solution>(
      module, "Solution",
      "What `solve` found. It is true if it is solvable. Past the budget, its truth is an `Error`.",
      field("moves", &Solution::moves, "If it is solvable, moves that win."),
      field("work", &Solution::work, "What it took of the budget."));
  bind_proof<Advice>(
      module, "Advice", "What `advise` proved of a game. Its truth is as a `Solution`'s.",
      field("move", &Advice::move, "A move that keeps the game solvable, or None."),
      field("turns_back", &Advice::turns_back,
            "If it is lost, the fewest turns to undo, if any do and the budget found them."),
      field("never_solvable", &Advice::never_solvable,
            "Whether it is proven that it never could be won."));

  module.attr("_DEFAULT_BUDGET") = tiles::default_budget;
  def(module, "solve", &prove_without_gil<tiles::State, &tiles::solve>,
      R"(Whether the game can be won from here without a reshuffle, and how.

The `budget` counts the solver's steps, called work, and not time. So the answer is the same on
every machine. Once the event `stop` is set, this raises `InterruptedError`.)",
      "state"_a, "budget"_a = tiles::default_budget, py::kw_only(), "stop"_a = py::none());
  def(module, "advise", &prove_without_gil<tiles::Game, &tiles::advise>,
      R"(A move that is proven to keep a game winnable, or how many turns back it was lost.

`budget` and `stop` are as for `solve`.)",
      "game"_a, "budget"_a = tiles::default_budget, py::kw_only(), "stop"_a = py::none());
}

}  // namespace souiller::python
