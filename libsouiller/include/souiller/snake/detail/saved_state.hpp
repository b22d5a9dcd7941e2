// How saved games and replays hold plug-ins of any type. The readers and writers themselves are in
// the library's sources, and know only these parts.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <variant>

#include "souiller/snake/state.hpp"

namespace souiller::snake::detail {

/// A built-in generator, or what a user's own writes to a stream.
using SavedGenerator = std::variant<Generator, std::string>;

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

/// Each raises an Error that says which kind of plug-in the text needs.
[[noreturn]] void fail_other_generator(const SavedGenerator& saved);
[[noreturn]] void fail_other_placement(const SavedPlacement& saved);

template <class Rng>
concept Streamable = requires(Rng& rng, std::ostream& out, std::istream& in) {
  out << std::as_const(rng);
  in >> rng;
};

template <class Rng>
struct GeneratorText {
  static_assert(Streamable<Rng>,
                "A state is saved only if its generator has << and >>, as the standard engines do. "
                "An engine::History is saved with any generator.");

  static SavedGenerator save([[maybe_unused]] const Rng& rng) {
    std::ostringstream out;
    out.imbue(std::locale::classic());
    if constexpr (Streamable<Rng>) out << rng;
    return out.str();
  }

  static void load([[maybe_unused]] Rng& rng, const SavedGenerator& saved) {
    const auto read = [&](const std::string& text) {
      std::istringstream in{text + ' '};  // Some engines fail if their last number ends the stream.
      in.imbue(std::locale::classic());
      if constexpr (Streamable<Rng>) in >> rng;
      return !in.fail();
    };
    const auto* const text = std::get_if<std::string>(&saved);
    if (text == nullptr || !read(*text)) fail_other_generator(saved);
  }
};

template <class Rng>
requires std::same_as<Rng, Generator> || std::same_as<Rng, Pcg32> ||
    std::same_as<Rng, Xoshiro256StarStar>
struct GeneratorText<Rng> {
  static SavedGenerator save(const Rng& rng) { return Generator{rng}; }

  static void load(Rng& rng, const SavedGenerator& saved) {
    const auto* const built_in = std::get_if<Generator>(&saved);
    if (built_in == nullptr) fail_other_generator(saved);
    if constexpr (std::same_as<Rng, Generator>) {
      rng = *built_in;
    } else {
      if (built_in->name() != Rng::name) fail_other_generator(saved);
      auto words = rng.words();
      std::copy_n(built_in->words().begin(), words.size(), words.begin());
      rng = Rng::from_words(words);
    }
  }
};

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
  require_generator_by_reference<Rng, Place>();
  return {state, GeneratorText<Rng>::save(state.rng()),
          PlacementText<Place>::save(state.placement()), state.checksum()};
}

/// Puts what is read into `state`. It refers to all its arguments.
template <class StoredRng, class StoredPlace, class Rng, class Place>
JoinState join_into(std::optional<BasicState<StoredRng, StoredPlace>>& state, const Rng& rng,
                    const Place& placement) {
  require_generator_by_reference<StoredRng, StoredPlace>();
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
