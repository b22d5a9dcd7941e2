#include "tiles/binding.hpp"

namespace souiller::python {

template <>
struct Argument<tiles::TilePosition>
    : IntegersArgument<tiles::TilePosition, 3, "three integers (x, y, level)"> {};

template <>
struct Returned<tiles::TilePosition> {
  static std::tuple<int, int, int> of(tiles::TilePosition at) { return {at.x, at.y, at.level}; }
};

template <>
inline constexpr ItemLimit most_items<tiles::TilePosition>{tiles::max_tiles};

void bind_tiles_layout(py::module_& module) {
  using tiles::Layout;
  using Positions = std::vector<tiles::TilePosition>;
  const auto make = +[](const std::string& name, const Positions& positions) {
    return Layout{name, positions};
  };
  const auto hash = [](const Layout& self) {
    Checksum checksum;
    self.add_to(checksum);
    return checksum.value();
  };
  Class<Layout> type{module, "Layout",
                     "A name and where the tiles lie. Print it to see the tiles' numbers."};
  type.constructor(
          make, "An even number of tiles, up to 256. They may float, but not overlap on one level.",
          "name"_a, "positions"_a)
      .property(
          "name", [](const Layout& self) { return self.name(); }, "Safe to print.")
      .property(
          "positions", [](const Layout& self) { return self.positions(); },
          "(x, y, level) for each tile: x and y in half tiles up to 510, and a level up to 255.")
      .property("tile_count", &Layout::tile_count, "The tiles, counted.")
      .method(
          "to_text", [](const Layout& self) { return tiles::to_text(self); },
          "In KMahjongg's format. It reads back with its tiles in order of level, y and x.")
      .repr("<Layout {0.name!r}, {0.tile_count} tiles>")
      .immutable(hash)
      .pickled_as(make, "name", "positions");
  draw_as(type, std::identity{});
  bind_from_text(module, type, "read_layout", &tiles::layout_from_text,
                 "A layout in KMahjongg's, Kyodai's or xmahjongg's format, told from the content.");
  def(module, "layouts", &tiles::layouts, "The built-in layouts.");
  def(
      module, "layout", [](const LayoutOrName& layout) -> Layout { return layout; },
      "The built-in layout of this name.", "name"_a);
}

}  // namespace souiller::python
