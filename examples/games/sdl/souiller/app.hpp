#pragma once

#include "common/snake/flow.hpp"
#include "sdl/kit/menu.hpp"
#include "sdl/kit/program.hpp"

namespace game {

/// `souiller` without its window: it passes events to the flow, and draws what that shows.
class App final : public kit::Program {
 public:
  explicit App(common::Flow& flow) : flow_(flow) {}

  void handle(const kit::Event& event) override;
  void draw(kit::Painter& painter) override;

  /// Names the screen, and in a game the mode and the score.
  [[nodiscard]] std::string title() const override;
  [[nodiscard]] kit::Bitmap icon() const override;

  [[nodiscard]] bool moving() const override { return flow_.moving(); }
  void elapse(std::chrono::nanoseconds elapsed) override { flow_.elapse(elapsed); }
  [[nodiscard]] bool finished() const override { return flow_.finished(); }
  [[nodiscard]] bool wants_text() const override { return flow_.screen() == Screen::naming; }
  [[nodiscard]] bool wants_pointer() const override { return !flow_.moving(); }
  [[nodiscard]] bool wants_held_keys() const override { return flow_.screen() == Screen::playing; }
  [[nodiscard]] std::optional<common::Sound> take_sound() override { return flow_.take_sound(); }
  [[nodiscard]] bool agree_to_close() override;

 private:
  using Screen = common::Flow::Screen;

  void draw_play(kit::Painter& painter);

  common::Flow& flow_;
  kit::MenuView menu_{flow_.menu()};
};

}  // namespace game
