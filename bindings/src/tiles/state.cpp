// States, and the functions that make them.
#include "support/generators.hpp"
#include "tiles/binding.hpp"

namespace souiller::python {
namespace {

using Tiles = Raw<std::vector<int>>;

tiles::State deal_tiles(const LayoutOrName& layout, std::optional<std::int64_t> number,
                        bool solvable, const std::optional<Rng>& rng, Seed seed) {
  if (!number) {
    return drawing_from(rng ? rng->value : py::cast(Pcg32::name), seed, [&](Generator& generator) {
      return tiles::deal(layout, generator, solvable);
    });
  }
  if (rng || seed) refuse("number", py::int_(*number), "left out when rng or seed is given");
  return tiles::deal(layout, *number, solvable);
}

tiles::State arrange_tiles(const LayoutOrName& layout, const Tiles& faces,
                           const Tiles& gone_tiles) {
  const std::vector<int> all_faces = items_of(faces, {tiles::max_tiles});
  return tiles::arrange(layout, all_faces, items_of(gone_tiles, {tiles::max_tiles}));
}

tiles::State reshuffle_tiles(const tiles::State& state, Seed seed, const Rng& rng) {
  return drawing_from(rng.value, seed,
                      [&](Generator& generator) { return tiles::reshuffle(state, generator); });
}

void bind_tile_state_class(Class<tiles::State>& type) {
  using tiles::State;
  type.property(
          "layout", [](const State& self) { return self.layout(); }, "Where the tiles lie.")
      .property("faces", &State::faces, "The face of each tile, by its number, gone or not.")
      .property("free_tiles", &State::free_tiles, "The numbers of the free tiles, in rising order.")
      .property("gone_tiles", &State::gone_tiles,
                "The numbers of the removed tiles, in rising order.")
      .property("tiles_left", &State::tiles_left, "The tiles on the board, counted.")
      .property("moves", &State::moves,
                "Every legal move once, with its lower tile first, in order.")
      .property("status", &State::status, "Whether the game goes on, is won, or has no move.")
      .property("key", &State::key,
                "A quick hash of the tiles that are left. It may change between releases.")
      .method("face", &State::face, "The face of one tile.", "tile"_a)
      .method("is_gone", &State::is_gone, "Whether a tile has been removed.", "tile"_a)
      .method(
          "is_free", &State::is_free,
          "Whether a tile is on the board, with none above it and its left or right side clear.",
          "tile"_a)
      .repr("<State {0.layout.name!r} {0.status:s}, {0.tiles_left} tiles left>")
      .pickled_as(&arrange_tiles, "layout", "faces", "gone_tiles");
  draw_as(type, std::identity{});
}

}  // namespace

void bind_tiles_state(py::module_& module, GameClasses<tiles::Task>& game) {
  bind_enumeration(module, "Status", tiles::Status::stuck,
                   "From 0 up: PLAYING, WON, or STUCK with tiles but no move.");
  bind_tile_state_class(game.state);
  bind_tools(module, game);
  def(module, "deal", &deal_tiles,
      R"(The board of this `number`, from 0 to 65,535. It is the same everywhere.

It can be won, unless `solvable` is false: that gives a plain shuffle. A layout with no way to win
is an error. In place of a number, `rng` is a name, by default 'pcg32', which is seeded with `seed`,
by default 0. Or it is a generator, which the deal advances. Board n is the deal of seed n.)",
      "layout"_a, "number"_a = py::none(), "solvable"_a = true, py::kw_only(), "rng"_a = py::none(),
      "seed"_a = py::none());
  def(module, "arrange", &arrange_tiles,
      "Any state. Each face, from 0 to 127, is on two tiles or four.", "layout"_a, "faces"_a,
      "gone_tiles"_a = py::tuple());
  def(module, "reshuffle", &reshuffle_tiles,
      R"(The same tiles, with their faces dealt again so that the game can be won.

`rng` and `seed` are as for `deal`. If no faces would do, an `Error` says why.)",
      "state"_a, py::kw_only(), "seed"_a = py::none(), "rng"_a = Pcg32::name);
}

}  // namespace souiller::python
