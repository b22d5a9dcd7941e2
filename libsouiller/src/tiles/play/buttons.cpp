#include "souiller/tiles/play/buttons.hpp"

#include <utility>

namespace souiller::tiles {
namespace {

constexpr unsigned bit_of(Button button) { return button == Button::left ? 1U : 2U; }

}  // namespace

void Buttons::press(Button button) {
  down_ |= bit_of(button);
  in_click_ |= down_;
}

std::optional<Click> Buttons::release(Button button) {
  down_ &= ~bit_of(button);
  if (down_ != 0 || in_click_ == 0) return std::nullopt;
  const unsigned pressed = std::exchange(in_click_, 0U);
  if (pressed == bit_of(Button::left)) return Click::left;
  return pressed == bit_of(Button::right) ? Click::right : Click::both;
}

}  // namespace souiller::tiles
