#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "souiller/detail/print.hpp"
#include "souiller/error.hpp"
#include "souiller/snake/placement/detail/spread.hpp"
#include "souiller/snake/rules/state.hpp"

namespace souiller::snake {

/// What `check_plug_ins` found.
struct PlugInReport {
  /// A sentence for each broken promise: a cell that was not free, or hidden state.
  std::vector<std::string> faults;

  std::int64_t asked = 0;     ///< How often the placement was called.
  std::int64_t answered = 0;  ///< The rest were "not yet".

  /// At most this share of uniform placements would spread their answers as unevenly on some
  /// position, or as evenly. It is 0 if there were no answers.
  double p_value = 0;

  /// The least bias that the tests would have found on any one of the positions, whatever its
  /// shape. A bias is the share of the food that would have to move for it to be uniform.
  double detectable_bias = 1;

  /// Whether there are no faults.
  [[nodiscard]] bool sound() const { return faults.empty(); }

  /// Whether the tests found no bias, and would have found one of 20%. A placement needn't be
  /// uniform: `fair` is not.
  [[nodiscard]] bool uniform() const {
    return detail::is_uniform(p_value, detectable_bias).value_or(false);
  }
};

/// The report in a few lines.
[[nodiscard]] std::string to_string(const PlugInReport& report);
SOUILLER_DETAIL_PRINT_AS(PlugInReport, to_string(value));

/// Where and how often `check_plug_ins` asks for food.
struct PlugInTrials {
  /// Each needs a free cell. Without any, it uses twelve of its own, from open to nearly full.
  std::vector<Position> positions{};

  /// On each position; at most ten million. By default, as many as a verdict needs.
  std::optional<int> asks{};
};

/// Asks a placement for food many times, and reports whether it is sound and uniform. Pair your own
/// generator with the default placement to check that, and your own placement with `Pcg32{}`.
[[nodiscard]] PlugInReport check_plug_ins(Generator rng, const Placement& placement = {},
                                          PlugInTrials trials = {});

}  // namespace souiller::snake
