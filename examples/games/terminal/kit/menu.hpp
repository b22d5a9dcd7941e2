#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "terminal/kit/terminal.hpp"

namespace term {

/// An action, or else a value that Left and Right change.
struct MenuItem {
  std::string label;
  std::string help{};
  std::function<void()> choose{};
  std::string value{};
  std::function<void(int step)> change{};
  std::function<void(char character)> type{};  ///< Takes a digit, or '\b'.
};

struct Menu {
  std::vector<MenuItem> items{};
  std::size_t selected = 0;

  /// An item's function may replace the menu.
  void handle(Event event);
};

}  // namespace term
