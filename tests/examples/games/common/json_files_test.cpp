#include "common/snake/json_files.hpp"

#include <gmock/gmock.h>

#include "common/basic_profile.hpp"
#include "common/strings.hpp"
#include "json_value.hpp"

namespace common {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string sample(const std::string& kind) {
  return read_file(SAMPLES "/snake-" + kind + "-1.json");
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  EXPECT_THAT(text, HasSubstr(std::string{from})) << "there is nothing to replace";
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

TEST(JsonFiles, ReadVersion1AndKeepItWhole) {
  const std::vector<ScoreTable> tables = scores_from_text(sample("scores"));
  ASSERT_EQ(tables.size(), 2U);
  EXPECT_TRUE(tables[0].entries[0] == (Score{41, "Zoë", "2026-12-24"}));
  EXPECT_EQ(tables[0].key, empty_table({}).key);
  EXPECT_TRUE(scores_from_text(to_text(tables)) == tables);

  const Options options{Game::classic,    2,  false, 5,     true,
                        snake::Uniform{}, {}, "",    false, {.path = "/levels/café.nsnake"}};
  for (const std::string& text : {sample("settings"), to_text(Settings{options, "Zoë"})}) {
    EXPECT_TRUE(settings_from_text(text).options == options);
    EXPECT_EQ(settings_from_text(text).name, "Zoë");
  }
}

TEST(JsonFiles, Version2OfTheScoresKnowsEachGame) {
  const std::string text = read_file(SAMPLES "/snake-scores-2.json");
  EXPECT_EQ(scores_from_text(text).at(0).entries.at(0).game_id, 18'000'000'000'000'000'001U);
  EXPECT_EQ(value_of(to_text(scores_from_text(text))), value_of(text));
}

TEST(JsonFiles, Version2OfTheSettingsHasTheArena) {
  const std::string text = read_file(SAMPLES "/snake-settings-2.json");
  const Settings settings = settings_from_text(text);
  EXPECT_TRUE(settings.options == (Options{.players = 2, .rivals = 0, .rounds = 5}));
  EXPECT_EQ(value_of(to_text(settings)), value_of(text));
}

TEST(JsonFiles, ReadAndWriteTheWindowsSettings) {
  const std::string text = read_file(SAMPLES "/window-settings-1.json");
  const WindowSettings settings{900, 700, false};
  EXPECT_TRUE(window_settings_from_text(text, "f") == settings);
  EXPECT_TRUE(window_settings_from_text(to_text(settings), "f") == settings);
}

TEST(JsonFiles, ReadTheSameHoweverTheyWereSaved) {
  const std::string clean = sample("scores");
  const std::string latin1 = replaced(clean, "ë", "\xeb");
  std::string utf16 = "\xff\xfe";
  for (const char byte : latin1) utf16 += {byte, '\0'};
  for (const std::string& text :
       {latin1, utf16, "\xef\xbb\xbf" + clean, replaced(clean, "\n", "  \r\n\r\n"),
        "// Mine\r" + replaced(clean, "\n", "\r"), replaced(clean, "points", "Points"),
        replaced(clean, "snake-scores", "SNAKE-SCORES"), replaced(clean, "41", "41.0"),
        replaced(clean, "41", "\"41\""), replaced(clean, "Ann", "\\u001b\\u202eAnn")}) {
    EXPECT_TRUE(scores_from_text(text) == scores_from_text(clean)) << text;
  }
  const std::string reworded = replaced(clean, "2026-12-24", "24 December 2026");
  EXPECT_THAT(to_text(scores_from_text(reworded)), HasSubstr("24 December 2026"));
}

TEST(JsonFiles, NameTheFileThePlaceAndTheCause) {
  const std::string clean = sample("scores");
  std::string many_objects;
  for (int count = 0; count < 400'000; ++count) many_objects += "{},";
  const std::string points = "f, tables[0].scores[0].points: it must be a whole number from 1";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "f: the file is empty"},
      {clean.substr(0, clean.find("Ann")), "f: parse error at line 10,"},
      {replaced(clean, "41", "1e999"), "f: number overflow"},
      {clean + std::string(4, '\0') + '}', "f: there is a zero byte"},
      {std::string{'{', '\0', '}', '\0'}, "if the file is UTF-16, save it as UTF-8"},
      {replaced(clean, "41", "-41"), points},
      {replaced(clean, "41", "4.5"), points},
      {replaced(clean, "41", "9223372036854775808"), points},
      {replaced(clean, "\"Bo\"", "3"), "f, tables[1].scores[0].name: it must be text"},
      {replaced(clean, "\"points\": 7,", ""),
       "f, tables[0].scores[1]: the key \"points\" is missing"},
      {replaced(clean, "7,", "7, \"Points\": 8,"), "f: \"points\" is given twice"},
      {replaced(clean, "title", "titel"), "f, tables[0]: did not expect the key \"titel\""},
      {replaced(clean, ": 1,", ": 3, [["), "f: this is version 3 of souiller snake-scores"},
      {sample("settings"), R"(f, kind: it must be "souiller snake-scores")"},
      {"[1]", "f: the key \"kind\" is missing"},
      {std::string(16, '[') + std::string(16, ']'), "f: the key \"kind\" is missing"},
      {std::string(17, '[') + std::string(17, ']'), "f: the nesting is deeper than 16"},
      {std::string(100'000, '['), "f: the nesting is deeper than 16"},
      {'[' + many_objects, "f: there are more than 400000 values"},
      {std::string(max_json_bytes + 1, ' '), "f: the file is over the limit of 4 MiB"},
  };
  for (const auto& each : cases) {
    EXPECT_THAT([&] { (void)scores_from_text(each.first, "f"); },
                ThrowsMessage<souiller::Error>(HasSubstr(each.second)));
  }
}

TEST(JsonFiles, RefuseSettingsThatNoMenuOffers) {
  for (const std::string member : {R"("speed": 6)", R"("skill": 0)", R"("placement": "manual")",
                                   R"("maze": "moon")", R"("wrap": "yes")"}) {
    const std::string text = R"({"kind": "souiller snake-settings", "version": 1, )" + member + "}";
    EXPECT_THAT([&] { (void)settings_from_text(text); },
                ThrowsMessage<souiller::Error>(
                    HasSubstr(member.substr(1, member.find(':') - 2) + ": it must")));
  }
}

TEST(Scores, KeepTheTenBestWithTheOlderOfEqualsFirst) {
  ScoreTable table;
  for (int points = 1; points <= 10; ++points) table.add({points, "old"});
  EXPECT_FALSE(table.add({1, "new"}));
  table.add({10, "new"});
  EXPECT_EQ(table.entries.size(), 10U);
  EXPECT_EQ(table.entries[1].name, "new");
  EXPECT_EQ(table.entries.back().points, 2);
}

TEST(Scores, TakeATypedNameUpToItsLimit) {
  std::string name;
  for (const char* typed : {"\b", " ", "Z", "\x1b", "é", "é", "\b", " ", "x"})
    type_into(name, typed, max_name_characters);
  EXPECT_EQ(name, "Zé x");
  for (int count = 0; count < 20; ++count) type_into(name, "y", max_name_characters);
  EXPECT_EQ(name, "Zé xyyyyyyyyyyyy");
}

}  // namespace
}  // namespace common
