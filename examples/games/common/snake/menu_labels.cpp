#include "common/snake/menu_labels.hpp"

#include "common/snake/labels.hpp"

namespace common::menu_labels {

MenuWords timer(bool timed) {
  if (timed) return {"Timed", "Reach each meal before the meter runs out."};
  return {"Untimed", "Take all the time you like."};
}

MenuWords skill(Options chosen, int number) {
  chosen.skill = number;
  return {"Skill " + std::to_string(number), describe_skill(chosen)};
}

MenuWords options() { return {"Options", "The game, its speed, mazes, pilots and replays."}; }
MenuWords scores() { return {"Scores", "The ten best games of each mode."}; }
MenuWords back() { return {"Back"}; }
MenuWords quit() { return {"Quit"}; }

std::string skill_question(bool timed) {
  return timed ? "A timed game. How hard?" : "An untimed game. How hard?";
}

}  // namespace common::menu_labels
