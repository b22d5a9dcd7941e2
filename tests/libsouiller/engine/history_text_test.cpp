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
  for (const std::string& text : {test::sample("history-1.txt"), test::sample("history-2.txt")}) {
    std::vector<std::string> variants = test::as_people_save_it(text);
    variants.push_back(test::in_capitals(text));
    for (const std::string& variant : variants) {
      EXPECT_TRUE(history_from_text(variant, start) == history);
    }
  }
}

TEST(HistoryText, AMoveWithAnAccentSurvivesBeingSavedAsLatin1) {
  const History history{Diary<Word>{}, {{"Zoë"}, {"\xeb"}}};
  const std::string latin1 = test::replaced(to_text(history), "ë", "\xeb");
  EXPECT_TRUE(history_from_text(latin1, Diary<Word>{}) == history);
}

TEST(HistoryText, HoldsAnyNumberOfDifferentMoves) {
  for (const int different : {1, 64, 65, 256, 257, 1000}) {
    std::vector<int> moves(1000 + static_cast<std::size_t>(different) % 7);
    for (std::size_t turn = 0; turn < moves.size(); ++turn)
      moves[turn] = static_cast<int>(turn) % different;
    EXPECT_TRUE(survives_as_text(moves)) << different;
  }
}

TEST(HistoryText, AnErrorNamesTheFirstLineThatDiffers) {
  using test::Nim;
  std::vector<int> moves(300, 1);
  moves[200] = 2;
  const std::string text = to_text(History{Nim{999}, moves});
  const auto read_with = [&](const char* old, const char* fresh) {
    return history_from_text(test::replaced(text, old, fresh), Nim{999}, "nim");
  };
  EXPECT_ERROR("line 2: the history differs at turn 0: it was played from another start",
               history_from_text(text, Nim{20}));
  EXPECT_ERROR(
      "nim, line 7: the history differs at turn 0",
      history_from_text(std::string{text}.replace(text.rfind(" 2\n"), 2, " 3"), Nim{999}, "nim"));
  EXPECT_ERROR("nim, line 9: the history differs at turn 128",
               read_with("0000100000", "0000000001"));
  EXPECT_ERROR("turn 256: this line must have 43 turns", read_with("turns 300", "turns 299"));
  EXPECT_ERROR("turn 300: the last lines are damaged", read_with("undone 300", "undone 1"));
  EXPECT_ERROR("from 0 to 10000000", read_with("turns 300", "turns 10000001"));
  EXPECT_ERROR("the file is cut short",
               history_from_text(text.substr(0, text.find("moves 2") + 8), Nim{999}));
  EXPECT_ERROR("\"refused\" is no move", survives_as_text<Word>({{"a"}, {"refused"}}));
  EXPECT_TRUE(std::get<Error>(try_history_from_text("souiller history 3", Nim{})).newer_version());

  struct Greedy : Nim {
    [[nodiscard]] std::uint64_t checksum() const {
      return Nim::checksum() + (stones < 900 ? 1 : 0);
    }
  };
  EXPECT_ERROR("differs at turn 128", history_from_text(text, Greedy{{999}}));
}

TEST(HistoryText, TheWriterRefusesWhatNoReaderTakes) {
  const History endless{test::Nim{}, std::vector(max_saved_turns + 1, 0)};
  EXPECT_ERROR("at most 10000000 turns", to_text(endless));
  EXPECT_TRUE(std::holds_alternative<Error>(try_to_text(endless)));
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
