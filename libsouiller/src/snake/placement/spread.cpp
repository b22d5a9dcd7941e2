#include "souiller/snake/placement/detail/spread.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <vector>

namespace souiller::snake::detail {
namespace {

/// Half of the significance goes to the test of collisions, and half to the tests of groups.
constexpr int families_of_tests = 2;

/// The number of pairs of answers that are the same cell, as chance makes it. Any bias raises it.
/// On a small board this is Pearson's chi-square test, and it still holds where most cells get no
/// answer. Its tail is that of a gamma distribution, by the Wilson-Hilferty cube root.
class Collisions {
 public:
  Collisions(double cells, double answers)
      : testable_(cells > 1 && answers >= 200 && answers * answers >= 2 * cells),
        mean_(answers * (answers - 1) / 2 / cells),
        deviation_(std::sqrt(mean_ * (1 - 1 / cells))),
        skew_(testable_ ? (1 + (2 * answers - 6) / cells) / deviation_ : 0) {}

  /// With fewer answers or expected pairs, the gamma distribution is a poor fit.
  [[nodiscard]] bool testable() const { return testable_; }

  [[nodiscard]] double chance_of_at_least(double pairs) const {
    if (!testable_ || pairs <= mean_) return 1;
    const double root = std::cbrt(1 + (pairs - mean_) / deviation_ * skew_ / 2);
    return normal_tail((root - 1) * 6 / skew_ + skew_ / 6);
  }

  [[nodiscard]] double chance_of_at_most(double pairs) const {
    return testable_ && pairs < mean_ ? normal_tail((mean_ - pairs) / deviation_) : 1;
  }

  /// The inverse of `chance_of_at_least`, in standard deviations above the mean.
  [[nodiscard]] double deviations_for(double chance) const {
    const double root = 1 + (std::sqrt(-2 * std::log(chance)) - skew_ / 6) * skew_ / 6;
    return (root * root * root - 1) * 2 / skew_;
  }

 private:
  /// An upper bound, about ten times too high. That margin covers the error of the fit.
  static double normal_tail(double z) { return std::exp(-z * z / 2); }

  bool testable_;
  double mean_;
  double deviation_;
  double skew_;
};

/// Some free cells, and the answers that fell on them in each half of the sample.
struct Group {
  int cells = 0;
  std::array<int, 2> answers{};

  [[nodiscard]] int total() const { return answers[0] + answers[1]; }

  void add(const Group& other) {
    cells += other.cells;
    answers = {answers[0] + other.answers[0], answers[1] + other.answers[1]};
  }
};

/// Compares groups with their uniform shares of a sample. The chances are Chernoff bounds, which
/// hold for any number of answers.
class GroupTests {
 public:
  GroupTests(double cells, double answers) : cells_(cells), answers_(answers) {}

  /// Returns the group's part in the bias. One half of the sample says whether the group is
  /// favoured and the other by how much, so that noise cancels.
  double test(const Group& group) {
    if (group.cells == 0) return 0;
    const double expected = expected_in(group);
    const double seen = group.total();
    add_test(divergence(seen, expected) + divergence(answers_ - seen, answers_ - expected));
    const double first = group.answers[0] - expected / 2;
    const double second = group.answers[1] - expected / 2;
    return ((first > 0 ? second : 0) + (second > 0 ? first : 0)) / answers_;
  }

  /// Tests the groups, then neighbours in twos, in fours and so on. Returns the bias among the
  /// finest of these that have 20 answers each on average.
  double test_at_all_scales(std::vector<Group> groups) {
    std::optional<double> bias;
    while (groups.size() > 1) {
      double sum = 0;
      std::vector<Group> merged((groups.size() + 1) / 2);
      for (std::size_t place = 0; place < groups.size(); ++place) {
        sum += test(groups[place]);
        merged[place / 2].add(groups[place]);
      }
      test_together(groups);
      if (!bias && answers_ >= 20 * static_cast<double>(groups.size())) bias = sum;
      groups = std::move(merged);
    }
    return bias.value_or(0);
  }

  /// The least chance, times the number of tests and their two tails (Bonferroni).
  [[nodiscard]] double p_value() const { return 2 * std::max(tests_, 1) * std::exp(-surprise_); }

 private:
  static double divergence(double seen, double expected) {
    return seen > 0 ? seen * std::log(seen / expected) : 0;
  }

  [[nodiscard]] double expected_in(const Group& group) const {
    return answers_ * group.cells / cells_;
  }

  /// The G-test, for a bias that is slight in each group. Half of G has a tail no heavier than a
  /// gamma distribution whose shape is the degrees of freedom.
  void test_together(const std::vector<Group>& groups) {
    double half_g = 0;
    int degrees = -1;
    for (const Group& group : groups) {
      half_g += divergence(group.total(), expected_in(group));
      if (group.cells > 0) ++degrees;
    }
    const bool is_high = degrees > 0 && half_g > degrees;
    add_test(is_high ? half_g - degrees * (1 + std::log(half_g / degrees)) : 0);
  }

