// What other processes and the disk can do to a profile. POSIX only.
#include <csignal>
#include <functional>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/snake/flow.hpp"
#include "profile_fixture.hpp"
#include "tile_fixture.hpp"

namespace common {
namespace {

/// Runs `work` in a process of its own, which fails if an expectation does.
pid_t spawn(const std::function<void()>& work) {
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child != 0) return child;
  EXPECT_NO_THROW(work());
  std::fflush(nullptr);
  _exit(testing::Test::HasFailure() ? 1 : 0);
}

int status_of(pid_t child) {
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

TEST_F(Kept, AKillDuringAWriteLeavesTheOldFileAndNoLock) {
  const std::string old_text(1 << 20, 'a');
  const std::string path = folder.put("file", old_text);
  bool caught_writing = false;
  for (int attempt = 0; attempt < 200 && !caught_writing; ++attempt) {
    const pid_t child = spawn([&] {
      for (const FileWriter writer{path};;) writer.write(old_text);
    });
    ASSERT_GT(child, 0);
    for (int look = 0; look < 10'000 && !file_exists(path + ".tmp"); ++look) usleep(50);
    kill(child, SIGKILL);
    ASSERT_TRUE(WIFSIGNALED(status_of(child)));
    caught_writing = file_exists(path + ".tmp");
    ASSERT_TRUE(read_file(path) == old_text);
  }
  EXPECT_TRUE(caught_writing);
  FileWriter{path}.write("new");
  EXPECT_EQ(read_file(path), "new");
  EXPECT_FALSE(file_exists(path + ".tmp"));
}

TEST_F(Kept, ProgramsThatFinishAtOnceAllKeepTheirScores) {
  std::vector<pid_t> children;
  std::string expected;
  for (int meals = 10; meals > 0; --meals) {
    const std::string name = std::to_string(meals);
    expected.append(name).append(" ").append(name).append("0, ");
    children.push_back(spawn([&] {
      Profile profile{"one", folder.path};
      finish(profile, meals);
      profile.name_score(*played, name);
    }));
  }
  for (const pid_t child : children) EXPECT_EQ(status_of(child), 0);
  EXPECT_EQ(saved(), expected);
}

TEST_F(Kept, AFullDiskGivesAMessageAndTheScoreIsSavedLater) {
  Profile profile{"one", folder.path};
  finish(profile, 1);
  const pid_t child = spawn([&] {
    rlimit roomy{};
    getrlimit(RLIMIT_FSIZE, &roomy);
    const rlimit full{40, roomy.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
    finish(profile, 2);
    setrlimit(RLIMIT_FSIZE, &roomy);
    EXPECT_THAT(profile.take_messages(),
                testing::Contains(testing::HasSubstr("cannot write " + scores_path)));
    EXPECT_EQ(saved(), "Player 10, ");
    EXPECT_FALSE(file_exists(scores_path + ".tmp"));
    profile.flush();
    EXPECT_EQ(saved(), "Player 20, Player 10, ");
    finish(profile, 3);
  });
  EXPECT_EQ(status_of(child), 0);
  EXPECT_EQ(saved(), "Player 30, Player 20, Player 10, ");
}

TEST_F(Kept, AGameThatEndsOnAFullDiskComesBack) {
  Profile elsewhere{"one", ""};
  finish(elsewhere, 2);
  folder.put("unfinished/one-1.json", to_text(Unsaved{played}));
  const pid_t on_a_full_disk = spawn([&] {
    Profile profile{"one", folder.path};
    Flow flow{options, profile, Flow::Client::vanix};
    const rlimit full{0, 0};
    setrlimit(RLIMIT_FSIZE, &full);
    flow.quit();
    EXPECT_THAT(flow.close(), testing::Contains(testing::HasSubstr("cannot write " + scores_path)));
  });
  EXPECT_EQ(status_of(on_a_full_disk), 0);
  Profile profile{"one", folder.path};
  Flow{options, profile, Flow::Client::vanix}.quit();
  EXPECT_EQ(saved(), "Player 20, ");
}

TEST_F(Kept, AFullDiskHoldsNoExitThatLosesNothing) {
  tiles::Game game{tiles::layout("turtle"), 1};
  game.play(game.state().moves().at(0));
  folder.put("unfinished/solitile-1.json", to_text(Unfinished{game}));
  const pid_t on_a_full_disk = spawn([&] {
    const rlimit full{0, 0};
    setrlimit(RLIMIT_FSIZE, &full);
    TileProfile profile{folder.path};
    tiles::Editor editor = profile.layouts().load();
    profile.keep_unfinished({profile.recover(editor)});
    EXPECT_EQ(profile.at_risk(), "");
    game.undo();
    profile.keep_unfinished({game});
    EXPECT_THAT(profile.at_risk(), testing::HasSubstr("your game"));
  });
  EXPECT_EQ(status_of(on_a_full_disk), 0);
}

TEST_F(Kept, AReadOnlyFolderGivesAMessageAndTheGameGoesOn) {
  Profile profile{"one", folder.path};
  finish(profile, 1);
  std::filesystem::permissions(folder.path, std::filesystem::perms{0555});
  const pid_t child = spawn([&] {
    constexpr uid_t nobody = 65534;
    ASSERT_TRUE(geteuid() != 0 || setuid(nobody) == 0);  // No folder is read-only to root.
    EXPECT_EQ(finish(profile, 2), 0U);
    EXPECT_EQ(profile.tables(empty_table(options)).at(0).entries.at(0).points, 20);
    EXPECT_THAT(profile.take_messages(),
                testing::Contains(
                    testing::HasSubstr(scores_path + ": Permission denied for " + folder.path)));
  });
  EXPECT_EQ(status_of(child), 0);
  std::filesystem::permissions(folder.path, std::filesystem::perms::owner_all);
  EXPECT_EQ(saved(), "Player 10, ");
}

namespace fs = std::filesystem;

fs::perms permissions_of(const std::string& path) { return fs::status(path).permissions(); }

TEST_F(Kept, ASaveKeepsTheFilesModeAndMakesPrivateFolders) {
  const std::string path = folder.path + "/share/souiller/file";
  FileWriter{path}.write("old");
  EXPECT_EQ(permissions_of(folder.path + "/share"), fs::perms{0700});
  EXPECT_EQ(permissions_of(folder.path + "/share/souiller"), fs::perms{0700});
  for (const fs::perms mode : {fs::perms{0600}, fs::perms{0664}}) {
    fs::permissions(path, mode);
    FileWriter{path}.write("new");
    EXPECT_EQ(permissions_of(path), mode);
  }
}

TEST_F(Kept, AReadOnlyFileIsLeftAsItIsEvenIfItIsDamaged) {
  for (const std::string& text : {to_text(std::vector<ScoreTable>{}), std::string{"{"}}) {
    fs::remove(scores_path);
    fs::permissions(folder.put("snake-scores.json", text), fs::perms{0444});
    Profile profile{"one", folder.path};
    finish(profile, 1);
    EXPECT_THAT(profile.take_messages(), testing::Contains(testing::HasSubstr("is read-only")));
    EXPECT_EQ(read_file(scores_path), text);
  }
}

TEST_F(Kept, ALinkStaysALinkWhateverItLeadsTo) {
  fs::create_symlink("between", scores_path);
  fs::create_symlink("elsewhere.json", folder.path + "/between");
  Profile profile{"one", folder.path};
  finish(profile, 1);
  EXPECT_EQ(scores_from_text(read_file(folder.path + "/elsewhere.json")).size(), 1U);

  folder.put("elsewhere.json", "{");
  finish(profile, 2);
  EXPECT_THAT(profile.take_messages(), testing::Contains(testing::HasSubstr("it is a link")));

  fs::remove(folder.path + "/elsewhere.json");
  fs::create_symlink("between", folder.path + "/elsewhere.json");
  EXPECT_THROW(FileWriter{scores_path}.write("round and round"), souiller::Error);
  EXPECT_TRUE(fs::is_symlink(scores_path));
}

TEST_F(Kept, WhatAnotherUserLeftBlocksNoSaveOrElseIsNamed) {
  const auto as_plain_user = [](const std::function<void()>& work) {
    return status_of(spawn([&] {
      constexpr uid_t nobody = 65534;
      ASSERT_TRUE(geteuid() != 0 || setuid(nobody) == 0);
      work();
    }));
  };
  fs::permissions(folder.path, fs::perms::all);
  fs::permissions(folder.put("snake-scores.json.lock", ""), fs::perms{0444});
  fs::permissions(folder.put("snake-scores.json.tmp", ""), fs::perms{0444});
  Profile profile{"one", folder.path};
  EXPECT_EQ(as_plain_user([&] { finish(profile, 1); }), 0);
  EXPECT_EQ(saved(), "Player 10, ");

  fs::permissions(scores_path + ".lock", fs::perms::none);
  const auto is_blamed = testing::HasSubstr("Permission denied for " + scores_path + ".lock");
  EXPECT_EQ(as_plain_user([&] {
              finish(profile, 2);
              EXPECT_THAT(profile.take_messages(), testing::Contains(is_blamed));
            }),
            0);
}

TEST_F(TileFiles, ProgramsThatSaveAtOnceAllKeepTheirTimesBoardsAndLayouts) {
  std::vector<pid_t> children;
  children.reserve(6);
  for (int number = 0; number < 6; ++number) {
    children.push_back(spawn([&] {
      LayoutShelf shelf = new_shelf();
      tiles::Editor editor = shelf.load();
      editor.import_layout(two_tiles(std::to_string(number)));
      EXPECT_TRUE(shelf.save(editor));
      profile.record_win(won(number, 1));
      profile.boards().save(std::to_string(number), won(number, 1), false);
    }));
  }
  for (const pid_t child : children) EXPECT_EQ(status_of(child), 0);
  EXPECT_EQ(new_shelf().load().size(), 9U);
  EXPECT_EQ(profile.best_times().at(0).entries.size(), 6U);
  EXPECT_EQ(profile.boards().list().size(), 6U);
}

TEST_F(TileFiles, AFullDiskLeavesTheOldBoardAndLayouts) {
  LayoutShelf shelf = new_shelf();
  tiles::Editor editor = shelf.load();
  shelf.save(editor);
  profile.boards().save("one", won(1, 1), false);
  const auto before = files();
  set_gap(editor, 3);
  const pid_t child = spawn([&] {
    const rlimit full{80, 80};  // Room for the layout, but not for the list or the board.
    setrlimit(RLIMIT_FSIZE, &full);
    EXPECT_FALSE(shelf.save(editor));
    EXPECT_EQ(profile.boards().save("one", won(2, 2), true), SavedBoards::Outcome::failed);
    EXPECT_THAT(profile.take_messages(), testing::Contains(testing::HasSubstr("cannot write")));
  });
  EXPECT_EQ(status_of(child), 0);
  EXPECT_EQ(files(), before);
}

}  // namespace
}  // namespace common
