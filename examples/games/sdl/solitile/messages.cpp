#include "sdl/solitile/messages.hpp"

#include <fmt/format.h>

namespace solitile {

using tiles::Effect;

std::string clock_text(std::chrono::milliseconds time) {
  const std::int64_t seconds = time.count() / 1000;
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string game_name(const tiles::Game& game) {
  const std::string& name = game.state().layout().name();
  if (!game.number()) return name;
  return name + ", " + common::lower_case(board_name(*game.number(), game.plain_shuffle()));
}

std::string sentence(const std::string& message) { return common::capitalised(message) + '.'; }

std::string meaning_of(Effect effect, const tiles::Session& session) {
  switch (effect) {
    case Effect::select:
    case Effect::select_instead:
      return "Select this tile";
    case Effect::select_match:
    case Effect::no_match:
    case Effect::no_other_match:
      return session.selection().size() == 2 ? "Next match" : "Select a match";
    case Effect::remove:
      return "Remove the pair";
    case Effect::deselect:
      return "Let go";
    case Effect::show_set:
    case Effect::no_more_sets:
    case Effect::no_moves:
      return session.shown_set().empty() ? "Show moves" : "Show the next";
    case Effect::end_sets:
      return "Stop showing";
    case Effect::none:
    case Effect::not_free:
      break;
  }
  return "";
}

std::string message_after(Effect effect, const tiles::Session& session) {
  switch (effect) {
    case Effect::select_instead:
      return "Those two do not match.";
    case Effect::show_set:
      return "These " + counted(std::ssize(session.shown_set()), "free tile") + " match.";
    case Effect::not_free:
      return "That tile is not free: it is covered, or has neighbours on both sides.";
    case Effect::no_match:
      return "No free tile matches this one.";
    case Effect::no_other_match:
      return "No other free tile matches.";
    case Effect::no_more_sets:
      return "There are no more sets to show.";
    default:
      return "";
  }
}

std::string board_name(int number, bool plain_shuffle) {
  return (plain_shuffle ? "Shuffle " : "Board ") + std::to_string(number);
}

std::string message_of(const tiles::Advice& advice, bool going_back) {
  if (advice.solvable == tiles::Solvable::unknown)
    return "The solver could not settle this position.";
  if (advice.solvable == tiles::Solvable::yes)
    return going_back ? "The game can still be won."
                      : "This pair is proven to keep the game winnable.";
  if (!advice.turns_back)
    return advice.never_solvable ? "This deal could never be won." : "The game is lost.";
  const std::string moves = counted(*advice.turns_back, "move");
  return going_back ? "Went back " + moves + ", to where the game can be won. Ctrl+Y redoes a move."
                    : "The game was lost " + moves + " back. G goes back there.";
}

}  // namespace solitile
