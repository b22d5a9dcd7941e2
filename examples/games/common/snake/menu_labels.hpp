// The choices that both snake clients have in their menus.
#pragma once

#include <string>
#include <utility>

#include "common/snake/options.hpp"

namespace common {

struct MenuWords {
  std::string label;
  std::string help{};

  /// As an item of a client's menu, which calls `choose`.
  template <class Item, class Choose>
  [[nodiscard]] Item item(Choose choose) const {
    return {label, help, std::move(choose)};
  }
};

namespace menu_labels {

/// Timed or Untimed.
[[nodiscard]] MenuWords timer(bool timed);

/// Its help tells of the droppings and the timer that the skill would bring to these options.
[[nodiscard]] MenuWords skill(Options chosen, int number);

[[nodiscard]] MenuWords options();
[[nodiscard]] MenuWords scores();
[[nodiscard]] MenuWords back();
[[nodiscard]] MenuWords quit();

/// The heading of the skill menu.
[[nodiscard]] std::string skill_question(bool timed);

}  // namespace menu_labels
}  // namespace common
