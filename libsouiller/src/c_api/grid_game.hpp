// What the C API's snake and arena share: a handle, its plug-ins, and the calls that are alike.
// A handle's `game` is a variant: a state, or a pointer to the position that a placement is lent.
#pragma once

#include <optional>
#include <stdexcept>
#include <variant>

#include "c_api/boundary.hpp"
#include "grid/cell_painter.hpp"
#include "souiller/cell.hpp"
#include "souiller/random/generator.hpp"

struct souiller_generator {  // NOLINT(readability-identifier-naming): its name in C.
  souiller::Generator& engine;
};

namespace souiller::c_api {

constexpr Cell from_c(souiller_cell cell) { return {cell.x, cell.y}; }
constexpr souiller_cell to_c(Cell cell) { return {cell.x, cell.y}; }

/// Refuses a number that is no input, before a cast could cut it down to one.
std::uint8_t input_number(std::int32_t input);

/// The C function in `asked`, as a placement. It gets the position as a `Handle`.
template <class Handle, class PlugIns>
auto own_placement(const PlugIns& asked) {
  return [place = asked.place, context = asked.context](const auto& position,
                                                        Generator& engine) -> std::optional<Cell> {
    const Handle lent{&position};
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

template <class Handle>
bool is_lent(const Handle* handle) {
  return required(handle, "state").game.index() == 1;
}

template <class Handle>
auto& state_of(Handle* handle) {
  if (is_lent(handle)) throw Error("a placement's position only answers queries");
  return std::get<0>(handle->game);
}

template <class Handle>
const auto& position_of(const Handle* handle) {
  return is_lent(handle) ? *std::get<1>(handle->game) : std::get<0>(handle->game).position();
}

template <class Handle>
void destroy_game(Handle* handle) {
  if (handle != nullptr && !is_lent(handle)) delete handle;
}

/// Makes a handle of `make(generator, placement)`, with the plug-ins that C has asked for. For the
/// default placement it calls `make(generator)`.
template <class Placement, class Handle, class PlugIns, class Make>
souiller_result create_game(const PlugIns* plug_ins, std::uint64_t seed, Handle** handle,
                            const Make& make) noexcept {
  return create(handle, "state", [&] {
    const PlugIns asked = plug_ins != nullptr ? read_struct(plug_ins, "plug_ins") : PlugIns{};
    if (asked.place != nullptr && asked.placement != nullptr) {
      throw Error("plug_ins has both placement and place; give only one");
    }
    const Generator rng = asked.rng != nullptr ? Generator::named(asked.rng, seed) : Pcg32{seed};
    if (asked.place != nullptr) return make(rng, own_placement<Handle>(asked));
    return asked.placement != nullptr ? make(rng, Placement::named(asked.placement)) : make(rng);
  });
}

/// Makes a handle of the saved game that `read(placement)` gives. C's own placement is used only if
/// the text asks for one.
template <class Handle, class PlugIns, class Read>
souiller_result load_game(const PlugIns* plug_ins, Handle** handle, const Read& read) noexcept {
  return create(handle, "state", [&] {
    const PlugIns asked = plug_ins != nullptr ? read_struct(plug_ins, "plug_ins") : PlugIns{};
    return asked.place != nullptr ? read(own_placement<Handle>(asked)) : read({});
  });
}

template <class Handle>
souiller_result paint_game(const Handle* handle, int scale, std::uint8_t* rgb, std::size_t capacity,
                           souiller_picture_size* size) noexcept {
  return guarded([&] {
    const auto& position = position_of(handle);
    const int pixels = souiller::detail::checked_scale(scale);
    give_picture({position.rules().width * pixels, position.rules().height * pixels}, rgb, capacity,
                 size, [&](std::span<std::uint8_t> out) { paint(position, scale, out); });
  });
}

}  // namespace souiller::c_api
