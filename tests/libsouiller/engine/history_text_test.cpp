#include "souiller/engine/history_text.hpp"

#include "souiller/snake/rules/start.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/nim.hpp"

namespace souiller::engine {
namespace {

struct Word {
  std::string letters;
  bool operator==(const Word&) const = default;
};

/// Keeps its moves, whatever their type.
template <class AnyMove>
struct Diary {
  using Move = AnyMove;
  std::vector<Move> moves;
  friend void advance(Diary& game, const Move& move) { game.moves.push_back(move); }
  [[nodiscard]] static bool over() { return false; }
  [[nodiscard]] std::uint64_t checksum() const { return moves.size(); }
  bool operator==(const Diary&) const = default;
};

}  // namespace

template <>
struct MoveText<Word> {
  static std::string write(const Word& word) { return word.letters; }
  static std::optional<Word> read(std::string_view text) {
    if (text == "refused") return std::nullopt;
    return Word{std::string(text)};
  }
};

namespace {

template <class Move>
bool survives_as_text(const std::vector<Move>& moves) {
  History history{Diary<Move>{}, moves};
  history.go_to(moves.size() - 1);
  return history_from_text(to_text(history), Diary<Move>{}) == history;
}

TEST(HistoryText, HoldsIntegersEnumerationsAndAnyText) {
  enum class Way : std::int8_t { back = -1, on = 1 };
  EXPECT_TRUE(survives_as_text<std::int64_t>({INT64_MIN, 0, INT64_MAX}));
  EXPECT_TRUE(survives_as_text<char>({'a', '\xe9', '\n'}));
  EXPECT_TRUE(survives_as_text<bool>({true, false}));
  EXPECT_TRUE(survives_as_text<Way>({Way::back, Way::on}));
  EXPECT_TRUE(survives_as_text<Word>(
      {{""}, {" a  b "}, {"two\r\nlines\t"}, {"100%41"}, {"Zoë\u00a0à\xa0\x1a"}}));
  EXPECT_EQ(MoveText<std::uint8_t>::read("256"), std::nullopt);
}

TEST(HistoryText, TheSampleReadsAsPeopleSaveIt) {
  using snake::Input;
  const snake::State start = snake::start(snake::classic_rules(8, 6), 1);
  History history{start, {Input::up, Input::none, Input::left, Input::down}};
  history.go_to(3);
  const std::string text = test::sample("history-1.txt");
  std::vector<std::string> variants = test::as_people_save_it(text);
  variants.push_back(test::in_capitals(text));
  for (const std::string& variant : variants)
    EXPECT_TRUE(history_from_text(variant, start) == history);
}

TEST(HistoryText, AnErrorNamesTheFirstTurnThatDiffers) {
  using test::Nim;
  const std::string text = to_text(History{Nim{}, {1, 1, 2, 3}});
  const auto read = [](const std::string& damaged) {
    return history_from_text(damaged, Nim{}, "nim");
  };
  EXPECT_ERROR("line 2: the history differs at turn 0: it was played from another start",
               history_from_text(text, Nim{20}));
  EXPECT_ERROR("nim, line 6: the history differs at turn 2",
               read(test::replaced(text, " 2\n", " 3\n")));
  EXPECT_ERROR("turn 3: the file is cut short", read(text.substr(0, text.find(" 2\n") + 3)));
  EXPECT_ERROR("turn 4, its end", read(test::replaced(text, "undone 4", "undone 1")));
  EXPECT_ERROR("turn 1: \"refused\" is no move", survives_as_text<Word>({{"a"}, {"refused"}}));
  EXPECT_TRUE(std::get<Error>(try_history_from_text("souiller history 2", Nim{})).newer_version());

  struct Greedy : Nim {
    [[nodiscard]] std::uint64_t checksum() const { return Nim::checksum() + (stones < 20 ? 1 : 0); }
  };
  EXPECT_ERROR("differs at turn 2", history_from_text(text, Greedy{}));
}

TEST(HistoryText, ABlankThatHasMovedIsDamageButAWiderOneIsNot) {
  const std::string text = to_text(History{Diary<Word>{}, {{"1 23"}}});
  const auto read_with = [&](const std::string& move) {
    return history_from_text(test::replaced(text, " 1 23\n", move), Diary<Word>{});
  };
  EXPECT_ERROR("differs at turn 0", read_with(" 12 3\n"));
  EXPECT_EQ(read_with(" 1 \t23\n").turns_undone(), 1U);
}

}  // namespace
}  // namespace souiller::engine
