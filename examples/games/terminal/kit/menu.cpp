#include "terminal/kit/menu.hpp"

namespace term {

void Menu::handle(Event event) {
  if (items.empty()) return;
  const MenuItem item = items[selected];  // A copy outlives the menu.
  if (event.key == Key::up) selected = (selected + items.size() - 1) % items.size();
  if (event.key == Key::down) selected = (selected + 1) % items.size();
  if (item.choose && (event.key == Key::enter || event.character == U' ')) item.choose();
  if (item.change && (event.key == Key::enter || event.key == Key::right)) item.change(1);
  if (item.change && event.key == Key::left) item.change(-1);
  if (item.type && event.key == Key::backspace) item.type('\b');
  if (item.type && event.character >= U'0' && event.character <= U'9') {
    item.type(static_cast<char>(event.character));
  }
}

}  // namespace term
