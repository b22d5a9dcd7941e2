#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "souiller/checksum.hpp"
#include "souiller/detail/print.hpp"
#include "souiller/random/draw.hpp"
#include "souiller/random/pcg32.hpp"
#include "souiller/random/xoshiro256.hpp"

namespace souiller {

/// Any built-in generator, chosen at run time. It gives the draws that the engine itself would.
class Generator {
 public:
  using result_type = std::uint32_t;  ///< The type of a draw.

  // NOLINTBEGIN(google-explicit-constructor): each built-in engine is a Generator.
  /// Goes on from this engine's state.
  Generator(Pcg32 engine = Pcg32{}) : engine_(engine) {}
  Generator(Xoshiro256StarStar engine) : engine_(engine) {}  ///< The same, for the other engine.
  // NOLINTEND(google-explicit-constructor)

  /// The names that `named` takes, the default first.
  [[nodiscard]] static std::vector<std::string_view> names();
  /// A freshly seeded generator. A name that `names` lacks is an Error.
  [[nodiscard]] static Generator named(std::string_view name, std::uint64_t seed);

  /// The generator that has this `name()` and these `words()`.
  [[nodiscard]] static Generator from_words(std::string_view name,
                                            const std::vector<std::uint64_t>& words);

  /// "pcg32" or "xoshiro256**".
  [[nodiscard]] std::string_view name() const;

  /// A fresh generator of the same kind.
  [[nodiscard]] Generator reseeded(std::uint64_t seed) const {
    if (std::holds_alternative<Pcg32>(engine_)) return Pcg32{seed};
    return Xoshiro256StarStar{seed};
  }

  /// The engine's whole state.
  [[nodiscard]] std::vector<std::uint64_t> words() const;

  /// The next 32 random bits.
  result_type operator()() {
    if (auto* pcg = std::get_if<Pcg32>(&engine_)) return (*pcg)();
    return detail::draw_32_bits(*std::get_if<Xoshiro256StarStar>(&engine_));
  }

  static constexpr result_type(min)() { return 0; }           ///< The least draw.
  static constexpr result_type(max)() { return UINT32_MAX; }  ///< The greatest draw.

  /// Adds the kind of engine and its whole state to a checksum.
  void add_to(Checksum& checksum) const;

  friend bool operator==(const Generator&, const Generator&) = default;

 private:
  std::variant<Pcg32, Xoshiro256StarStar> engine_;
};

namespace detail {
/// The name and the words, as a saved game has them.
std::string describe(const Generator& rng);
}  // namespace detail

SOUILLER_DETAIL_PRINT_AS(Generator, detail::describe(value));

}  // namespace souiller
