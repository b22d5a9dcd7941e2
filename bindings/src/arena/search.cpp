// The search, and what an evaluation of your own needs.
#include "arena/binding.hpp"
#include "souiller/arena/pilots/analysis.hpp"
#include "souiller/arena/rules/territory.hpp"

namespace souiller::python {
namespace {

py::array_t<int> territory_of(const arena::Position& position) {
  return array_of<int>(arena::territory(position).owners,
                       {position.rules().height, position.rules().width});
}

std::vector<int> territory_sizes_of(const arena::Position& position) {
  const auto sizes = arena::territory_sizes(position);
  return {sizes.begin(), sizes.begin() + position.snake_count()};
}

/// The sets of a Bitboards, up to the last snake's, each with its lowest byte first.
std::vector<py::bytes> bitboard_bytes(const arena::Position& position) {
  const std::size_t cells = arena::detail::Access::game(position).map->exits.size();
  const std::size_t share = (cells + 63) / 64;
  std::vector<std::uint64_t> words(arena::detail::bitboard_count * share);
  arena::detail::write_bitboards(position, words, cells);
  std::vector<py::bytes> sets;
  while (std::ssize(sets) < 3 + position.snake_count()) {
    sets.emplace_back(reinterpret_cast<const char*>(&words[sets.size() * share]), 8 * share);
  }
  return sets;
}

auto analyse_for(const arena::Position& position, int snake, std::optional<double> seconds,
                 std::optional<std::int64_t> nodes, const py::object& evaluate,
                 std::optional<double> draw, bool best_only) {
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
  const arena::Analysis found = [&] {
    LongCall call{!evaluate.is_none(), 64};
    const auto poll = [&] {
      call.poll();
      return true;
    };
    return arena::analyse(position, snake, {nodes, seconds, poll, evaluator, draw, best_only});
  }();
  std::vector<std::vector<arena::Input>> line;
  for (const arena::Moves& moves : found.line) line.push_back(inputs_of(moves, position));
  return std::tuple{found.move, found.values, found.depth, found.nodes, line};
}

arena::Input search_for(const arena::Position& position, int snake, double seconds) {
  if (!(seconds >= 0)) refuse("seconds", py::float_(seconds), "a number from 0 up");
  return std::get<0>(analyse_for(position, snake, seconds, {}, py::none(), {}, true));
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
  def(module, "_bitboard_bytes", &bitboard_bytes, "", "position"_a);
  def(module, "_analyse", &analyse_for, "", "position"_a, "snake"_a, "seconds"_a, "nodes"_a,
      "evaluate"_a, "draw"_a, "best_only"_a);
  def(module, "search", &search_for,
      "The move of `analyse` with `best_only`, after at most about so long.", "position"_a,
      "snake"_a, "seconds"_a);
}

}  // namespace souiller::python
