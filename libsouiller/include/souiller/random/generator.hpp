#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "souiller/checksum.hpp"
#include "souiller/detail/print.hpp"
#include "souiller/random/detail/own_engine.hpp"
#include "souiller/random/draw.hpp"
#include "souiller/random/pcg32.hpp"
#include "souiller/random/xoshiro256.hpp"

namespace souiller {

namespace detail {
struct GeneratorAccess;
}  // namespace detail

/// Any random engine, as a value: a built-in one or your own. `uniform_below` gives the numbers
/// that the engine itself would. Copies share an engine of your own until one of them draws.
class Generator {
 public:
  using result_type = std::uint32_t;  ///< The type of a draw.

  // NOLINTBEGIN(google-explicit-constructor): a seed or an engine serves wherever this is wanted.
  /// Goes on from this engine's state.
  Generator(Pcg32 engine = Pcg32{}) : built_in_{.pcg = engine} {}
  Generator(Xoshiro256StarStar engine)
      : built_in_{.xoshiro = engine}, box_(xoshiro_number) {}  ///< The same.

  /// A seed stands for PCG32.
  Generator(std::integral auto seed) : Generator(Pcg32{static_cast<std::uint64_t>(seed)}) {}

  /// An engine of your own, such as one of `<random>`.
  template <class Engine>
  requires(!std::same_as<Engine, Generator> && RandomEngine<Engine>) Generator(Engine engine)
      : box_(std::in_place, std::move(engine)) {}
  // NOLINTEND(google-explicit-constructor)

  /// The names that `named` takes, the default first.
  [[nodiscard]] static std::vector<std::string_view> names();
  /// A freshly seeded generator. A name that `names` lacks is an Error.
  [[nodiscard]] static Generator named(std::string_view name, std::uint64_t seed);

  /// The built-in generator that has this `name()` and these `words()`.
  [[nodiscard]] static Generator from_words(std::string_view name,
                                            const std::vector<std::uint64_t>& words);

  /// "pcg32", "xoshiro256**" or "own".
  [[nodiscard]] std::string_view name() const;
  /// Whether the engine is a `Pcg32` or a `Xoshiro256StarStar`.
  [[nodiscard]] bool is_built_in() const { return !box_.is_own(); }

  /// The engine, or null if it is of another type.
  template <RandomEngine Engine>
  [[nodiscard]] const Engine* target() const {
    if constexpr (std::same_as<Engine, Pcg32>) {
      return box_.built_in() == pcg_number ? &built_in_.pcg : nullptr;
    } else if constexpr (std::same_as<Engine, Xoshiro256StarStar>) {
      return box_.built_in() == xoshiro_number ? &built_in_.xoshiro : nullptr;
    } else {
      return box_.target<Engine>();
    }
  }

  /// A fresh generator of the same kind. It is an Error if your engine takes no seed.
  [[nodiscard]] Generator reseeded(std::uint64_t seed) const;

  /// A built-in engine's whole state. Your own has no words.
  [[nodiscard]] std::vector<std::uint64_t> words() const;

  /// The next 32 random bits.
  result_type operator()() {
    if (box_.built_in() == pcg_number) return built_in_.pcg();
    return box_.is_own() ? box_.to_change().draw() : detail::draw_32_bits(built_in_.xoshiro);
  }

  static constexpr result_type(min)() { return 0; }           ///< The least draw.
  static constexpr result_type(max)() { return UINT32_MAX; }  ///< The greatest draw.

  /// Adds the generator to a checksum. docs/guides/plug-ins.md says what that covers of your own.
  void add_to(Checksum& checksum) const;

  friend bool operator==(const Generator& a, const Generator& b) { return a.equals(b); }

 private:
  friend detail::GeneratorAccess;

  static constexpr std::size_t pcg_number = 0;
  static constexpr std::size_t xoshiro_number = 1;

  [[nodiscard]] bool equals(const Generator& other) const;

  /// The box says which of these it has, if either.
  union BuiltIn {
    Pcg32 pcg{};
    Xoshiro256StarStar xoshiro;
  } built_in_{};
  detail::PlugInBox<detail::OwnEngine, detail::OwnEngineOf> box_{pcg_number};
};

namespace detail {
/// The name and the words.
std::string describe(const Generator& rng);
}  // namespace detail

SOUILLER_DETAIL_PRINT_AS(Generator, detail::describe(value));

}  // namespace souiller
