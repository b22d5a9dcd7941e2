// A menu as data. A client draws it, and turns its keys into commands.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace common {

/// What a player means by a key or a button. The first four are in the order of snake::Input.
enum class Command : std::uint8_t {
  up,
  right,
  down,
  left,
  confirm,
  back,  ///< Milder than `escape`: it never ends a game or the program.
  escape,
  pause,
  restart,
  interrupt,  ///< The player's attention is elsewhere.
};

/// The index `step` places on among `count`, going round at either end.
template <class Index>
[[nodiscard]] constexpr Index cycled(Index index, std::ptrdiff_t step, Index count) {
  const auto size = static_cast<std::ptrdiff_t>(count);
  return static_cast<Index>((static_cast<std::ptrdiff_t>(index) + step % size + size) % size);
}

/// A button, which has `choose`, or a setting, which has `value` and `change`.
struct MenuItem {
  std::string label;
  std::string help{};  ///< Shown while the item is selected.
  std::function<void()> choose{};
  std::string value{};
  std::function<void(int step)> change{};  ///< Gets 1 for the next value, -1 for the one before.
  std::function<void(char character)> type{};  ///< Optional: gets a digit, or '\b' to erase one.
};

/// An item's functions may replace the menu that holds them.
struct Menu {
  std::vector<MenuItem> items{};
  std::size_t selected = 0;

  void handle(Command command) {
    if (items.empty()) return;
    const MenuItem item = items[selected];  // A copy outlives the menu.
    if (command == Command::up) selected = cycled(selected, -1, items.size());
    if (command == Command::down) selected = cycled(selected, 1, items.size());
    if (item.choose && command == Command::confirm) item.choose();
    if (item.change && (command == Command::confirm || command == Command::right)) item.change(1);
    if (item.change && command == Command::left) item.change(-1);
  }

  void type(char character) const {
    if (items.empty() || (character != '\b' && (character < '0' || character > '9'))) return;
    if (const auto take = items[selected].type) take(character);
  }
};

}  // namespace common
