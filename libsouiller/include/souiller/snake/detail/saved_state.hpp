// How saved games and replays hold plug-ins of any type. The readers and writers themselves are in
// the library's sources, and know only these parts.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "souiller/detail/saved_generator.hpp"
#include "souiller/snake/state.hpp"

namespace souiller::snake::detail {

using souiller::detail::GeneratorText;
using souiller::detail::SavedGenerator;

/// A built-in placement, or nothing for a user's own.
using SavedPlacement = std::optional<Placement>;

struct SavedState {
  const Position& position;
  SavedGenerator rng;
  SavedPlacement placement;
  std::uint64_t checksum;
};

/// Makes a state of what a reader has read, and returns that state's checksum.
using JoinState =
    std::function<std::uint64_t(Position&&, const SavedGenerator&, const SavedPlacement&)>;

/// Raises an Error that says which kind of placement the text needs.
[[noreturn]] void fail_other_placement(const SavedPlacement& saved);

template <class Place>
struct PlacementText {
  static SavedPlacement save(const Place& /*placement*/) { return std::nullopt; }

  static Place load(const Place& given, const SavedPlacement& saved) {
    if (saved) fail_other_placement(saved);
    return given;
  }
};

template <>
struct PlacementText<Placement> {
  static SavedPlacement save(const Placement& placement) { return placement; }

  static Placement load(const Placement& /*given*/, const SavedPlacement& saved) {
    if (!saved) fail_other_placement(saved);
    return *saved;
  }
};

template <class Rng, class Place>
SavedState saved(const BasicState<Rng, Place>& state) {
  return {state, GeneratorText<Rng>::save(state.rng()),
          PlacementText<Place>::save(state.placement()), state.checksum()};
}

/// Puts what is read into `state`. It refers to all its arguments.
template <class StoredRng, class StoredPlace, class Rng, class Place>
JoinState join_into(std::optional<BasicState<StoredRng, StoredPlace>>& state, const Rng& rng,
                    const Place& placement) {
  return [&](Position&& position, const SavedGenerator& saved_rng,
             const SavedPlacement& saved_placement) {
    StoredRng loaded = rng;
    GeneratorText<StoredRng>::load(loaded, saved_rng);
    state.emplace(std::move(position), std::move(loaded),
                  PlacementText<StoredPlace>::load(placement, saved_placement));
    return state->checksum();
  };
}

}  // namespace souiller::snake::detail
