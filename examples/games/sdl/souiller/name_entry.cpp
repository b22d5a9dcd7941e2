#include "sdl/souiller/name_entry.hpp"

#include <cstddef>
#include <string_view>
#include <utility>

#include "common/snake/scores.hpp"

namespace game {

NameEntry::NameEntry(std::string suggestion)
    : field_(std::move(suggestion), common::max_name_characters) {}

void NameEntry::handle(const kit::Event& event) {
  using kit::Action;
  if (event.action == Action::text) {
    field_.type(event.text);
  } else if (event.action == Action::left || event.character == '\b') {
    field_.type("\b");
  } else if (event.action == Action::right) {
    field_.keep_suggestion();
    field_.type("A");
  } else if (event.action == Action::up || event.action == Action::down) {
    turn_last_letter(event.action == Action::down);
  }
}

void NameEntry::turn_last_letter(bool forwards) {
  constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
  const std::size_t now = name().empty() ? std::string_view::npos : letters.find(name().back());
  const std::size_t step = forwards ? 1 : letters.size() - 1;
  field_.type("\b");
  field_.type(letters.substr(now == std::string_view::npos ? 0 : (now + step) % letters.size(), 1));
}

}  // namespace game
