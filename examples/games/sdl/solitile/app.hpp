#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sdl/kit/program.hpp"
#include "sdl/solitile/edit_table.hpp"
#include "sdl/solitile/play_table.hpp"

namespace solitile {

/// The whole client but its window. It routes events to the help, the top dialog or the table.
class App final : public kit::Program {
 public:
  App(const common::TileOptions& options, common::TileProfile& profile);

  void handle(const kit::Event& event) override;
  void draw(kit::Painter& painter) override;
  [[nodiscard]] std::string title() const override;
  [[nodiscard]] kit::Bitmap icon() const override;

  void elapse(std::chrono::nanoseconds elapsed) override;
  [[nodiscard]] bool moving() const override { return desk_.celebrates(); }
  [[nodiscard]] std::optional<std::chrono::milliseconds> timeout() const override;
  [[nodiscard]] bool finished() const override { return desk_.finished; }
  [[nodiscard]] kit::Controls controls() const override { return kit::Controls::desktop; }
  [[nodiscard]] std::optional<common::Sound> take_sound() override {
    return std::exchange(desk_.sound, std::nullopt);
  }

  /// With unsaved edits it offers to save them. Asked again meanwhile, it keeps them for the next
  /// start. If something can't be saved, it says so once before it agrees.
  [[nodiscard]] bool agree_to_close() override;

  /// Saves what it can, and gives the messages that are left.
  [[nodiscard]] std::vector<std::string> close();

  // What is on the screen.
  [[nodiscard]] const Desk& desk() const { return desk_; }
  [[nodiscard]] const Frame& frame() const { return frame_; }
  [[nodiscard]] const Table& table() const { return *table_; }
  [[nodiscard]] std::span<const Command> menu() const {
    return std::span{commands_}.first(shows_more_ ? commands_.size() : function_keys + 1);
  }
  [[nodiscard]] Message message() const;
  [[nodiscard]] Meanings meanings() const;
  [[nodiscard]] int colour() const;

 private:
  void handle_mouse_button(const kit::Event& event);
  void handle_key(const kit::Event& event);
  [[nodiscard]] std::optional<tiles::Click> click_of(const kit::Event& event);
  [[nodiscard]] const Command* command_of(const kit::Event& event) const;
  [[nodiscard]] std::optional<std::size_t> pointed_command() const;
  void click_table(tiles::Click click);
  void answer(const std::optional<Response>& response);

  /// All that the player does goes through this. An Error becomes a message.
  void attempt(const std::function<void()>& action);

  /// The same, and then `refresh`. Only a drag leaves that until its end.
  void act(const std::function<void()>& action);

  /// Brings the table, its menu and the files into line with the desk.
  void refresh();

  Desk desk_;
  PlayTable play_{desk_};
  EditTable edit_{desk_.editor};
  Table* table_ = &play_;

  Frame frame_{{0, 0, kit::Painter::least_page.x, kit::Painter::least_page.y}};
  std::vector<Command> commands_;
  std::chrono::nanoseconds unsaved_time_{};
  tiles::Buttons buttons_;
  std::optional<kit::Point> answered_at_;  ///< A second click there is not for the menu beneath.
  bool shows_more_ = false;
  bool right_is_down_ = false;
};

}  // namespace solitile
