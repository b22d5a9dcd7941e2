#include "sdl/souiller/name_entry.hpp"

#include <cstddef>
#include <string_view>

#include "common/snake/scores.hpp"

namespace game {

void NameEntry::handle(const kit::Event& event) {
  using kit::Action;
  if (event.action == Action::text) {
    if (untouched_) name_.clear();
    common::type_into_name(name_, event.text);
  } else if (event.action == Action::left || event.character == '\b') {
    common::type_into_name(name_, "\b");
  } else if (event.action == Action::right) {
    common::type_into_name(name_, "A");
  } else if (event.action == Action::up || event.action == Action::down) {
    turn_last_letter(event.action == Action::down);
  } else {
    return;
  }
  untouched_ = false;
}

void NameEntry::turn_last_letter(bool forwards) {
  constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
  const std::size_t now = name_.empty() ? std::string_view::npos : letters.find(name_.back());
  const std::size_t step = forwards ? 1 : letters.size() - 1;
  common::type_into_name(name_, "\b");
  name_ += letters[now == std::string_view::npos ? 0 : (now + step) % letters.size()];
}

}  // namespace game
