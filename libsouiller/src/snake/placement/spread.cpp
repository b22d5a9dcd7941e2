#include "souiller/snake/placement/detail/spread.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "souiller/snake/placement/detail/fair_cells.hpp"

namespace souiller::snake::detail {
namespace {

/// Half of the significance goes to the test of collisions, and half to the tests of groups.
constexpr int families_of_tests = 2;

/// The number of pairs of answers that are the same cell, as chance makes it. Any bias raises it.
/// On a small board this is Pearson's chi-square test, and it still holds where most cells get no
/// answer. Its tail is that of a gamma distribution, by the Wilson-Hilferty cube root.
class Collisions {
 public:
  /// The pairs are counted within each of the samples.
  explicit Collisions(std::span<const SampleSize> samples) {
    double total = 0;
    double variance = 0;
    double third_cumulant = 0;
    for (const auto [cells, answers] : samples) {
      const double mean = answers * (answers - 1) / 2 / cells;
      total += answers;
      mean_ += mean;
      variance += mean * (1 - 1 / cells);
      third_cumulant += mean * (1 - 1 / cells) * (1 + (2 * answers - 6) / cells);
    }
    testable_ = variance > 0 && total >= 200 && mean_ >= 1;
    deviation_ = std::sqrt(variance);
    if (testable_) skew_ = std::max(third_cumulant / std::pow(deviation_, 3), 1e-6);
  }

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

  bool testable_ = false;
  double mean_ = 0;
  double deviation_ = 0;
  double skew_ = 0;
};

/// Some free cells, and the answers that fell on them.
struct Group {
  int cells = 0;
  int answers = 0;

  void add(const Group& other) {
    cells += other.cells;
    answers += other.answers;
  }
};

/// A group's part in the bias: what it got beyond its `share`, if it is favoured. For each answer,
/// only the others say whether it is, so that noise cancels. Favour begins at so many `deviations`
/// above the share. It begins gradually, which keeps the estimate steady.
double excess_of(const Group& group, double share, double answers, double deviations = 0) {
  const double expected = (answers - 1) * share;
  const double deviation = std::min(std::sqrt(expected * (1 - share)), expected);
  if (deviation == 0) return 0;
  const auto favour = [&](int others) {
    return std::clamp((others - expected) / deviation - deviations + 0.5, 0.0, 1.0);
  };
  const double inside = group.answers / answers;
  return inside * favour(group.answers - 1) * (1 - share) -
         (1 - inside) * favour(group.answers) * share;
}

/// Even favour misses a part of the bias if a few cells are starved, or a few are favoured.
constexpr std::array<double, cell_estimates> favour_deviations{0, -2.5, 3};

/// Compares groups with their uniform shares of a sample. The chances are Chernoff bounds, which
/// hold for any number of answers.
class GroupTests {
 public:
  GroupTests(double cells, double answers) : cells_(cells), answers_(answers) {}

  /// Tests so many groups that are `alike`.
  void test(const Group& group, int alike = 1) {
    if (group.cells == 0) return;
    const double expected = expected_in(group);
    const double seen = group.answers;
    add_test(divergence(seen, expected) + divergence(answers_ - seen, answers_ - expected), alike);
  }

  /// Tests the groups, then neighbours in twos, in fours and so on. Returns the bias at two
  /// of these scales: the finest with 4 answers a group on average, and the finest with 40.
  std::array<double, 2> test_at_all_scales(std::vector<Group> groups) {
    std::optional<double> fine;
    std::optional<double> coarse;
    while (groups.size() > 1) {
      double sum = 0;
      std::vector<Group> merged((groups.size() + 1) / 2);
      for (std::size_t place = 0; place < groups.size(); ++place) {
        test(groups[place]);
        sum += excess_of(groups[place], groups[place].cells / cells_, answers_);
        merged[place / 2].add(groups[place]);
      }
      test_together(groups);
      const double average = answers_ / static_cast<double>(groups.size());
      if (!fine && average >= 4) fine = sum;
      if (!coarse && average >= 40) coarse = sum;
      groups = std::move(merged);
    }
    return {fine.value_or(0), coarse.value_or(0)};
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
      half_g += divergence(group.answers, expected_in(group));
      if (group.cells > 0) ++degrees;
    }
    const bool is_high = degrees > 0 && half_g > degrees;
    add_test(is_high ? half_g - degrees * (1 + std::log(half_g / degrees)) : 0);
  }

