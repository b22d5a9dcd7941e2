// The placements on many random boards: how evenly they spread, and `fair` against its definition.
#include <cmath>
#include <set>

#include "souiller/snake/placement/crowded.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

double chi_square(const Position& position, const Placement& placement, int each) {
  Generator rng{7};
  std::map<Cell, int> counts;
  for (int i = 0; i < each * position.free_count(); ++i) ++counts[*placement(position, rng)];
  double sum = 0;
  for (int n = 0; n < position.free_count(); ++n) {
    sum += std::pow(counts[position.nth_free(n)] - each, 2) / each;
  }
  return sum;
}

TEST(Placements, PassAChiSquareTestAcrossWordAndLayerBoundaries) {
  for (const Cell size : boundary_sizes) {
    const Position position = crowded(classic_rules(size.x, size.y), 41, Crowd::scattered, 3);
    for (const char* name : {"uniform", "rejection", "scan"}) {
      // With 40 degrees of freedom, each bound is passed once in 1,000 times.
      const double statistic = chi_square(position, Placement::named(name), 6);
      EXPECT_GT(statistic, 17.9) << name << ' ' << size.x;
      EXPECT_LT(statistic, 73.4) << name << ' ' << size.x;
    }
  }
}

TEST(Placements, ScanAndUniformGiveTheSameCell) {
  const Position position = crowded(classic_rules(100, 90), 3000);
  Pcg32 one;
  Pcg32 two;
  for (int i = 0; i < 200; ++i) ASSERT_EQ(Scan{}(position, one), Uniform{}(position, two));
}

TEST(Deferred, TriesEightCellsATickUntilFoodAppears) {
  const Position position = crowded(classic_rules(32, 32), 1, Crowd::snake);
  Pcg32 rng{1};
  Pcg32 eight_draws_on = rng;
  for (int i = 0; i < 8; ++i) eight_draws_on();
  EXPECT_EQ(Deferred{}(position, rng), std::nullopt);
  EXPECT_EQ(rng, eight_draws_on);

  std::optional<Cell> cell;
  while (!cell) cell = Deferred{}(position, rng);
  EXPECT_EQ(cell, position.nth_free(0));
}

std::set<Cell> open_neighbours(const Position& position, Cell cell) {
  std::set<Cell> open;
  for (const Input direction : directions) {
    const std::optional<Cell> next = position.neighbour(cell, direction);
    if (next && position.at(*next) != Content::wall && position.at(*next) != Content::dropping) {
      open.insert(*next);
    }
  }
  return open;
}

std::vector<Cell> fair_by_definition(const Position& position) {
  std::map<Cell, int> distance{{position.head(), 0}};
  std::vector<Cell> queue{position.head()};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const Cell next : open_neighbours(position, queue[i])) {
      if (distance.emplace(next, distance[queue[i]] + 1).second) queue.push_back(next);
    }
  }
  std::map<int, std::vector<Cell>> by_grade;
  for (int n = 0; n < position.free_count(); ++n) {
    const Cell cell = position.nth_free(n);
    const bool has_path = distance.contains(cell);
    const bool good = has_path && open_neighbours(position, cell).size() >= 2 &&
                      (position.time_left() == 0 || distance[cell] <= position.time_left());
    by_grade[static_cast<int>(has_path) + static_cast<int>(good)].push_back(cell);
  }
  return by_grade.rbegin()->second;
}

TEST(Fair, ChoosesAmongExactlyTheCellsOfItsDefinition) {
  Pcg32 rng{5};
  for (const int width : {2, 3, 8, 39, 63, 64, 65, 128, 131}) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      const Rules rules{.width = width,
                        .height = 2 + uniform_below(rng, 6),
                        .wrap = seed % 2 == 0,
                        .time_limit = seed % 3 == 0 ? 0 : 1 + uniform_below(rng, width)};
      const int cells = width * rules.height;
      const Position position = crowded(rules, cells - 1 - uniform_below(rng, cells / 2),
                                        seed % 5 == 0 ? Crowd::snake : Crowd::scattered, seed);
      const detail::FairCells fair{position};
      std::vector<Cell> chosen(static_cast<std::size_t>(fair.size()));
      for (int n = 0; n < fair.size(); ++n) chosen[static_cast<std::size_t>(n)] = fair.nth(n);
      ASSERT_EQ(chosen, fair_by_definition(position)) << "seed " << seed << '\n'
                                                      << to_string(position);
    }
  }
}

TEST(Fair, SkipsItsSearchOnlyWhereEveryFreeCellIsACandidate) {
  Pcg32 rng{6};
  int skipped = 0;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    const Rules rules{.width = 2 + uniform_below(rng, 5),
                      .height = 2 + uniform_below(rng, 5),
                      .wrap = seed % 2 == 0,
                      .time_limit = uniform_below(rng, 12)};
    const Position position = crowded(rules, 1 + uniform_below(rng, rules.width * rules.height - 1),
                                      seed % 3 == 0 ? Crowd::scattered : Crowd::snake, seed);
    const std::vector<Cell> cells = fair_by_definition(position);
    Pcg32 twin = rng;
    ASSERT_EQ(Fair{}(position, rng), cells[uniform_below(twin, cells.size())]);
    if (!detail::is_every_cell_fair(position)) continue;
    ASSERT_EQ(std::ssize(cells), position.free_count()) << position;
    ++skipped;
  }
  EXPECT_GT(skipped, 100);
}

}  // namespace
}  // namespace souiller::snake
