#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/snake/options.hpp"
#include "common/snake/profile.hpp"
#include "sdl/kit/menu.hpp"
#include "sdl/kit/program.hpp"
#include "sdl/souiller/name_entry.hpp"

namespace game {

/// The screens of `souiller`, and the ways from one to another.
class App : public kit::Program {
 public:
  /// A replay in `options` starts at once.
  App(common::Options options, common::Profile& profile);

  // The menus' functions point back at this object.
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  void handle(const kit::Event& event) override;
  [[nodiscard]] bool moving() const override;
  void elapse(std::chrono::nanoseconds elapsed) override;
  void draw(kit::Painter& painter) override;

  /// Names the screen, and in a game the mode and the score.
  [[nodiscard]] std::string title() const override;
  [[nodiscard]] bool finished() const override { return finished_; }
  [[nodiscard]] bool wants_text() const override { return screen_ == Screen::naming; }

  /// Keeps a game or a name that the end of the program cuts short. Returns the messages that no
  /// key has dismissed.
  [[nodiscard]] std::vector<std::string> close();

  /// Those on the screen, which the next key dismisses. They wait while the snake is being steered.
  [[nodiscard]] std::span<const std::string> messages() const;

  [[nodiscard]] const common::Options& options() const { return options_; }

  /// The game on the screen, or else the last one. Raises an error before the first.
  [[nodiscard]] const souiller::snake::Session& session() const { return session_.value(); }

 private:
  enum class Screen : std::uint8_t {
    first_menu,
    skill_menu,
    options,
    scores,
    playing,
    paused,
    naming,
    ended,
    replay
  };

  void show(Screen screen, std::vector<kit::MenuItem> items = {}, std::size_t selected = 0);
  void show_first_menu();
  void show_skill_menu(bool timed);
  void show_options(std::size_t selected = 0);
  void show_scores(std::size_t table);
  void ask_name();
  void show_end_dialog();
  void start_game();
  void watch_last_game();
  void open_file(const std::string& path);
  void collect_messages();

  /// Hands the game to the profile, unless that has been done.
  void record_game();
  void start_at_skill(int skill);
  void set_paused(bool paused);

  void handle_playing(kit::Action action);
  void handle_replay(kit::Action action);
  void handle_menu(const kit::Event& event);

  void draw_session(kit::Painter& painter);

  [[nodiscard]] std::string screen_name() const;
  [[nodiscard]] std::string score_text() const;
  [[nodiscard]] std::string replay_status() const;
  [[nodiscard]] bool classic() const { return options_.game == common::Game::classic; }
  [[nodiscard]] kit::MenuItem options_item();
  [[nodiscard]] kit::MenuItem back_item();

  common::Options options_;
  common::Profile& profile_;
  Screen screen_ = Screen::first_menu;
  kit::Menu menu_;
  std::optional<souiller::snake::Session> session_;
  std::uint64_t seed_ = 0;
  std::int64_t high_score_ = 0;       ///< From before this game.
  std::optional<std::size_t> place_;  ///< This game's, in its table.
  NameEntry name_;
  std::vector<common::ScoreTable> tables_;
  std::size_t table_ = 0;
  std::vector<std::string> messages_;
  bool unrecorded_ = false;
  bool finished_ = false;
};

}  // namespace game
