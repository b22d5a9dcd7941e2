// The search, and what an evaluation of your own needs.
#include "arena/binding.hpp"
#include "souiller/arena/pilots/analysis.hpp"
#include "souiller/arena/rules/territory.hpp"

namespace souiller::python {
namespace {

using Evaluate =
    Typed<py::object, "collections.abc.Callable[[souiller.arena.Position, int], float] | None">;

py::array_t<int> territory_of(const arena::Position& position) {
  return array_of<int>(arena::territory(position).owners,
                       {position.rules().height, position.rules().width});
}

std::vector<int> territory_sizes_of(const arena::Position& position) {
  const auto sizes = arena::territory_sizes(position);
  return {sizes.begin(), sizes.begin() + position.snake_count()};
}

Typed<py::object, "souiller.arena.Bitboards"> bitboards_of(const arena::Position& position) {
  const std::size_t cells = arena::detail::Access::game(position).map->exits.size();
  const std::size_t share = (cells + 63) / 64;
  std::vector<std::uint64_t> words(arena::detail::bitboard_count * share);
  arena::detail::write_bitboards(position, words, cells);
  const auto set = [&](std::size_t at) { return to_big_integer({&words[at * share], share}); };
  py::list territory;
  while (std::cmp_less(territory.size(), position.snake_count()))
    territory.append(set(3 + territory.size()));
  PYBIND11_CONSTINIT static py::gil_safe_call_once_and_store<py::object> type;
  type.call_once_and_store_result([] { return from_package("souiller.arena", "Bitboards"); });
  return {type.get_stored()(set(0), set(1), set(2), territory)};
}

using Analysis = Typed<py::object, "souiller.arena.Analysis">;

/// It answers Ctrl-C, and keeps the GIL only for an evaluation that is written in Python.
arena::Analysis run_search(const arena::Position& position, int snake,
                           arena::SearchOptions options) {
  LongCall call{options.evaluate != nullptr, 64};
  options.keep_searching = [&] {
    call.poll();
    return true;
  };
  return arena::analyse(position, snake, options);
}

Analysis analyse_for(const arena::Position& position, int snake, std::optional<double> seconds,
                     std::optional<std::int64_t> nodes, const Evaluate& given,
                     std::optional<double> draw, bool best_only) {
  const py::object& evaluate = given.value;
  arena::Evaluator evaluator;
  if (!evaluate.is_none()) {
    if (PyCallable_Check(evaluate.ptr()) == 0)
      refuse("evaluate", evaluate, "a callable (position, snake)");
    evaluator = [&](const arena::Position& leaf, int number) {
      const py::object value = evaluate(LentPosition{leaf}.object(), number);
      return from_python<double>(value, "the evaluation's answer");
    };
  }
  if (!seconds && !nodes) throw Error("the search has no budget; give it nodes or seconds");
  const auto found = run_search(position, snake, {nodes, seconds, {}, evaluator, draw, best_only});
  std::vector<std::vector<arena::Input>> line;
  for (const arena::Moves& moves : found.line) line.push_back(inputs_of(moves, position));
  const py::dict values;
  for (const arena::Input way : snake::directions) {
    if (const auto value = found.values[static_cast<std::size_t>(way)])
      values[py::cast(way)] = *value;
  }
  const py::object type = from_package("souiller.arena", "Analysis");
  return {type(found.move, values, found.depth, found.nodes, line)};
}

arena::Input search_for(const arena::Position& position, int snake, double seconds) {
  return run_search(position, snake, {.seconds = seconds, .best_only = true}).move;
}

}  // namespace

void bind_arena_search(py::module_& module) {
  def(module, "territory", &territory_of,
      R"(For each cell, the snake that would get there first, or -1: (height, width).

A tie goes to the longer snake, or else to nobody. A hazard that would kill a snake is a wall to
it.)",
      "position"_a);
  def(module, "territory_sizes", &territory_sizes_of,
      "How many cells each snake has in the territory. It is much quicker than to count them.",
      "position"_a);
  def(module, "bitboards", &bitboards_of,
      "The open cells, the food, the hazards and each snake's territory.", "position"_a);
  def(module, "analyse", &analyse_for,
      R"(Searches for a snake's best move, if its rivals always choose what is worst for it.

It stops after so many `seconds` or `nodes`; give either or both. It always looks one turn
ahead. A node is a turn that it plays, in which no food spawns and royale does not shrink. With
`nodes` alone, the answer is the same everywhere.

`evaluate(position, snake)` says how good a position is for the living snake: more is better. In
the built-in one, 0 is level, and 1,000 more is odds of e to 1. `draw` is the value of a duel
that neither snake survives. With your own evaluation it is minus infinity if left out, but
still better than a loss. `best_only` finds the value of the best move alone, and so sees
further.)",
      "position"_a, "snake"_a, py::kw_only(), "seconds"_a = py::none(), "nodes"_a = py::none(),
      "evaluate"_a = py::none(), "draw"_a = py::none(), "best_only"_a = false);
  def(module, "search", &search_for,
      "The move of `analyse` with `best_only`, after at most about so long.", "position"_a,
      "snake"_a, "seconds"_a);
}

}  // namespace souiller::python
