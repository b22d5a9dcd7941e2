// How evenly a placement's answers fall on the free cells.
//
// A bias is a total variation distance: the share of the food that would have to move for it to be
// uniform. `samples` is the number of samples that get one verdict together. They share one chance
// of a false accusation.
#pragma once

#include <array>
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

inline constexpr std::size_t cell_estimates = 3;
inline constexpr std::size_t region_kinds = 7;

struct Spread {
  /// At most this share of uniform samples are as uneven, by whichever test sees most.
  double p_value = 1;

  /// At most this share of uniform samples repeat as few cells. A counter gives a low one.
  double p_value_of_evenness = 1;

  /// The pairs of answers that are the same cell.
  double pairs = 0;

  /// Estimates of the bias among the cells, and then among the regions of each kind. On average
  /// none is above the true bias, so chance makes some negative.
  std::array<double, cell_estimates + 2 * region_kinds> low_distances{};

  /// The bias of the sample itself. On average it is not below the true bias.
  double high_distance = 0;
};

/// Tests how often cells repeat, and the share of the food in each cell and in many kinds of
/// region. Every answer must be a free cell.
[[nodiscard]] Spread spread_of(const Position& position, std::span<const Cell> answers,
                               int samples = 1);

struct SampleSize {
  double free_cells;
  double answers;
};

/// The p-value of samples from several positions. `pairs` is the sum of theirs, and `least` is the
/// least of their p-values.
[[nodiscard]] double joint_p_value(std::span<const SampleSize> samples, double pairs, double least);

/// The least bias that the tests find at least nine times in ten, whatever its shape. It is 1 if
/// there is none. If the answers are shared out among `parts`, the test is `joint_p_value`.
[[nodiscard]] double detectable_bias(int free_count, std::int64_t answers, int samples = 1,
                                     int parts = 1);

/// Nothing if the tests found no bias, but lacked the power to find `max_hidden_bias`.
[[nodiscard]] std::optional<bool> is_uniform(double p_value, double detectable);

}  // namespace souiller::snake::detail
