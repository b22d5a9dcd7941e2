#include "souiller/engine/save.hpp"

#include "souiller/arena/rules/start.hpp"
#include "souiller/engine/check.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/nim.hpp"
#include "support/pills.hpp"

namespace souiller::engine {
namespace {

using test::Pills;

/// A game of one field.
template <class T>
struct Holder {
  static constexpr std::string_view name = "My Holder";
  T value{};
  // NOLINTNEXTLINE(misc-no-recursion)
  static void fields(auto& game, auto&& field) { field("The value", game.value); }
  bool operator==(const Holder&) const = default;
};

template <class T>
bool comes_back(const T& value) {
  return from_text(to_text(Holder<T>{value}), Holder<T>{}) == Holder<T>{value};
}

Pills full_pills() {
  return {.rng = Xoshiro256StarStar{2},
          .pill = Pills::Pill{{3, -4}, Pills::Colour::blue},
          .player = "Zoë \"100%\"",
          .is_timed = true,
          .lives = {3, 255},
          .scores = {INT64_MIN, 7},
          .eaten = {std::nullopt, Pills::Pill{}},
          .dice = std::minstd_rand{5},
          .arenas = {arena::start({.width = 7, .height = 7, .snakes = 2}, 1)},
          .bonus = tiles::State{}};
}

TEST(Fields, TheSampleReadsAsPeopleSaveIt) {
  const std::string text = test::sample("pills-state-1.txt");
  EXPECT_TRUE(from_text(text, Pills{}) == full_pills());
  EXPECT_TRUE(from_text(test::replaced(text, "ë", "\xeb"), Pills{}) == full_pills());
  const std::string plain = to_text(Pills{.scores = {1, 2}, .eaten = {Pills::Pill{}}});
  std::vector<std::string> variants = test::as_people_save_it(plain);
  variants.push_back(test::in_capitals(plain));
  for (const std::string& variant : variants) {
    EXPECT_EQ(to_text(from_text(variant, full_pills())), plain);
  }
}

TEST(Fields, EachCountsInTheChecksumWhichIsTheOneThatAGameWouldWriteByHand) {
  const auto sum_with = [](auto Pills::*member) {
    Pills game;
    game.*member = full_pills().*member;
    return checksum(game);
  };
  for (const std::uint64_t sum :
       {sum_with(&Pills::rng), sum_with(&Pills::pill), sum_with(&Pills::player),
        sum_with(&Pills::is_timed), sum_with(&Pills::lives), sum_with(&Pills::scores),
        sum_with(&Pills::eaten), sum_with(&Pills::dice), sum_with(&Pills::arenas),
        sum_with(&Pills::bonus)}) {
    EXPECT_NE(sum, checksum(Pills{}));
  }
  Checksum by_hand;
  by_hand.add(std::optional{Cell{1, 2}});
  EXPECT_EQ(checksum(Holder<std::optional<Cell>>{Cell{1, 2}}), by_hand.value());
  using Lists = Holder<std::vector<std::string>>;
  EXPECT_NE(checksum(Lists{{"ab", "c"}}), checksum(Lists{{"a", "bc"}}));
  EXPECT_EQ(checksum(test::Nim{5}), 5U);
}

TEST(Fields, LeaveAGameItsOwnChecksumSoThatItsHistoriesStillOpen) {
  struct Counted : Holder<int> {
    [[nodiscard]] static std::uint64_t checksum() { return 5; }
  };
  EXPECT_EQ(checksum(Counted{{7}}), 5U);
  EXPECT_EQ(to_text(Counted{{7}}), to_text(Holder<int>{7}));
}

TEST(Fields, DamageDeepInAUsersEngineIsFound) {
  const auto expect_found = [](const auto& game) {
    std::string text = to_text(game);
    char& digit = text[text.find(' ', text.size() / 3) + 3];
    digit = digit == '1' ? '2' : '1';
    EXPECT_ERROR("checksum", from_text(text, game));
  };
  expect_found(Holder<Generator>{std::mt19937{3}});
  expect_found(Holder<snake::State>{snake::start({}, std::mt19937{3})});
}

TEST(Fields, AnyStringAndAnyListComeBack) {
  EXPECT_TRUE(comes_back<std::vector<std::string>>(
      {"", " a  b ", "two\r\nlines\t", "\"", "100%41", "\xe9\xa0\xff", std::string(2, '\0')}));
  EXPECT_TRUE(comes_back<std::vector<bool>>({true, false}));
  EXPECT_TRUE(comes_back<std::vector<char>>({'a', '\xe9'}));
  EXPECT_TRUE(comes_back<std::uint64_t>(UINT64_MAX));
  EXPECT_TRUE(comes_back<std::vector<std::vector<int>>>({{}, {1, 2}, {}}));
  EXPECT_TRUE(comes_back<std::vector<Holder<snake::State>>>({{}, {}}));
  EXPECT_TRUE(comes_back<std::optional<std::optional<Pcg32>>>(Pcg32{4}));
}

TEST(Fields, TheReadersGameSuppliesPlugIns) {
  const auto first_free = [](const auto& at, Generator& /*rng*/) { return at.nth_free(0); };
  using Games = Holder<std::vector<snake::State>>;
  const snake::State own = snake::start({}, std::mt19937{7}, first_free);
  const Games games{{snake::State{}, own, step(own, snake::Input::up)}};
  EXPECT_TRUE(from_text(to_text(games), Games{{own}}) == games);
  EXPECT_ERROR("a generator that is not built in", from_text(to_text(games), Games{}));
  EXPECT_ERROR("of another kind", from_text(to_text(Holder<Pcg32>{}), Holder<std::mt19937>{}));
}

TEST(Fields, AnItemWithNoDefaultConstructorIsTakenFromTheReadersGame) {
  struct Seeded : Pcg32 {
    explicit Seeded(int /*seed*/) {}
  };
  using Dice = Holder<std::optional<Seeded>>;
  EXPECT_ERROR("line 2: the%20value: its type has no default constructor",
               from_text(to_text(Holder<std::optional<Pcg32>>{Pcg32{}}), Dice{}));
  EXPECT_ERROR("its generator has << and >>", to_text(Dice{Seeded{1}}));
}

TEST(Fields, OurGamesKeepTheirOwnTexts) {
  const Pills game = full_pills();
  EXPECT_EQ(engine::to_text(game.state), snake::to_text(game.state));
  EXPECT_EQ(engine::to_text(game.arenas[0]), arena::to_text(game.arenas[0]));
  EXPECT_EQ(from_text(test::sample("tiles-game-1.txt"), tiles::State{}),
            tiles::state_from_text(test::sample("tiles-game-1.txt")));
  EXPECT_EQ(checksum(game.state), game.state.checksum());
}

TEST(Fields, AnErrorNamesTheFileTheLineAndTheCause) {
  const std::string text = to_text(Pills{});
  const auto read_with = [&](const char* old, const char* fresh) {
    return from_text(test::replaced(text, old, fresh), Pills{}, "my.save");
  };
  EXPECT_ERROR("my.save, line 1: expected \"souiller pills-state\"", read_with("pills", "pulls"));
  EXPECT_ERROR("line 4: the width is \"1\"", read_with("size 6", "size 1"));
  EXPECT_ERROR("line 29: expected \"pill\", not \"pull\"", read_with("pill no", "pull no"));
  EXPECT_ERROR("line 30: player: expected a string in quotes", read_with("\"\"", "me"));
  EXPECT_ERROR("line 32: lives is \"256\"", read_with("lives 2 0", "lives 2 256"));
  EXPECT_ERROR("line 32: lives is \"3\"", read_with("lives 2", "lives 3"));
  EXPECT_ERROR("line 33: scores is missing", read_with("scores 0", "scores 99999999"));
  EXPECT_ERROR("line 38: the checksum does not match", read_with("timed no", "timed yes"));
  const auto newer = try_from_text(test::replaced(text, "pills-state 1", "pills-state 2"), Pills{});
  EXPECT_TRUE(std::get<Error>(newer).newer_version());
  for (std::size_t size = 0; size + 1 < text.size(); ++size) {
    EXPECT_TRUE(std::holds_alternative<Error>(try_from_text(text.substr(0, size), Pills{})))
        << size;
  }
}

struct Tree {  // NOLINT(misc-no-recursion)
  static constexpr std::string_view name = "tree";
  std::vector<Tree> branches;
  // NOLINTNEXTLINE(misc-no-recursion)
  static void fields(auto& tree, auto&& field) { field("branches", tree.branches); }
};

TEST(Fields, TheWriterAndTheReaderHaveTheSameLimits) {
  Tree tree;
  for (int depth = 0; depth < 49; ++depth) tree = Tree{{tree}};
  EXPECT_EQ(checksum(from_text(to_text(tree), Tree{})), checksum(tree));
  EXPECT_ERROR("nested 100 deep at most", to_text(Tree{{tree}}));
  std::string deep = "souiller tree-state 1\n";
  for (int depth = 0; depth < 100'000; ++depth) deep += "branches 1\nitem\n";
  EXPECT_ERROR("line 102: branches: a saved game's structs", from_text(deep, Tree{}));

  using Boards = Holder<std::vector<tiles::State>>;
  const std::string most = to_text(Boards{std::vector<tiles::State>(4096)});
  EXPECT_EQ(from_text(most, Boards{}).value.size(), 4096U);
  EXPECT_ERROR("4096 states at most", to_text(Boards{std::vector<tiles::State>(4097)}));
  const std::string more =
      test::replaced(most.substr(0, most.rfind("checksum")), "4096\n", "4097\n");
  EXPECT_ERROR("4096 states at most", from_text(more + "item\n", Boards{}));
}

/// `fields` leaves out `unlisted`, to which each move adds `Step`.
template <int Step>
struct Partial {
  using Move = int;
  int stones = 21;
  int unlisted = 0;
  static void fields(auto& game, auto&& field) { field("stones", game.stones); }
  friend void advance(Partial& game, Move take) {
    game.stones -= take;
    game.unlisted += Step;
  }
  [[nodiscard]] bool over() const { return stones <= 0; }
  [[nodiscard]] static std::vector<Move> moves() { return {1}; }
  bool operator==(const Partial&) const = default;
};

TEST(CheckGame, FindsAMemberThatFieldsLeavesOut) {
  const auto says_so = testing::Contains(testing::HasSubstr("fields must list every member"));
  EXPECT_THAT(check_game(Partial<1>{}), says_so);
  EXPECT_THAT(check_game(Partial<0>{.unlisted = 5}), says_so);
  EXPECT_THAT(check_game(full_pills(), 1, 100), testing::IsEmpty());
}

}  // namespace
}  // namespace souiller::engine
