#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/snake/options.hpp"
#include "common/snake/profile.hpp"
#include "common/typed_line.hpp"
#include "terminal/kit/frame.hpp"
#include "terminal/kit/key_run.hpp"
#include "terminal/kit/menu.hpp"
#include "terminal/vanix/game_view.hpp"

namespace vanix {

/// Which screen shows, and what keys do there. It reads no device and no clock.
class App {
 public:
  App(common::Options options, common::Profile& profile);
  App(const App&) = delete;  // Its menus point at it.
  App& operator=(const App&) = delete;

  /// A game that does not fit is paused.
  void resize(term::Size size);
  void handle(term::Event event);
  void elapse(std::chrono::nanoseconds elapsed);
  void draw(term::Frame& frame, const Art& art) const;

  /// How long nothing will change without a key. Nothing: for ever.
  [[nodiscard]] std::optional<std::chrono::milliseconds> patience() const;
  [[nodiscard]] bool finished() const { return finished_; }

  /// Saves what the end of the program cuts short. Returns the messages that were not dismissed.
  [[nodiscard]] std::vector<std::string> close();

 private:
  enum class Screen : std::uint8_t {
    first_menu,
    skill_menu,
    options,
    scores,
    // Those from here on show the board.
    playing,
    watching,  ///< A replay.
    settling,  ///< The game has just ended, and keys do nothing.
    naming,
    ended,
  };

  void show(Screen screen, std::vector<term::MenuItem> items = {}, std::size_t selected = 0);
  void collect_messages();
  void show_first_menu();
  void show_skill_menu(bool timed);
  void show_options(std::size_t selected = 0);
  void show_scores();
  void show_result();
  void show_end_menu();
  [[nodiscard]] term::MenuItem back_item();
  [[nodiscard]] term::MenuItem scores_item();
  [[nodiscard]] term::MenuItem quit_item();

  void start_game();
  void watch(const common::Recording& replay);
  void end_game();
  void quit();

  void toggle_pause();
  void go_back();
  void handle_command(term::Event event);
  void handle_playing(term::Event event);
  void handle_watching(term::Event event);
  void handle_naming(term::Event event);

  [[nodiscard]] term::Size needed_size() const;
  [[nodiscard]] bool fits() const;
  [[nodiscard]] bool shows_message() const;
  [[nodiscard]] std::string ending() const;
  [[nodiscard]] Captions captions() const;
  void draw_session(term::Frame& frame, const Art& art) const;

  common::Options options_;
  common::Profile& profile_;
  Screen screen_ = Screen::first_menu;
  term::Menu menu_;
  term::Size size_;
  std::vector<std::string> messages_;
  bool finished_ = false;

  std::optional<souiller::snake::Session> session_;
  std::uint64_t seed_ = 0;
  std::int64_t high_score_ = 0;
  std::optional<std::size_t> place_;  ///< Of a high score.
  common::TypedLine name_{"", common::max_name_characters};

  term::KeyRun key_run_;
  bool left_over_ = false;  ///< The last key came as a game ended, or has been held since.

  std::vector<common::ScoreTable> tables_;
  std::size_t table_ = 0;
};

}  // namespace vanix
