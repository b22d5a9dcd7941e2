#include "souiller/random/generator.hpp"

#include <random>
#include <vector>

#include <gmock/gmock.h>

#include "support/errors.hpp"

namespace souiller {
namespace {

using testing::ElementsAre;

template <class Rng>
std::vector<std::uint64_t> first_four(Rng rng) {
  return {rng(), rng(), rng(), rng()};  // A braced list is evaluated in order.
}

TEST(Pcg32, GivesItsKnownAnswers) {
  EXPECT_THAT(first_four(Pcg32{42, 54}),
              ElementsAre(0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293));
}

TEST(Pcg32, UsesStream54UnlessTold) {
  EXPECT_EQ(Pcg32(42), Pcg32(42, 54));
  EXPECT_NE(first_four(Pcg32{42}), first_four(Pcg32{42, 55}));
}

TEST(Xoshiro256StarStar, GivesItsKnownAnswers) {
  EXPECT_THAT(first_four(Xoshiro256StarStar::from_words({1, 2, 3, 4})),
              ElementsAre(11520, 0, 1509978240, 1215971899390074240));
}

TEST(Xoshiro256StarStar, IsSeededBySplitMix64) {
  EXPECT_THAT(Xoshiro256StarStar{1234567}.words(),
              ElementsAre(6457827717110365317U, 3203168211198807973U, 9817491932198370423U,
                          4593380528125082431U));
}

TEST(Generator, DrawsAsTheEngineItHolds) {
  Generator by_name = Generator::named("xoshiro256**", 5);
  Xoshiro256StarStar engine{5};
  for (int i = 0; i < 100; ++i)
    ASSERT_EQ(uniform_below(by_name, 1000), uniform_below(engine, 1000));
  EXPECT_EQ(first_four(Generator::named("pcg32", 5)), first_four(Pcg32{5}));
}

TEST(Generator, ComesBackFromItsNameAndWords) {
  for (const std::string_view name : Generator::names()) {
    Generator rng = Generator::named(name, 3);
    rng();
    EXPECT_EQ(rng.name(), name);
    EXPECT_EQ(Generator::from_words(name, rng.words()), rng);
  }
}

TEST(Generator, RefusesWhatIsNoGenerator) {
  EXPECT_ERROR("unknown generator \"mt\\x1b\"; choose pcg32 or xoshiro256**",
               Generator::named("mt\x1b", 0));
  EXPECT_ERROR("must be odd", Generator::from_words("pcg32", {1, 2}));
  EXPECT_ERROR("has 2 words, not 1", Generator::from_words("pcg32", {1}));
  EXPECT_ERROR("all zero", Generator::from_words("xoshiro256**", {0, 0, 0, 0}));
}

TEST(Generator, AnEngineOfYourOwnGivesItsOwnNumbersAndCopiesPartWays) {
  const auto expect_same_draws = [](auto engine) {
    Generator rng = engine;
    const Generator copy = rng;
    for (int bound = 1; bound < 50; ++bound) {
      ASSERT_EQ(uniform_below(rng, bound), uniform_below(engine, bound));
    }
    EXPECT_EQ(*rng.target<decltype(engine)>(), engine);
    EXPECT_EQ(copy, Generator{decltype(engine){}});
    EXPECT_NE(copy, rng);
    EXPECT_EQ(rng.name(), "own");
    EXPECT_EQ(rng.target<Pcg32>(), nullptr);
  };
  expect_same_draws(std::mt19937{});
  expect_same_draws(std::mt19937_64{});
  expect_same_draws(std::minstd_rand{});
}

TEST(Generator, CopiesShareAnEngineUntilOneDraws) {
  Generator rng = std::mt19937{};
  const Generator copy = rng;
  EXPECT_EQ(rng.target<std::mt19937>(), copy.target<std::mt19937>());
  rng();
  const auto* const own = rng.target<std::mt19937>();
  EXPECT_NE(own, copy.target<std::mt19937>());
  rng();
  EXPECT_EQ(rng.target<std::mt19937>(), own);
}

TEST(Generator, AnEngineThatTakesNoSeedIsNotReseeded) {
  struct Unseeded : Pcg32 {
    Unseeded() : Pcg32(1) {}
  };
  EXPECT_ERROR("can't be made from a seed", Generator{Unseeded{}}.reseeded(1));
}

}  // namespace
}  // namespace souiller
