#include "souiller/snake/views/observation.hpp"

#include "souiller/snake/formats/save.hpp"
#include "souiller/snake/views/picture.hpp"
#include "support/errors.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

template <class Item>
std::vector<Item> observed(const Position& position, Observation kind, int window = 11) {
  const Observer observer{position.rules(), kind, window};
  std::vector<Item> items(observer.bytes() / sizeof(Item), Item{99});
  observer.observe(position, std::as_writable_bytes(std::span{items}));
  return items;
}

/// Calls `check` on the positions of random games, on boards of awkward sizes.
template <class Check>
void on_random_positions(Check check) {
  Pcg32 rng{3};
  for (std::uint64_t seed = 0; seed < 60 && !testing::Test::HasFailure(); ++seed) {
    const Rules rules{.width = 2 + uniform_below(rng, seed % 3 == 0 ? 22 : 5),
                      .height = 2 + uniform_below(rng, 9),
                      .wrap = seed % 2 == 0,
                      .walls = {{1, 1}},
                      .start = Start::random,
                      .start_length = 1 + uniform_below(rng, 4),
                      .meals_per_dropping = 2};
    State state = start(rules, seed);
    for (int tick = 0; tick < 25; ++tick, advance(state, wander(state, rng))) check(state);
  }
}

/// What `at` says of a rectangle of cells.
std::vector<Content> contents(const Position& position, Cell first, Cell size) {
  const Rules& rules = position.rules();
  std::vector<Content> all;
  for (int y = first.y; y < first.y + size.y; ++y) {
    for (int x = first.x; x < first.x + size.x; ++x) {
      const Cell wrapped{(x + 99 * rules.width) % rules.width,
                         (y + 99 * rules.height) % rules.height};
      all.push_back(position.at(rules.wrap ? wrapped : Cell{x, y}));
    }
  }
  return all;
}

TEST(Observations, TheGridAndTheWindowShowWhatEachCellHolds) {
  on_random_positions([](const Position& position) {
    EXPECT_TRUE(observed<Content>(position, Observation::grid) ==
                contents(position, {0, 0}, {position.rules().width, position.rules().height}));
    for (const int side : {3, 11, 15, 17}) {
      const Cell first{position.head().x - side / 2, position.head().y - side / 2};
      EXPECT_TRUE(observed<Content>(position, Observation::window, side) ==
                  contents(position, first, {side, side}))
          << side << '\n'
          << to_string(position);
    }
  });
}

TEST(Observations, TheActionMaskIsWhatIsSafe) {
  on_random_positions([](const Position& position) {
    for (const Input way : directions) {
      EXPECT_EQ(action_mask(position)[static_cast<std::size_t>(way)],
                position.is_safe(way) ? 1 : 0);
    }
  });
}

TEST(Observations, TheBodysPlaneRisesFromTailToHead) {
  on_random_positions([](const Position& position) {
    const auto planes = observed<float>(position, Observation::planes);
    int order = position.length();
    for (const Cell cell : position.body()) {
      const int place = (position.rules().height + cell.y) * position.rules().width + cell.x;
      EXPECT_EQ(planes[static_cast<std::size_t>(place)],
                static_cast<float>(order--) / static_cast<float>(position.length()));
    }
  });
}

TEST(Observations, ThePlanesOfOnePosition) {
  const State fed = after(staged({"0*#", "x.."}, {.meals_per_dropping = 3, .time_limit = 4}), ">");
  const State state = after(place_food(fed, Cell{2, 1}), "v");
  const std::vector<std::vector<float>> planes{
      {0, 0, 1, 0.5, 0, 0},  {0, 0.5, 0, 0, 1, 0}, {0, 0, 0, 0, 0.75, 0}, {0, 0, 0, 0, 0, 1},
      std::vector(6, 0.75F), std::vector(6, 0.0F), std::vector(6, 0.25F)};
  std::vector<float> joined;
  for (const auto& plane : planes) joined.insert(joined.end(), plane.begin(), plane.end());
  EXPECT_EQ(observed<float>(state, Observation::planes), joined);
}

TEST(Observations, PixelsAreAtLeast36EachWayAndTellAllContentsApart) {
  EXPECT_EQ(Observer(souiller_rules(), Observation::pixels).spec().shape,
            (std::vector<std::size_t>{38, 78, 3}));
  const auto rgb = observed<std::uint8_t>(drawn({"10*#x.", "......"}), Observation::pixels);
  std::map<std::vector<std::uint8_t>, int> colours;
  for (std::ptrdiff_t x = 0; x < 6; ++x) {
    const auto middle = rgb.begin() + (std::ptrdiff_t{9} * 108 + x * 18 + 9) * 3;
    ++colours[{middle, middle + 3}];
  }
  EXPECT_EQ(colours.size(), 6U);
}

TEST(Observations, BadArgumentsAreNamed) {
  EXPECT_ERROR("window is 4", Observer(Rules{}, Observation::window, 4));
  std::vector<std::byte> out(400);
  const Observer observer{Rules{}, Observation::grid};
  EXPECT_ERROR("another board", observer.observe(drawn({"0.", ".."}), out));
  EXPECT_ERROR("it got 9 bytes", observer.observe(start(Rules{}, 0), std::span{out}.first(9)));
}

// On a wrapping side of two cells, a played body and a loaded one may be linked by different ways.
TEST(Observations, AndPicturesAreEqualForEqualPositions) {
  on_random_positions([](const Position& played) {
    const Position loaded = position_from_text(to_text(played));
    EXPECT_EQ(to_svg(played), to_svg(loaded));
    EXPECT_EQ(action_mask(played), action_mask(loaded));
    EXPECT_EQ(observed<float>(played, Observation::planes),
              observed<float>(loaded, Observation::planes));
    for (const Observation kind :
         {Observation::grid, Observation::window, Observation::pixels, Observation::compact}) {
      EXPECT_TRUE(observed<std::uint8_t>(played, kind) == observed<std::uint8_t>(loaded, kind));
    }
  });
}

}  // namespace
}  // namespace souiller::snake
