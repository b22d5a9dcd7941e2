// What the C API's snake and arena share: a handle, its plug-ins, and the calls that are alike.
#pragma once

#include <optional>
#include <type_traits>
#include <variant>

#include "basics/text/plug_in_lines.hpp"
#include "c_api/boundary.hpp"
#include "souiller/cell.hpp"
#include "souiller/random/generator.hpp"
#include "souiller/text.hpp"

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

/// What a handle holds: a state with either kind of placement, or a position that a placement has
/// been lent.
template <class Position, class BuiltInState, class CallbackState>
struct GridGame {
  [[nodiscard]] const Position& position() const {
    if (const auto* const lent = std::get_if<const Position*>(&held)) return **lent;
    return on_state(*this, [](const Position& state) -> const Position& { return state; });
  }

  /// Calls `action` with the state that `game` holds.
  template <class Self, class Action>
  static decltype(auto) on_state(Self& game, const Action& action) {
    if (auto* const state = std::get_if<BuiltInState>(&game.held)) return action(*state);
    if (auto* const state = std::get_if<CallbackState>(&game.held)) return action(*state);
    throw Error("a placement's position only answers queries");
  }

  [[nodiscard]] bool is_lent() const { return std::holds_alternative<const Position*>(held); }

  std::variant<BuiltInState, CallbackState, const Position*> held;
};

template <class Handle>
const auto& position_of(const Handle* handle) {
  return required(handle, "state").game.position();
}

template <class Handle, class Action>
souiller_result with_state(Handle* handle, const Action& action) noexcept {
  return guarded([&] {
    auto& game = required(handle, "state").game;
    game.on_state(game, action);
  });
}

template <class Handle>
souiller_result copy_game(const Handle* handle, Handle** copy) noexcept {
  return create(copy, "copy", [&] {
    const auto& game = required(handle, "state").game;
    return game.on_state(game, [](const auto& state) { return Handle{{state}}; });
  });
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

/// Makes a handle of a saved game. `read(placement)` gives a Result. The text has the generator and
/// any built-in placement, so C's own is used only if the text asks for it.
template <class Placement, class OwnPlacement, class Handle, class PlugIns, class Read>
souiller_result load_game(const PlugIns* plug_ins, Handle** handle, const Read& read) noexcept {
  return create(handle, "state", [&] {
    const PlugIns asked = plug_ins != nullptr ? read_struct(plug_ins, "plug_ins") : PlugIns{};
    auto built_in = read(Placement{});
    const Error* const error = std::get_if<Error>(&built_in);
    if (asked.place == nullptr || error == nullptr || !detail::asks_for_own_placement(*error))
      return Handle{{detail::value_of(std::move(built_in))}};
    return Handle{{detail::value_of(read(OwnPlacement{asked.place, asked.context}))}};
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
