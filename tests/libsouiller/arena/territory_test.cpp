// The fills of bitboards, against a model that takes one cell at a time.
#include "souiller/arena/rules/territory.hpp"

#include <map>
#include <set>

#include "allocations.hpp"
#include "arena/rules/fill.hpp"
#include "portable.hpp"
#include "support/arena_boards.hpp"

namespace souiller::arena {
namespace {

bool will_be_open(const Position& position, Cell cell) {
  const std::optional<int> owner = position.snake_at(cell);
  if (!owner) return position.at(cell) == Content::empty || position.at(cell) == Content::food;
  const Cells body = position.body(*owner);
  return body.back() == cell && std::count(body.begin(), body.end(), cell) == 1 &&
         position.snake(*owner).droppings_owed == 0;
}

bool is_lethal(const Position& position, int snake, Cell cell) {
  const int stack = position.hazards_at(cell);
  const int loss = (position.rules().hunger ? 1 : 0) + stack * position.rules().hazard_damage;
  return stack > 0 && !position.food_kind_at(cell) && loss >= position.snake(snake).health;
}

std::optional<int> longest_of(const Position& position, const std::set<int>& snakes) {
  std::multimap<int, int, std::greater<>> by_length;
  for (const int snake : snakes) by_length.emplace(position.snake(snake).length, snake);
  const auto [length, snake] = *by_length.begin();
  return by_length.count(length) == 1 ? std::optional{snake} : std::nullopt;
}

Territory naive_territory(const Position& position) {
  const detail::Grid grid{position.rules().width, position.rules().height};
  Territory found{{}, std::vector(static_cast<std::size_t>(grid.cell_count()), Territory::nobody)};
  std::set<Cell> taken;
  std::vector<std::pair<Cell, int>> front;
  for (int snake = 0; snake < position.snake_count(); ++snake) {
    if (position.snake(snake).alive()) front.emplace_back(position.snake(snake).head, snake);
  }
  while (!front.empty()) {
    std::map<Cell, std::set<int>> arrivals;
    for (const auto& [from, snake] : std::exchange(front, {})) {
      for (const Input way : directions) {
        const Cell to = position.neighbour(from, way).value_or(Cell{-1, -1});
        if (will_be_open(position, to) && !taken.contains(to) && !is_lethal(position, snake, to)) {
          arrivals[to].insert(snake);
        }
      }
    }
    for (const auto& [cell, snakes] : arrivals) {
      taken.insert(cell);
      if (const std::optional<int> winner = longest_of(position, snakes)) {
        found.owners[static_cast<std::size_t>(grid.index(cell))] = *winner;
        ++found.cells[static_cast<std::size_t>(*winner)];
        front.emplace_back(cell, *winner);
      }
    }
  }
  return found;
}

/// Boards on each side of every limit at which the fills differ.
std::vector<Rules> many_rules() {
  std::vector<Rules> all{
      every_extra_rule(),
      {.snakes = 1, .solo = true},
      {.snakes = 2, .minimum_food = 20},
      {.snakes = 3, .minimum_food = 9, .food_kinds = {{9}}, .meals_per_dropping = 1},
      {.snakes = 2, .starts = {{1, 1}, {2, 5}}},
      {.snakes = 5},
      {.snakes = 16},
      {.shrink_every = 2, .hazard_damage = 45},
      {.shrink_every = 2, .hazard_damage = 0},
      {.shrink_every = 2, .hazard_damage = -3},
      {.minimum_food = 9, .hazard_damage = 30, .snail_mode = true},
      {.width = 40, .height = 9, .portals = {{{0, 0}, {39, 4}}, {{5, 5}, {6, 5}}}}};
  for (const std::string_view name : ruleset_names()) all.push_back(battlesnake_rules(name));
  for (const auto [width, height] : Cells{{7, 7},
                                          {8, 8},
                                          {9, 9},
                                          {3, 41},
                                          {41, 3},
                                          {9, 14},
                                          {16, 8},
                                          {19, 19},
                                          {32, 32},
                                          {63, 3},
                                          {64, 4},
                                          {65, 5},
                                          {128, 9}}) {
    for (const bool wrap : {false, true}) {
      all.push_back({.width = width, .height = height, .wrap = wrap, .minimum_food = 6});
    }
  }
  return all;
}

template <class Check>
void for_many_positions(Check check) {
  Pcg32 rng{1};
  for (const Rules& rules : many_rules()) {
    for (int left = 12'000 / (rules.width * rules.height); left > 0;) {
      for (State state = start(rules, rng()); left-- > 0 && !state.over();) {
        advance(state, wander(state, rng));
        if (state.snake(0).alive() && left % 7 == 0)
          state = set_health(state, 0, 1 + left % 3 * 22);
        ASSERT_NO_FATAL_FAILURE(check(state)) << rules << '\n' << state.position();
      }
    }
  }
}

TEST(ArenaSearchKit, TerritoryGivesTiesToTheLongerSnakeOrToNobody) {
  const State level = staged({{{Cells(2, {1, 1})}, {Cells(2, {3, 1})}}}, {.width = 5, .height = 3});
  EXPECT_THAT(territory(level).owners,
              testing::ElementsAre(0, 0, -1, 1, 1, 0, -1, -1, -1, 1, 0, 0, -1, 1, 1));
  const Territory longer = territory(grow(level, 1, 1));
  EXPECT_EQ(longer.cells[0], 5);
  EXPECT_EQ(longer.cells[1], 8);
}

TEST(ArenaTerritory, OwnersSizesAndBitboardsAreTheModels) {
  for_many_positions([](const Position& position) {
    const Territory expected = naive_territory(position);
    ASSERT_EQ(territory(position).owners, expected.owners);
    ASSERT_EQ(territory(position).cells, expected.cells);
    ASSERT_EQ(territory_sizes(position), expected.cells);
    bench::with_portable_instructions(
        [&] { ASSERT_EQ(territory_sizes(position), expected.cells); });

    Bitboards<1152> sets;
    const int width = position.rules().width;
    for (std::size_t bit = 0; bit < expected.owners.size(); ++bit) {
      const Cell cell{static_cast<int>(bit) % width, static_cast<int>(bit) / width};
      sets.open[bit] = will_be_open(position, cell);
      sets.food[bit] = position.food_kind_at(cell).has_value();
      sets.hazards[bit] = position.hazards_at(cell) > 0;
      if (expected.owners[bit] >= 0)
        sets.territory[static_cast<std::size_t>(expected.owners[bit])].set(bit);
    }
    ASSERT_TRUE(bitboards<1152>(position) == sets);
  });
}

/// For each snake, what `add(tally, claim)` makes of its claims: in the quick fill and in the wide.
template <detail::Fill Kind, class Tally, class Add>
auto tallies_of_both_fills(const Position& position, Add add) {
  std::array<Tally, max_snakes> quick{};
  std::array<Tally, max_snakes> wide{};
  const detail::Game& game = detail::Access::game(position);
  detail::fill<Kind>(game, [&](const detail::Claim& claim) { add(quick[claim.snake], claim); });
  detail::fill_in_reading_order(game, Kind,
                                [&](const detail::Claim& claim) { add(wide[claim.snake], claim); });
  return std::pair{quick, wide};
}

#ifdef __GNUC__
/// Otherwise a search would give other answers where the compiler has no vector types.
TEST(ArenaTerritory, BothFillsGiveTheSearchTheSameArea) {
  using Counts = std::array<int, 5>;
  const auto add = [](Counts& counts, const detail::Claim& claim) {
    auto& [cells, food, hazards, edge, nearness] = counts;
    cells += std::popcount(claim.cells);
    food += std::popcount(claim.food);
    hazards += std::popcount(claim.hazards);
    edge += std::popcount(claim.edge);
    nearness = std::max(nearness, INT_MAX - claim.moves_to_food);
  };
  int quick_fills = 0;
  for_many_positions([&](const Position& position) {
    quick_fills += static_cast<int>(detail::is_chequered(detail::Access::game(position)));
    auto [quick, wide] = tallies_of_both_fills<detail::Fill::area, Counts>(position, add);
    for (std::size_t snake = 0; snake < max_snakes; ++snake) {
      if (wide[snake][1] == 0) quick[snake][4] = wide[snake][4];  // It counts only with food.
    }
    ASSERT_EQ(quick, wide);
  });
  EXPECT_GT(quick_fills, 1000) << "the others compare the wide fill with itself";
}
#endif

TEST(ArenaTerritory, BothFillsCountThePairsOfNeighboursInATerritory) {
  for_many_positions([](const Position& position) {
    const std::vector<int> owners = naive_territory(position).owners;
    const detail::Grid grid{position.rules().width, position.rules().height};
    const auto owner_of = [&](Cell cell) {
      return owners[static_cast<std::size_t>(grid.index(cell))];
    };
    std::array<int, max_snakes> expected{};
    for (int index = 0; index < grid.cell_count(); ++index) {
      const int owner = owner_of(grid.cell(index));
      for (const Input way : {Input::right, Input::down}) {
        const std::optional<Cell> next = position.neighbour(grid.cell(index), way);
        if (owner >= 0 && next && owner_of(*next) == owner) {
          ++expected[static_cast<std::size_t>(owner)];
        }
      }
    }
    const auto [quick, wide] = tallies_of_both_fills<detail::Fill::pairs, int>(
        position, [](int& pairs, const detail::Claim& claim) { pairs += claim.pairs; });
    ASSERT_EQ(quick, expected);
    ASSERT_EQ(wide, expected);
  });
}

TEST(ArenaTerritory, TheLargestBoardAllocatesNothing) {
  const State large = start({.width = max_side, .height = max_side, .snakes = max_snakes}, 1);
  const State usual = start({}, 1);
  std::array<int, max_snakes> sizes{};
  Bitboards<128> sets;
  const auto work = [&] {
    sizes = territory_sizes(large);
    sets = bitboards(usual);
  };
  EXPECT_EQ(bench::allocations_of(work).count, 0U);
  EXPECT_EQ(sizes, naive_territory(large).cells);
  EXPECT_EQ(sets.food.count(), 5U);
  EXPECT_ERROR("has 16384 cells, and these bitboards hold 128", bitboards(large));
}

}  // namespace
}  // namespace souiller::arena
