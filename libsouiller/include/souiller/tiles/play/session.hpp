#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "souiller/tiles/play/buttons.hpp"
#include "souiller/tiles/rules/game.hpp"

namespace souiller::tiles {

/// What a click does.
enum class Effect : std::uint8_t {
  none,
  select,          ///< A first tile.
  select_instead,  ///< A first tile, in place of one that it does not match.
  select_match,    ///< A second tile, or the next in place of the second.
  remove,
  deselect,
  show_set,  ///< The first or next set of matching free tiles.
  end_sets,  ///< Ends that cycle early.

  // These only have something to say.
  not_free,
  no_match,        ///< No free tile matches the selected one.
  no_other_match,  ///< The only one is selected already.
  no_more_sets,    ///< All have been shown, and the cycle ends.
  no_moves,        ///< The game is stuck.
};

/// A game played with two buttons. A client feeds it clicks and elapsed time, and draws its state.
/// Whatever changes the board clears the selection and the shown set.
class Session {
 public:
  /// Plays on from `game`, with nothing selected.
  explicit Session(Game game);

  /// The game, with all its turns.
  [[nodiscard]] const Game& game() const { return game_; }
  /// The board as it stands now.
  [[nodiscard]] const State& state() const { return game_.state(); }

  /// No tile, a free one, or the two of a legal move.
  [[nodiscard]] const std::vector<int>& selection() const { return selection_; }

  /// The matching free tiles that the right button is showing, if it is.
  [[nodiscard]] const std::vector<int>& shown_set() const { return shown_set_; }

  /// Whether a left click on a match removes the pair at once. Otherwise a third click does.
  void set_two_clicks(bool two_clicks) { two_clicks_ = two_clicks; }

  /// What `click` would do now. `tile` is the one under the pointer, free or not.
  [[nodiscard]] Effect effect_of(Click click, std::optional<int> tile = {}) const;
  /// Does what `effect_of` says, and returns that.
  Effect click(Click click, std::optional<int> tile = {});

  /// Selects both tiles, such as those of a hint. Raises what `check_move` finds.
  void select(Move move);

  /// Takes back a turn. This and the next three work in a game that is stuck or won too.
  bool undo();
  bool redo();       ///< Plays the next undone turn again.
  void reshuffle();  ///< Deals the tiles that are left again.
  void restart();    ///< Goes back to the start, with the clock at zero.
  void mark_assisted() { game_.mark_assisted(); }  ///< Notes that the player had help.

  /// Moves the game's clock, unless it is won.
  void elapse(std::chrono::nanoseconds elapsed);

 private:
  [[nodiscard]] Effect effect_of_left(std::optional<int> tile) const;
  [[nodiscard]] Effect effect_of_right() const;
  [[nodiscard]] std::optional<int> next_match() const;
  [[nodiscard]] std::vector<int> next_set() const;
  void clear();

  Game game_;
  std::vector<int> selection_;
  std::vector<int> shown_set_;
  std::chrono::nanoseconds uncounted_{0};  ///< Less than the game's clock can tell.
  bool two_clicks_ = false;
};

}  // namespace souiller::tiles
