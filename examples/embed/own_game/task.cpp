// The game as agents learn it, and its Python module.
#include <souiller/python.hpp>

#include "flood.hpp"

namespace engine = souiller::engine;

struct Rewards {
  double cell = 1;   // For each cell that joins the patch.
  double move = -1;  // For every move.

  static void fields(auto& rewards, auto&& field) {
    field("cell", rewards.cell);
    field("move", rewards.move);
  }
};

struct FloodTask : engine::Task<Flood, engine::BatchConfig<Rewards>> {
  struct Buffers {
    std::span<std::uint8_t> cells;
    std::span<std::int8_t> action_mask;
  };

  static auto arrays() {
    constexpr std::size_t side = Flood::side;
    constexpr int colours = Flood::colour_count;
    return std::tuple{
        engine::Array{&Buffers::cells,
                      {.name = "observation", .shape = {side, side}, .high = colours - 1}},
        engine::Array{&Buffers::action_mask, {.name = "action_mask", .shape = {colours}}}};
  }

  static int action_count() { return Flood::colour_count; }
  static Flood start(std::uint64_t seed) { return Flood{seed}; }

  double play(Flood& game, int colour) const {
    const std::size_t before = game.patch().size();
    advance(game, colour);
    const auto joined = static_cast<double>(game.patch().size() - before);
    return config.rewards.move + joined * config.rewards.cell;
  }

  static void observe(const Flood& game, const Buffers& out) {
    std::copy(game.cells.begin(), game.cells.end(), out.cells.begin());
    std::fill(out.action_mask.begin(), out.action_mask.end(), 0);
    for (const int colour : game.moves()) out.action_mask[static_cast<std::size_t>(colour)] = 1;
  }
};

PYBIND11_MODULE(_core, module) {
  auto game = souiller::python::bind_game<FloodTask>(module);
  game.state.property("patch", &Flood::patch, "The cells that are joined to the first.");
}
