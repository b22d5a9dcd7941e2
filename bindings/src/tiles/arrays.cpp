// States as pictures and arrays, and moves as actions.
#include "souiller/tiles/views/observation.hpp"
#include "tiles/binding.hpp"

namespace souiller::python {
namespace {

using TileStates = States<tiles::State>;

py::array_t<std::uint8_t> tile_picture(const tiles::State& state) {
  const auto [width, height] = tiles::picture_size(state.layout());
  py::array_t<std::uint8_t> rgb{Shape{height, width, 3}};
  const std::span<std::uint8_t> bytes = span_of<std::uint8_t>(rgb);
  {
    const WithoutGil released;  // Tiles that lie far apart make a hundred megapixels.
    tiles::paint(state, bytes);
  }
  return rgb;
}

/// What `see` gives of each state, as items of this dtype. Those of the first have this shape.
template <class Item>
py::array of_each_board(const TileStates& states, const py::dtype& dtype, const Shape& shape,
                        std::vector<Item> (*see)(const tiles::State&)) {
  return states.array<Item>(dtype, shape, [&](const tiles::State& state, std::span<Item> items) {
    const std::vector<Item> seen = see(state);
    if (seen.size() != items.size())
      throw Error("the layouts differ in their number of tiles or faces, so they make no array");
    std::copy(seen.begin(), seen.end(), items.begin());
  });
}

void bind_tile_columns(Class<TileStates>& type) {
  const auto statuses = [](const TileStates& self) {
    return as_members<tiles::Status>(self.column<std::int64_t>(&tiles::State::status));
  };
  const auto observe = [](const TileStates& self) -> py::array_t<std::uint8_t> {
    const int count = self.sample() == nullptr ? 0 : self.sample()->layout().tile_count();
    return of_each_board(self, py::dtype::of<std::uint8_t>(), {count, 2}, &tiles::observe);
  };
  const auto masks = [](const TileStates& self) -> py::array_t<bool> {
    const int count = self.sample() == nullptr ? 0 : tiles::action_count(*self.sample());
    return of_each_board(self, py::dtype::of<bool>(), {count}, &tiles::action_mask);
  };
  bind_column(type, "tiles_left", &tiles::State::tiles_left,
              "How many tiles each has on the board.");
  type.property("status", statuses, "The number of each one's Status.")
      .property("action_mask", masks, "For each, whether each action is a legal move.")
      .method("observe", observe, "What `observe` gives of each: (states, tiles, 2).");
}

}  // namespace

void bind_tiles_arrays(py::module_& module, Class<TileStates>& states) {
  const auto observe = [](const tiles::State& state) {
    return array_of<std::uint8_t>(tiles::observe(state), {state.layout().tile_count(), 2});
  };
  const auto action_mask = [](const tiles::State& state) {
    const std::vector<std::int8_t> mask = tiles::action_mask(state);
    return array_of<std::int8_t>(mask, {std::ssize(mask)});
  };
  bind_tile_columns(states);
  def(module, "paint", &tile_picture,
      "The board as RGB bytes (rows, columns, 3), with 32 x 40 pixels for a tile.", "state"_a);
  def(module, "observe", observe,
      "A row for each tile: its face, and 0 if it is gone, 1 if blocked or 2 if free.", "state"_a);
  def(module, "action_mask", action_mask, "For each action, 1 if it is a legal move, or else 0.",
      "state"_a);
  def(module, "move_of", &tiles::move_of,
      "The two tiles of an action, legal or not; None if its face has no such pair.", "state"_a,
      "action"_a);
  def(module, "action_of", &tiles::action_of,
      R"(The action of two tiles of one face: face * 6 + which pair of its tiles they are.

With its tiles as a < b < c < d, gone or not, the pairs are ab, ac, ad, bc, bd and cd.)",
      "state"_a, "move"_a);
}

}  // namespace souiller::python
