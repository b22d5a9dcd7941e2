#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/menu.hpp"
#include "common/snake/option_rows.hpp"
#include "common/snake/play.hpp"
#include "common/snake/profile.hpp"
#include "common/typed_line.hpp"

namespace common {

/// The screens of a snake client, and the ways between them. It reads no device and no clock: a
/// client passes on keys and time, and draws what this says.
class Flow {
 public:
  enum class Screen : std::uint8_t {
    first_menu,
    skill_menu,
    contest_menu,  ///< The settings of a match or a tour.
    options,
    scores,
    leaving,  ///< Something could not be saved, and the player has asked to leave.
    // Those from here on show the board.
    playing,
    paused,
    watching,  ///< A replay.
    settling,  ///< The game has just ended, and keys do nothing.
    naming,
    ended,
  };

  /// The two original games differ in what Esc does in a game, and in the choices after one.
  enum class Client : std::uint8_t { souiller, vanix };

  /// It begins with a chosen replay, or else with a game that was cut off, or else with a menu.
  /// Flags that choose another game leave the one that was cut off for a later run.
  Flow(Options options, Profile& profile, Client client);
  Flow(const Flow&) = delete;  // Its menus point at it.
  Flow& operator=(const Flow&) = delete;
  ~Flow() = default;

  /// `player` counts from 0, and matters only for steering in a match or a tour.
  void handle(Command command, int player = 0);

  /// UTF-8, or "\b" to erase: for a name, a seed or a skill.
  void type(std::string_view text);
  void select(std::size_t item) { menu_.selected = item; }

  /// A level is chosen, and a replay is shown.
  void open_file(const std::string& path);
  void elapse(std::chrono::nanoseconds elapsed);

  /// Ends the game on the screen for good, and then the program. If something can't be saved, it
  /// shows that instead, and ends the program only when asked again.
  void quit();

  /// The same, but a game in progress is kept for the next start.
  void suspend_and_quit();

  /// What the `leaving` screen warns of.
  [[nodiscard]] const std::string& at_risk() const { return at_risk_; }

  /// Call it however the program ends. A game in progress is kept for the next start. Returns the
  /// messages that were not dismissed.
  [[nodiscard]] std::vector<std::string> close();

  /// Trouble with files, oldest first. It waits while a game moves, and on the `leaving` screen.
  [[nodiscard]] std::span<const std::string> messages() const;
  void dismiss_messages(std::size_t count);

  [[nodiscard]] std::optional<Sound> take_sound() { return std::exchange(sound_, std::nullopt); }

  [[nodiscard]] bool finished() const { return finished_; }
  [[nodiscard]] Screen screen() const { return screen_; }
  [[nodiscard]] bool shows_board() const { return screen_ >= Screen::playing; }

  /// Whether time changes anything.
  [[nodiscard]] bool moving() const;

  /// The question over a menu, or the first line of a dialog.
  [[nodiscard]] std::string heading() const;
  [[nodiscard]] const Menu& menu() const { return menu_; }
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] const ScoreTable& table() const { return tables_.at(table_); }
  [[nodiscard]] const TypedLine& name() const { return name_; }

  /// The game on the screen, or else the last one. Raises an error before the first.
  [[nodiscard]] const Play& play() const { return play_.value(); }

  /// The best score of the game's mode. It includes this game's, unless a pilot plays.
  [[nodiscard]] std::int64_t high_score() const;

  /// This game's place in its table, from 0, if it has ended with a high score.
  [[nodiscard]] std::optional<std::size_t> place() const { return place_; }

 private:
  // flow_menus.cpp
  void show(Screen screen, std::vector<MenuItem> items = {}, std::size_t selected = 0);
  void show_first_menu();
  void show_skill_menu(bool timed);
  void show_contest_menu(std::size_t selected = 0);
  void show_options(std::size_t selected = 0);
  void show_scores(std::size_t table = 0);
  void show_pause_menu(std::size_t selected = 0);
  void show_result();
  void show_end_menu();
  void show_leaving_menu();
  [[nodiscard]] std::vector<MenuItem> items_of(const std::vector<OptionRow>& rows,
                                               void (Flow::*show_again)(std::size_t));
  [[nodiscard]] MenuItem contest_item(Contest contest);
  [[nodiscard]] MenuItem sound_item(void (Flow::*show_again)(std::size_t));
  [[nodiscard]] MenuItem options_item();
  [[nodiscard]] MenuItem scores_item();
  [[nodiscard]] MenuItem back_item(const char* label = "Back");
  [[nodiscard]] MenuItem quit_item();

  // flow.cpp
  void start_game();
  void resume_game(Play play);
  void begin(Play play);
  void end_game();
  void leave();
  void suspend_game();
  void leave_for_menu();
  void finish_if_saved();
  void set_paused(bool paused);
  void go_back(Command command);
  void handle_playing(Command command, int player);
  void handle_watching(Command command);
  void handle_naming(Command command);
  void handle_menu(Command command);
  [[nodiscard]] bool in_game() const {
    return screen_ == Screen::playing || screen_ == Screen::paused;
  }

  Options options_;
  Profile& profile_;
  Client client_;
  Screen screen_ = Screen::first_menu;
  Menu menu_;
  std::vector<std::string> messages_;
  std::optional<Sound> sound_;
  bool finished_ = false;
  std::string at_risk_;
  bool game_is_suspended_ = false;

  std::optional<Play> play_;
  std::optional<Play> on_hold_;  ///< Left for the menu, until the player starts another.
  std::chrono::nanoseconds unsaved_time_{};
  std::int64_t best_before_ = 0;
  std::optional<std::size_t> place_;
  TypedLine name_{"", max_name_characters};

  std::vector<ScoreTable> tables_;
  std::size_t table_ = 0;
  bool scores_follow_game_ = false;
};

}  // namespace common
