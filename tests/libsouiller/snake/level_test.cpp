#include "souiller/snake/formats/level.hpp"

#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

Level level_of(const std::string& map) { return level_from_text("start\n" + map + "end\n"); }

TEST(Levels, HaveTextsOnEitherSideOfTheMap) {
  const Level expected{"Little hall",    "The tests", "", "x = y; # all text", 4, 2,
                       {{2, 0}, {0, 1}}, {1, 0}};
  EXPECT_TRUE(level_from_text(test::sample("level.nsnake")) == expected);
  for (const std::string& variant : test::as_people_save_it(test::sample("level.nsnake"))) {
    EXPECT_TRUE(level_from_text(variant) == expected);
  }
  EXPECT_EQ(level_from_text(test::in_capitals(test::sample("level.nsnake"))).name, "LITTLE HALL");
}

TEST(Levels, Utf16WithoutAMarkIsToldHowToSaveIt) {
  for (const bool big_endian : {false, true}) {
    EXPECT_ERROR("f, line 1: this looks like UTF-16 without a byte-order mark; save it as UTF-8",
                 level_from_text(test::in_utf16(test::sample("level.nsnake"), big_endian), "f"));
  }
}

TEST(Levels, TheOuterRingIsTheBorderWhateverIsDrawnThere) {
  const Level level = level_of("+-@+\n|.#|and more\n\n|é~|\n+--+\n");
  EXPECT_EQ(to_string(arrange(on_level({}, level), {level.start})), ">#\n..\n");
}

TEST(Levels, InALatin1FileEveryByteIsACell) {
  EXPECT_EQ(level_of("####\n#\xc9\xb0#\n#\xe9 #\n####\n").width, 2);
}

TEST(Levels, AStrayByteChangesNoOtherLetter) {
  EXPECT_EQ(level_from_text("; caf\xe9\nname = Zoë\nstart\n####\n#  #\n#  #\n####\nend").name,
            "Zoë");
}

TEST(Levels, AnErrorQuotesLettersAsLettersAndTheRestByNumber) {
  EXPECT_ERROR("not \"┏━━┓ é\"", level_from_text("┏━━┓ \xe9\n"));
  EXPECT_ERROR(R"(not "start\u200b\x07")", level_from_text("start\u200b\a\n"));
  EXPECT_ERROR("not \"" + test::replaced(std::string(40, '.'), ".", "蛇") + "...\"",
               level_from_text(test::replaced(std::string(41, '.'), ".", "蛇")));
}

TEST(Levels, TheLastOfSeveralStartsCounts) {
  EXPECT_EQ(level_of("####\n#@ #\n# @#\n####\n").start, (Cell{1, 1}));
}

TEST(Levels, ANameIsPlainTextAndDefaultsToTheFiles) {
  const std::string map = "start\n####\n#  #\n#  #\n####\nend\n";
  EXPECT_EQ(level_from_text(map, "some/dir.d/my.maze.nsnake").name, "my.maze");
  EXPECT_EQ(level_from_text("name=Caf\xe9\x1b[0m\n" + map).name, "Café[0m");
  EXPECT_EQ(level_from_text(std::string("\xff\xfe") + test::in_utf16(map + "name=", false) +
                            "\x3d\xd8\x0d\xdc")
                .name,
            "🐍");
}

TEST(Levels, AnErrorNamesTheLineAndTheCause) {
  EXPECT_ERROR("line 3: this row has 3 cells, and the first has 4", level_of("####\n# #\n"));
  EXPECT_ERROR("line 2: with its border, the map must have from 4 to 4098 columns, and it has 3",
               level_of("###\n"));
  EXPECT_ERROR("columns, and it has 4099", level_of(std::string(4099, '#') + '\n'));
  EXPECT_ERROR("rows, and it has 4099",
               level_of(test::replaced(std::string(4099, '\n'), "\n", "####\n")));
  EXPECT_ERROR("rows, and it has 0", level_of(""));
  EXPECT_ERROR("line 2: the file is cut short", level_from_text("start\n####\n"));
  EXPECT_ERROR("there is no map", level_from_text("name = x\n"));
  EXPECT_ERROR("line 1: expected \"start\", a comment or", level_from_text("\x89PNG"));
  EXPECT_ERROR(R"(not "\x1b[1mname = x")", level_from_text("\x1b[1mname = x"));
  EXPECT_ERROR("there is a second map", level_of("####\n#  #\n#  #\n####\nend\nstart\n"));
}

TEST(Mazes, ThereAreSixInWhichFoodCanBeHadAnywhere) {
  EXPECT_EQ(mazes().size(), 6U);
  for (const Level& maze : mazes()) {
    const State state = start(on_level(classic_rules(), snake::maze(maze.name)), 0);
    EXPECT_EQ(detail::FairCells{state}.size(), state.free_count()) << maze.name;
    EXPECT_EQ(after(state, "........").status(), Status::playing) << maze.name;
    EXPECT_EQ((Cell{maze.width, maze.height}), (Cell{39, 19}));
  }
  EXPECT_ERROR("unknown maze \"x\"; choose orchard", snake::maze("x"));
}

}  // namespace
}  // namespace souiller::snake
