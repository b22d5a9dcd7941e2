// What the C API's snake and arena share: cells, inputs, levels, scenes and plug-ins.
#pragma once

#include <optional>
#include <stdexcept>
#include <type_traits>
#include <vector>

#include "c_api/handle.hpp"
#include "souiller/snake/formats/level.hpp"

struct souiller_generator {  // NOLINT(readability-identifier-naming): its name in C.
  souiller::Generator& engine;
};

namespace souiller::c_api {

constexpr Cell from_c(souiller_cell cell) { return {cell.x, cell.y}; }
constexpr souiller_cell to_c(Cell cell) { return {cell.x, cell.y}; }
constexpr souiller_cell or_nowhere(std::optional<Cell> cell) {
  return to_c(cell.value_or(Cell{-1, -1}));
}

inline std::vector<Cell> cells_of(const souiller_cell* cells, std::int32_t count,
                                  const char* name) {
  return vector_of(cells, count, name, from_c);
}

/// A list of the rules, for C to read in place. It is null if it is empty.
template <class CItem, class Item>
const CItem* lent_list(const std::vector<Item>& items) {
  static_assert(sizeof(CItem) == sizeof(Item) && std::is_standard_layout_v<Item>);
  return items.empty() ? nullptr : reinterpret_cast<const CItem*>(items.data());
}

/// Refuses a number that is no input, before a cast could cut it down to one.
snake::Input input_of(std::int32_t number);

/// The maze or the level file that rules ask for, if any.
std::optional<snake::Level> level_of(const char* maze, const char* level, std::size_t length);

struct SceneLists {
  std::vector<std::vector<Cell>> bodies;
  std::vector<Cell> food;
  std::vector<Cell> droppings;
};

SceneLists lists_of(const souiller_scene* scene);

souiller_plug_ins plug_ins_of(const souiller_plug_ins* given);

/// The C function in `asked`, as a placement.
inline auto own_placement(const souiller_plug_ins& asked) {
  return [place = asked.place, context = asked.context](const auto& position,
                                                        Generator& engine) -> std::optional<Cell> {
    const souiller_game lent{&position};
    souiller_generator rng{engine};
    souiller_cell cell{-1, -1};
    if (const souiller_result result = place(context, &lent, &rng, &cell); result != SOUILLER_OK) {
      throw std::runtime_error("the placement returned " + std::to_string(result) +
                               ", not SOUILLER_OK");
    }
    if (cell.x == -1 && cell.y == -1) return std::nullopt;
    return from_c(cell);
  };
}

/// Makes a handle of `make(generator, placement)`, with the plug-ins that C has asked for. For the
/// default placement it calls `make(generator)`.
template <class Placement, class Make>
souiller_result create_game(const souiller_plug_ins* plug_ins, std::uint64_t seed,
                            souiller_game** game, const Make& make) noexcept {
  return create(game, "game", [&] {
    const souiller_plug_ins asked = plug_ins_of(plug_ins);
    if (asked.place != nullptr && asked.placement != nullptr) {
      throw Error("plug_ins has both placement and place; give only one");
    }
    const Generator rng = asked.rng != nullptr ? Generator::named(asked.rng, seed) : Pcg32{seed};
    if (asked.place != nullptr) return make(rng, own_placement(asked));
    return asked.placement != nullptr ? make(rng, Placement::named(asked.placement)) : make(rng);
  });
}

/// What a reader is given. C's own placement is used only if the text asks for one.
template <class State>
State like_state(const souiller_plug_ins* plug_ins) {
  const souiller_plug_ins asked = plug_ins_of(plug_ins);
  return asked.place != nullptr ? State{State{}, Generator{}, own_placement(asked)} : State{};
}

}  // namespace souiller::c_api
