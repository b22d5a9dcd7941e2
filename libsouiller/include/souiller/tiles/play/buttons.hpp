#pragma once

#include <cstdint>
#include <optional>

namespace souiller::tiles {

/// A button of the mouse, or a key that stands for it.
enum class Button : std::uint8_t { left, right };
/// The buttons that were down together.
enum class Click : std::uint8_t { left, right, both };

/// Makes clicks of the two buttons' ups and downs. They act on release, so that pressing both can
/// be told from pressing one.
class Buttons {
 public:
  /// Notes that a button has gone down.
  void press(Button button);

  /// The click, once no button is down any more. A release without its press is nothing.
  [[nodiscard]] std::optional<Click> release(Button button);

 private:
  // A bit for each button.
  unsigned down_ = 0;
  unsigned in_click_ = 0;
};

}  // namespace souiller::tiles
