#include <random>
#include <stdexcept>

#include "support/errors.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

auto always(Cell cell) {
  return [cell](const Position& /*position*/, auto& /*rng*/) { return cell; };
}

TEST(PlugIns, BuiltInOnesAreTheSameByTypeOrByName) {
  const State by_type = start(Rules{}, Xoshiro256StarStar{4}, Scan{});
  EXPECT_EQ(by_type, start(Rules{}, Generator::named("xoshiro256**", 4), Placement::named("scan")));
  EXPECT_EQ(start(Rules{}, 4), start(Rules{}, Pcg32{4}, Uniform{}));
}

TEST(PlugIns, BuiltInOnesCountInEqualityAndTheChecksum) {
  const Position position = drawn({"0*", ".."});
  const State state{position, Pcg32{1}, Uniform{}};
  for (const State& other :
       {State{position, Pcg32{2}, Uniform{}}, State{position, Pcg32{1}, Scan{}},
        State{position, Xoshiro256StarStar{1}, Uniform{}}}) {
    EXPECT_NE(other, state);
    EXPECT_NE(other.checksum(), state.checksum());
  }
}

TEST(PlugIns, AStandardEngineCountsToo) {
  const State one = resume(drawn({"0*", ".."}), std::mt19937{1});
  const State two = resume(drawn({"0*", ".."}), std::mt19937{2});
  EXPECT_NE(one, two);
  EXPECT_NE(one.checksum(), two.checksum());
  EXPECT_EQ(resume(one, 7), resume(two, 7));
  EXPECT_NE(resume(one, 7), resume(one, 7 + (std::uint64_t{1} << 32)));
}

TEST(PlugIns, OwnPlacementsAreEqualByTheirTypeAndAnyEquality) {
  struct Nth {
    Cell operator()(const Position& position, Generator& /*rng*/) const {
      return position.nth_free(n);
    }
    bool operator==(const Nth&) const = default;
    int n;
  };
  EXPECT_EQ(Placement{Nth{1}}, Placement{Nth{1}});
  EXPECT_NE(Placement{Nth{1}}, Placement{Nth{2}});
  EXPECT_NE(Placement{Nth{1}}, Placement{always({})});
  EXPECT_NE(Placement{Nth{1}}, Placement{});
  const State state = start(Rules{}, 1, Nth{3});
  EXPECT_EQ(state.placement().target<Nth>()->n, 3);
  EXPECT_EQ(state.placement().name(), "own");
  EXPECT_EQ(Placement{always({})}.target<Nth>(), nullptr);
}

TEST(PlugIns, AClassDerivedFromABuiltInOneIsNotSliced) {
  struct FirstCell : Uniform {
    Cell operator()(const Position& position, Generator& /*rng*/) const {
      return position.nth_free(0);
    }
  };
  struct Highest : Pcg32 {
    result_type operator()() const { return UINT32_MAX; }
  };
  EXPECT_EQ(start(Rules{}, 1, FirstCell{}).food(), (Cell{0, 0}));
  EXPECT_EQ(start(Rules{}, Highest{}).food(), (Cell{19, 19}));
}

TEST(PlugIns, ACapturingLambdaTravelsWithAssignmentAndResume) {
  auto state = start(Rules{}, 1, always({1, 1}));
  state = start(Rules{}, 1, always({2, 2}));
  EXPECT_EQ(resume(place_food(state, std::nullopt), 5).food(), (Cell{2, 2}));
}

TEST(PlugIns, NotYetIsAskedAgainEachTick) {
  const auto late = [](const Position& position, auto& /*rng*/) -> std::optional<Cell> {
    if (position.tick() < 2) return std::nullopt;
    return Cell{0, 0};
  };
  EXPECT_EQ(after(start(Rules{}, 1, late), ".").food(), std::nullopt);
  EXPECT_EQ(after(start(Rules{}, 1, late), "..").food(), (Cell{0, 0}));
}

TEST(PlugIns, AnAnswerThatIsNotFreeIsAnError) {
  const Position position = drawn({"0#", "x."});
  EXPECT_ERROR("the placement put food at (0, 0), on the body",
               resume(position, 0, always({0, 0})));
  EXPECT_ERROR("(1, 0), on a wall", resume(position, 0, always({1, 0})));
  EXPECT_ERROR("(0, 1), on a dropping", resume(position, 0, always({0, 1})));
  EXPECT_ERROR("(2, 0), off the 2 x 2 board", resume(position, 0, always({2, 0})));
}

TEST(PlugIns, AFailureLeavesStepsArgumentAloneButTheTickOfAdvanceStands) {
  auto state = resume(drawn({"0*", ".."}), 0, always({0, 0}));
  EXPECT_ERROR("on the body", step(state, Input::right));
  EXPECT_EQ(state.tick(), 0);
  EXPECT_ERROR("on the body", advance(state, Input::right));
  EXPECT_EQ(state.score(), 1);
  EXPECT_EQ(state.food(), std::nullopt);
}

TEST(PlugIns, APlacementsOwnExceptionPassesThrough) {
  const auto failing = [](const Position& /*position*/, auto& /*rng*/) -> Cell {
    throw std::out_of_range("mine");
  };
  EXPECT_THROW((void)start(Rules{}, 0, failing), std::out_of_range);
}

}  // namespace
}  // namespace souiller::snake
