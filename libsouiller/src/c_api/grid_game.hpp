// What the C API's snake and arena share: a handle, its plug-ins, and the calls that are alike.
#pragma once

#include <optional>
#include <variant>

#include "c_api/boundary.hpp"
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

souiller_picture_size picture_size_of(int width, int height, int scale);

/// The cell that a C placement has chosen, if any. Raises an exception if the placement failed.
std::optional<Cell> answer_of(souiller_result result, souiller_cell cell);

/// A placement that is a C function. `Handle` is the type in which that gets the position.
template <class Handle, class Position>
struct Callback {
  std::optional<Cell> operator()(const Position& position, Generator& engine) const {
    const Handle lent{{&position}};
    souiller_generator rng{engine};
    souiller_cell cell{-1, -1};
    const souiller_result result = place(context, &lent, &rng, &cell);
    return answer_of(result, cell);
  }

  souiller_result (*place)(void*, const Handle*, souiller_generator*, souiller_cell*);
  void* context;
};

/// What a handle holds: a state, or a position that a placement has been lent.
template <class Position, class State>
struct GridGame {
  [[nodiscard]] const Position& position() const {
    return is_lent() ? *std::get<const Position*>(held) : std::get<State>(held);
  }
  [[nodiscard]] bool is_lent() const { return std::holds_alternative<const Position*>(held); }

  std::variant<State, const Position*> held;
};

template <class Handle>
auto& state_of(Handle* handle) {
  auto& game = required(handle, "state").game;
  if (game.is_lent()) throw Error("a placement's position only answers queries");
  return std::get<0>(game.held);
}

template <class Handle>
const auto& position_of(const Handle* handle) {
  return required(handle, "state").game.position();
}

template <class Handle>
souiller_result copy_game(const Handle* handle, Handle** copy) noexcept {
  return create(copy, "copy", [&] { return Handle{{state_of(handle)}}; });
}

template <class Handle>
void destroy_game(Handle* handle) noexcept {
  if (handle != nullptr && !handle->game.is_lent()) delete handle;
}

/// Makes a handle of `make(generator, placement)`, with the plug-ins that C has asked for. For the
/// default placement it calls `make(generator)`.
template <class Placement, class OwnPlacement, class Handle, class PlugIns, class Make>
souiller_result create_game(const PlugIns* plug_ins, std::uint64_t seed, Handle** handle,
                            const Make& make) noexcept {
  return create(handle, "state", [&] {
    const PlugIns asked = plug_ins != nullptr ? read_struct(plug_ins, "plug_ins") : PlugIns{};
    if (asked.place != nullptr && asked.placement != nullptr) {
      throw Error("plug_ins has both placement and place; give only one");
    }
    const Generator rng = asked.rng != nullptr ? Generator::named(asked.rng, seed) : Pcg32{seed};
    if (asked.place != nullptr)
      return Handle{{make(rng, OwnPlacement{asked.place, asked.context})}};
    if (asked.placement != nullptr) return Handle{{make(rng, Placement::named(asked.placement))}};
    return Handle{{make(rng)}};
  });
}

/// Makes a handle of the saved game that `read(placement)` gives. C's own placement is used only if
/// the text asks for one.
template <class Placement, class OwnPlacement, class Handle, class PlugIns, class Read>
souiller_result load_game(const PlugIns* plug_ins, Handle** handle, const Read& read) noexcept {
  return create(handle, "state", [&] {
    const PlugIns asked = plug_ins != nullptr ? read_struct(plug_ins, "plug_ins") : PlugIns{};
    return Handle{{asked.place != nullptr ? read(OwnPlacement{asked.place, asked.context})
                                          : read(Placement{})}};
  });
}

template <class Handle>
souiller_result paint_game(const Handle* handle, int scale, std::uint8_t* rgb, std::size_t capacity,
                           souiller_picture_size* size) noexcept {
  return guarded([&] {
    const auto& position = position_of(handle);
    give_picture(picture_size_of(position.rules().width, position.rules().height, scale), rgb,
                 capacity, size, [&](std::span<std::uint8_t> out) { paint(position, scale, out); });
  });
}

}  // namespace souiller::c_api
