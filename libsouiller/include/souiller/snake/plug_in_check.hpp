#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "souiller/detail/plug_in.hpp"
#include "souiller/detail/print.hpp"
#include "souiller/snake/state.hpp"

namespace souiller::snake {

/// What `check_plug_ins` found.
struct PlugInReport {
  /// A sentence for each broken promise: a cell that was not free, hidden state, or a generator
  /// that is taken by value.
  std::vector<std::string> faults;

  std::int64_t asked = 0;
  std::int64_t answered = 0;  ///< The rest were "not yet".

  /// The chance that a uniform choice would spread as unevenly, or as evenly, as the answers did:
  /// a two-sided chi-square test. It is 0 if there were too few answers to tell.
  double p_value = 0;

  [[nodiscard]] bool sound() const { return faults.empty(); }

  /// A placement needn't be uniform: `fair` is not.
  [[nodiscard]] bool uniform() const { return p_value >= 0.001; }
};

/// The report in a few lines.
[[nodiscard]] std::string to_string(const PlugInReport& report);
SOUILLER_DETAIL_PRINT_AS(PlugInReport, to_string(value));

namespace detail {

/// `ask` holds a generator and a placement by value, so to copy it is to save a game.
PlugInReport check_answers(std::function<std::optional<Cell>(const Position&)> ask,
                           bool takes_generator_by_value);

}  // namespace detail

/// Asks a placement for food some thousands of times, on open and crowded boards. Pair your own
/// generator with the default placement to check that, and your own placement with `Pcg32{}`.
template <RandomEngine Rng, class Place = Uniform>
[[nodiscard]] PlugInReport check_plug_ins(Rng rng, [[maybe_unused]] Place placement = {}) {
  using Engine = std::conditional_t<PlacementFor<Place, Rng>, Rng, Generator>;
  if constexpr (PlacementFor<Place, Engine> && std::constructible_from<Engine, Rng>) {
    return detail::check_answers(
        [engine = Engine(std::move(rng)),
         held = souiller::detail::Held<Place>{std::move(placement)}](
            const Position& position) mutable -> std::optional<Cell> {
          return (*held)(position, engine);
        },
        detail::TakesGeneratorByValue<Place, Engine>);
  } else {
    detail::explain_plug_ins<Rng, Place>();
    return {};
  }
}

}  // namespace souiller::snake
