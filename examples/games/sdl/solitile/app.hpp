#pragma once

#include <chrono>
#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/tiles/flags.hpp"
#include "sdl/kit/program.hpp"
#include "sdl/solitile/adviser.hpp"
#include "sdl/solitile/dialog.hpp"
#include "sdl/solitile/edit_table.hpp"
#include "sdl/solitile/frame.hpp"
#include "sdl/solitile/play_table.hpp"

namespace solitile {

/// The whole client but its window.
class App final : public kit::Program {
 public:
  App(const common::TileOptions& options, common::TileProfile& profile);

  void handle(const kit::Event& event) override;
  void elapse(std::chrono::nanoseconds elapsed) override;
  void draw(kit::Painter& painter) override;
  [[nodiscard]] bool moving() const override;
  [[nodiscard]] std::optional<std::chrono::milliseconds> patience() const override;
  [[nodiscard]] std::string title() const override;
  [[nodiscard]] bool finished() const override { return finished_; }
  [[nodiscard]] kit::Controls controls() const override { return kit::Controls::desktop; }

  /// With unsaved edits it offers to save them. Asked again meanwhile, it agrees.
  [[nodiscard]] bool agree_to_close() override;

  /// Saves what it can, and gives the messages that are left.
  [[nodiscard]] std::vector<std::string> close();

  // What is on the screen.
  [[nodiscard]] const tiles::Session& session() const { return session_; }
  [[nodiscard]] const tiles::Editor& editor() const { return editor_; }
  [[nodiscard]] const std::optional<Dialog>& dialog() const { return dialog_; }
  [[nodiscard]] const Frame& frame() const { return frame_; }
  [[nodiscard]] const Table& table() const;
  [[nodiscard]] Message message() const;
  [[nodiscard]] Meanings meanings() const;
  [[nodiscard]] int colour() const;

 private:
  // app.cpp routes the events.
  [[nodiscard]] Table& active_table();
  [[nodiscard]] bool playing() const;
  [[nodiscard]] std::optional<std::size_t> command_at(kit::Point place) const;
  void handle_mouse_button(const kit::Event& event);
  void handle_key(const kit::Event& event);
  [[nodiscard]] std::optional<tiles::Click> click_of(const kit::Event& event);
  void forget_buttons();
  void click_table(tiles::Click click);
  void answer(const std::optional<Response>& response);

  /// All that the player does goes through this. An Error becomes a message.
  void act(const std::function<void()>& action);

  /// Brings the files, the menu and the celebration into line with the game and the settings.
  void catch_up();
  void ask(DialogParts parts);
  void open_file(const common::TileFile& file, std::optional<int> board = {});
  void exit();

  // app_play.cpp has the menu of play.
  [[nodiscard]] std::vector<Command> play_commands();
  [[nodiscard]] tiles::Game deal(const tiles::Layout& layout, std::optional<int> number = {}) const;
  void start(const tiles::Game& game);

  /// The game is about to go. If that would lose any moves, this keeps it and adds to the message.
  void leave_game();
  void play_layout(std::size_t index);
  void note_win();

  // app_dialogs.cpp has what that menu asks and lists.
  void ask_board_number();
  void ask_board_name();
  void save_board(const std::string& name, bool overwrite);
  void choose_saved_board();
  void choose_layout(const std::string& heading, const std::function<void(std::size_t)>& chosen);
  void choose_colour();
  void show_best_times(std::size_t index, std::size_t choice);

  // app_edit.cpp has the editor's menu.
  [[nodiscard]] std::vector<Command> edit_commands();
  [[nodiscard]] Command restore_command();
  [[nodiscard]] Command colour_command();
  [[nodiscard]] Command help_command();
  void begin_edit();
  void ask_layout_name(const std::string& heading, const std::string& suggestion, Response named);
  bool save_changes();
  void offer_to_end_edit();
  void end_edit();

  // app_view.cpp draws.
  void draw_heading(kit::Painter& painter) const;
  void draw_table(kit::Painter& painter) const;

  common::TileProfile& profile_;
  common::TileSettings settings_ = profile_.load_settings();
  bool solvable_;
  tiles::Editor editor_;  ///< Also the list to play from, so edits outlast the editing.
  tiles::Session session_;
  PlayTable play_table_{session_};
  EditTable edit_table_{editor_};
  Adviser adviser_;

  bool welcoming_ = true;
  bool editing_ = false;
  bool finished_ = false;
  bool away_ = false;            ///< Whether another window has the focus.
  bool can_reshuffle_ = true;    ///< Only worked out for a stuck game.
  bool from_elsewhere_ = false;  ///< Whether the game's layout may be missing from the editor.
  std::string board_name_;       ///< What this game was last saved or loaded as.
  std::optional<tiles::State> on_file_;  ///< Where it stood then.

  struct Victory {
    std::string result;
    std::chrono::nanoseconds age{};
  };
  std::optional<Victory> victory_;

  Frame frame_{{0, 0, kit::Painter::least_page.x, kit::Painter::least_page.y}};
  std::vector<Command> commands_;
  std::optional<Dialog> dialog_;
  std::optional<kit::Point> pointer_;  ///< None since a key was used.
  tiles::Buttons buttons_;
  bool right_is_down_ = false;
  std::string message_;
  std::deque<std::string> errors_;  ///< The first shows until the player does something.
};

/// How long the celebration goes on, so that a window left alone comes to rest.
inline constexpr std::chrono::seconds celebration_time{20};

}  // namespace solitile
