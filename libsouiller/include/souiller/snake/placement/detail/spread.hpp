// How evenly a placement's answers fall on the free cells.
//
// A bias is a total variation distance: the share of the food that would have to move for it to be
// uniform. `samples` is the number of samples that get one verdict together. They share one chance
// of a false accusation.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "souiller/cell.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::snake::detail {

/// A lower p-value is an accusation. It is far below the usual levels, since a report has many.
inline constexpr double significance = 1e-5;

/// A sample that could miss this much bias can't pass as uniform.
inline constexpr double max_hidden_bias = 0.2;

struct Spread {
  /// At most this share of uniform samples are as uneven, by whichever test sees most.
  double p_value = 1;

  /// At most this share of uniform samples repeat as few cells. A counter gives a low one.
  double p_value_of_evenness = 1;

  /// The estimated bias. Chance alone leaves it near 0, and few answers make it too low.
  double distance = 0;
};

/// Tests how often cells repeat, and the share of the food in each cell and in many kinds of
/// region. Every answer must be a free cell.
[[nodiscard]] Spread spread_of(const Position& position, std::span<const Cell> answers,
                               int samples = 1);

/// The least bias that `spread_of` finds at least nine times in ten, whatever its shape.
/// It is 1 if there is none.
[[nodiscard]] double detectable_bias(int free_count, std::int64_t answers, int samples = 1);

/// Nothing if the tests found no bias, but lacked the power to find `max_hidden_bias`.
[[nodiscard]] std::optional<bool> is_uniform(double p_value, double detectable);

}  // namespace souiller::snake::detail
