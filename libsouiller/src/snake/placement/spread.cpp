#include "souiller/snake/detail/spread.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <vector>

namespace souiller::snake::detail {
namespace {

/// A run of free cells in reading order.
struct CellGroup {
  int first_index = 0;
  double share = 0;              ///< Of the free cells.
  std::array<int, 2> answers{};  ///< In each half of the sample.
};

std::vector<CellGroup> groups_of_free_cells(const FreeCells& free, std::int64_t count) {
  std::vector<CellGroup> groups;
  for (std::int64_t group = 0; group < count; ++group) {
    const auto first = static_cast<int>(free.size() * group / count);
    const auto end = static_cast<int>(free.size() * (group + 1) / count);
    groups.push_back({free.nth(first), static_cast<double>(end - first) / free.size()});
  }
  return groups;
}

}  // namespace

// For whole degrees the tail is a finite sum. Its terms are built as logarithms, which don't
// underflow.
double ChiSquare::upper_tail() const {
  const double x = statistic / 2;
  if (x <= 0) return 1;
  const bool odd = degrees % 2 != 0;
  double tail = odd ? std::erfc(std::sqrt(x)) : 0;
  double log_term = odd ? std::log(4 * x / std::numbers::pi) / 2 - x : -x;
  for (int step = odd ? 3 : 2; step <= degrees; step += 2) {
    tail += std::exp(log_term);
    log_term += std::log(statistic / step);
  }
  return std::min(tail, 1.0);
}

Spread spread_of(const Position& position, std::span<const Cell> answers) {
  const Board& board = Access::game(position).board;
  const auto count = std::min<std::int64_t>(position.free_count(), std::ssize(answers) / 10);
  if (count < 2) return {};
  std::vector<CellGroup> groups = groups_of_free_cells(board.free_cells(), count);
  for (std::size_t place = 0; place < answers.size(); ++place) {
    const auto after =
        std::partition_point(groups.begin(), groups.end(), [&](const CellGroup& group) {
          return group.first_index <= board.grid().index(answers[place]);
        });
    ++after[-1].answers[2 * place / answers.size()];
  }

  const auto total = static_cast<double>(answers.size());
  Spread spread{{0, static_cast<int>(count) - 1}};
  for (const CellGroup& group : groups) {
    const double first = group.answers[0] - group.share * total / 2;
    const double second = group.answers[1] - group.share * total / 2;
    spread.test.statistic += (first + second) * (first + second) / (group.share * total);
    // One half says which groups are favoured and the other by how much, so that noise cancels.
    spread.distance += ((first > 0 ? second : 0) + (second > 0 ? first : 0)) / total;
  }
  spread.distance = std::max(spread.distance, 0.0);
  return spread;
}

}  // namespace souiller::snake::detail