  /// `surprise` is minus the logarithm of the test's chance.
  void add_test(double surprise) {
    surprise_ = std::max(surprise_, surprise);
    ++tests_;
  }

  double cells_;
  double answers_;
  double surprise_ = 0;
  int tests_ = 0;
};

/// The low four bits of x and y in turn, so that nearby numbers make up squares.
int z_order(int x, int y) {
  int number = 0;
  for (int bit = 3; bit >= 0; --bit) number = number * 4 + (y >> bit & 1) * 2 + (x >> bit & 1);
  return number;
}

constexpr std::size_t region_kinds = 6;

/// The number of a free cell's region, for each kind of region. `gap` cells before it are taken.
std::array<int, region_kinds> regions_of(Cell cell, int gap, Cell head, const Grid& grid) {
  const int block = z_order(cell.x * 16 / grid.width, cell.y * 16 / grid.height);
  const int gap_class =
      gap < 8 ? gap : 4 + static_cast<int>(std::bit_width(static_cast<unsigned>(gap)));
  const int from_head = std::abs(cell.x - head.x) + std::abs(cell.y - head.y);
  const int parity = cell.x % 2 * 2 + cell.y % 2;
  return {cell.y, cell.x, block, gap_class, from_head, parity};
}

/// Twice the index of each answer, plus one in the second half of the sample. They are sorted.
std::vector<int> marked_indices(const Grid& grid, std::span<const Cell> answers) {
  std::vector<int> marks;
  marks.reserve(answers.size());
  for (const Cell cell : answers) {
    marks.push_back(2 * grid.index(cell) + static_cast<int>(2 * marks.size() / answers.size()));
  }
  std::sort(marks.begin(), marks.end());
  return marks;
}

}  // namespace

Spread spread_of(const Position& position, std::span<const Cell> answers, int samples) {
  if (answers.empty()) return {};
  const Grid& grid = Access::game(position).board.grid();
  const FreeCells& free = Access::game(position).board.free_cells();
  const auto cells = static_cast<double>(free.size());
  const auto count = static_cast<double>(answers.size());
  const std::vector<int> marks = marked_indices(grid, answers);

  Spread spread;
  GroupTests cell_tests{cells, count};
  std::array<std::vector<Group>, region_kinds> regions;
  double pairs = 0;
  auto mark = marks.begin();
  int previous = free.nth(free.size() - 1) - grid.cell_count();
  for (int index = 0; index < grid.cell_count(); ++index) {
    if (!free.contains(index)) continue;
    Group cell{.cells = 1};
    for (; mark != marks.end() && *mark / 2 == index; ++mark) {
      pairs += cell.total();
      ++cell.answers[static_cast<std::size_t>(*mark % 2)];
    }
    spread.distance += cell_tests.test(cell);
    const auto numbers = regions_of(grid.cell(index), index - previous - 1, position.head(), grid);
    for (std::size_t kind = 0; kind < region_kinds; ++kind) {
      const auto number = static_cast<std::size_t>(numbers[kind]);
      if (number >= regions[kind].size()) regions[kind].resize(number + 1);
      regions[kind][number].add(cell);
    }
    previous = index;
  }

  spread.distance = std::max(spread.distance, 0.0);
  double least = cell_tests.p_value();
  for (std::vector<Group>& groups : regions) {
    GroupTests tests{cells, count};
    spread.distance = std::max(spread.distance, tests.test_at_all_scales(std::move(groups)));
    least = std::min(least, tests.p_value());
  }
  const Collisions collisions{cells, count};
  least = std::min(least * (region_kinds + 1), collisions.chance_of_at_least(pairs));
  spread.p_value = std::min(1.0, least * families_of_tests * samples);
  spread.p_value_of_evenness = std::min(1.0, collisions.chance_of_at_most(pairs) * samples);
  return spread;
}

// Only collisions see a bias of every shape. In the units of chi-square, a bias b raises their mean
// by at least 4 b^2 n over n answers, and their variance by four times that rise. This solves for
// the rise that clears the threshold by two standard deviations.
double detectable_bias(int free_count, std::int64_t answers, int samples) {
  if (free_count == 1 && answers > 0) return 0;
  const auto count = static_cast<double>(answers);
  const Collisions collisions{static_cast<double>(free_count), count};
  if (!collisions.testable()) return 1;
  const double variance = 2.0 * (free_count - 1);
  const double threshold =
      collisions.deviations_for(significance / families_of_tests / samples) * std::sqrt(variance);
  const double rise = threshold + 8 + std::sqrt(64 + 16 * threshold + 4 * variance);
  return std::min(1.0, std::sqrt(rise / count) / 2);
}

std::optional<bool> is_uniform(double p_value, double detectable) {
  if (p_value < significance) return false;
  if (detectable > max_hidden_bias) return std::nullopt;
  return true;
}

}  // namespace souiller::snake::detail
