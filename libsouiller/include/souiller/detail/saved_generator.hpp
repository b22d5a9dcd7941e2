// How a saved game holds a generator of any type.
#pragma once

#include <algorithm>
#include <locale>
#include <sstream>
#include <string>
#include <utility>
#include <variant>

#include "souiller/random/generator.hpp"

namespace souiller::detail {

/// A built-in generator, or what a user's own writes to a stream.
using SavedGenerator = std::variant<Generator, std::string>;

/// Raises an Error that says which kind of generator the text needs.
[[noreturn]] void fail_other_generator(const SavedGenerator& saved);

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

}  // namespace souiller::detail