  /// `surprise` is minus the logarithm of the test's chance.
  void add_test(double surprise, int count = 1) {
    surprise_ = std::max(surprise_, surprise);
    tests_ += count;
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

/// The number of a free cell's region, for each kind of region. `gap` cells before it are taken.
std::array<int, region_kinds> regions_of(Cell cell, int gap, Cell head, const Grid& grid,
                                         const FairCells& fair) {
  const int block = z_order(cell.x * 16 / grid.width, cell.y * 16 / grid.height);
  const int gap_class =
      gap < 8 ? gap : 4 + static_cast<int>(std::bit_width(static_cast<unsigned>(gap)));
  const int from_head = std::abs(cell.x - head.x) + std::abs(cell.y - head.y);
  const int parity = cell.x % 2 * 2 + cell.y % 2;
  return {cell.y, cell.x, block, gap_class, from_head, parity, fair.contains(cell) ? 1 : 0};
}

std::vector<int> sorted_indices(const Grid& grid, std::span<const Cell> answers) {
  std::vector<int> indices;
  indices.reserve(answers.size());
  for (const Cell cell : answers) indices.push_back(grid.index(cell));
  std::sort(indices.begin(), indices.end());
  return indices;
}

}  // namespace

Spread spread_of(const Position& position, std::span<const Cell> answers, int samples) {
  if (answers.empty()) return {};
  const Grid& grid = Access::game(position).board.grid();
  const FreeCells& free = Access::game(position).board.free_cells();
  const auto cells = static_cast<double>(free.size());
  const auto count = static_cast<double>(answers.size());
  const std::vector<int> indices = sorted_indices(grid, answers);

  const FairCells fair{position};

  Spread spread;
  std::array<std::vector<Group>, region_kinds> regions;
  std::vector<int> cells_by_answers;
  auto answer = indices.begin();
  int previous = free.nth(free.size() - 1) - grid.cell_count();
  for (int index = 0; index < grid.cell_count(); ++index) {
    if (!free.contains(index)) continue;
    Group cell{.cells = 1};
    for (; answer != indices.end() && *answer == index; ++answer) spread.pairs += cell.answers++;
    const auto times = static_cast<std::size_t>(cell.answers);
    if (times >= cells_by_answers.size()) cells_by_answers.resize(times + 1);
    ++cells_by_answers[times];
    const auto numbers =
        regions_of(grid.cell(index), index - previous - 1, position.head(), grid, fair);
    for (std::size_t kind = 0; kind < region_kinds; ++kind) {
      const auto number = static_cast<std::size_t>(numbers[kind]);
      if (number >= regions[kind].size()) regions[kind].resize(number + 1);
      regions[kind][number].add(cell);
    }
    previous = index;
  }

  GroupTests cell_tests{cells, count};
  for (int times = 0; const int alike : cells_by_answers) {
    const Group cell{1, times++};
    if (alike == 0) continue;
    cell_tests.test(cell, alike);
    spread.high_distance += alike * std::max(0.0, cell.answers / count - 1 / cells);
    for (std::size_t way = 0; way < cell_estimates; ++way) {
      spread.low_distances[way] +=
          alike * excess_of(cell, 1 / cells, count, favour_deviations[way]);
    }
  }

  double least = cell_tests.p_value();
  for (std::size_t kind = 0; kind < region_kinds; ++kind) {
    GroupTests tests{cells, count};
    const auto [fine, coarse] = tests.test_at_all_scales(std::move(regions[kind]));
    spread.low_distances[cell_estimates + 2 * kind] = fine;
    spread.low_distances[cell_estimates + 2 * kind + 1] = coarse;
    least = std::min(least, tests.p_value());
  }
  const Collisions collisions{std::array{SampleSize{cells, count}}};
  least = std::min(least * (region_kinds + 1), collisions.chance_of_at_least(spread.pairs));
  spread.p_value = std::min(1.0, least * families_of_tests * samples);
  spread.p_value_of_evenness = std::min(1.0, collisions.chance_of_at_most(spread.pairs) * samples);
  return spread;
}

double joint_p_value(std::span<const SampleSize> samples, double pairs, double least) {
  const double chance = Collisions{samples}.chance_of_at_least(pairs);
  return std::min(1.0, std::min(least, chance) * families_of_tests);
}

// Only collisions see a bias of every shape. In the units of chi-square, a bias b raises their mean
// by at least 4 b^2 n over n answers, and their variance by four times that rise. This solves for
// the rise that clears the threshold by two standard deviations.
double detectable_bias(int free_count, std::int64_t answers, int samples, int parts) {
  if (free_count == 1 && answers > 0) return 0;
  const auto count = static_cast<double>(answers);
  const SampleSize part{static_cast<double>(free_count), count / parts};
  const Collisions collisions{std::vector(static_cast<std::size_t>(parts), part)};
  if (!collisions.testable()) return 1;
  const double variance = 2.0 * parts * (free_count - 1);
  const double threshold =
      collisions.deviations_for(significance / families_of_tests / samples) * std::sqrt(variance);
  const double rise = threshold + 8 + std::sqrt(64 + 16 * threshold + 4 * variance);
  return std::min(1.0, std::sqrt(rise / (count - parts)) / 2);
}

std::optional<bool> is_uniform(double p_value, double detectable) {
  if (p_value < significance) return false;
  if (detectable > max_hidden_bias) return std::nullopt;
  return true;
}

}  // namespace souiller::snake::detail
