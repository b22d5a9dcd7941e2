#pragma once

#include "sdl/solitile/adviser.hpp"
#include "sdl/solitile/desk.hpp"
#include "sdl/solitile/play_table.hpp"
#include "sdl/solitile/screen.hpp"

namespace solitile {

/// How long the celebration goes on, so that a window left alone comes to rest.
inline constexpr std::chrono::seconds celebration_time{20};

class PlayScreen final : public Screen {
 public:
  explicit PlayScreen(Desk& desk) : desk_(desk) {}

  [[nodiscard]] Table& table() override { return table_; }
  [[nodiscard]] std::vector<Command> commands() override;
  [[nodiscard]] std::string title() const override;
  [[nodiscard]] Message hint() const override;
  void draw(kit::Painter& painter, const Frame& frame, bool right_is_down) const override;

  /// As `kit::Program` has them.
  [[nodiscard]] bool moving() const;
  [[nodiscard]] std::optional<std::chrono::milliseconds> patience() const;
  void elapse(std::chrono::nanoseconds elapsed);

  /// Whether another window has the focus.
  void set_away(bool away) { away_ = away; }
  [[nodiscard]] bool waits_for_player() const { return away_ && in_view() && !desk_.board.victory; }

  /// Call it before the player does anything, so that no advice is for another board.
  void cancel_advice() { adviser_.cancel(); }

  /// Call it afterwards. It notes help, a win, or that no move is left.
  void catch_up();

 private:
  [[nodiscard]] bool in_view() const {
    return !desk_.shows_help && !desk_.editing && !desk_.dialogs.is_modal();
  }
  [[nodiscard]] bool clock_runs() const { return in_view() && !away_; }
  void note_help();
  void note_win();
  void offer_ways_out();
  void reshuffle();

  Desk& desk_;
  tiles::Session& session_ = desk_.board.session;
  PlayTable table_{session_};
  Adviser adviser_;
  std::chrono::nanoseconds unsaved_time_{};
  bool away_ = false;
  bool can_reshuffle_ = true;  ///< Only worked out for a stuck game.
};

}  // namespace solitile
