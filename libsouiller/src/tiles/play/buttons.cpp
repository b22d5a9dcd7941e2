#include "souiller/tiles/play/buttons.hpp"

#include <utility>

namespace souiller::tiles {
namespace {

constexpr unsigned bit_of(Button button) { return button == Button::left ? 1U : 2U; }

}  // namespace

void Buttons::press(Button button) {
  down_ |= bit_of(button);
  taking_part_ |= down_;
}

std::optional<Click> Buttons::release(Button button) {
  down_ &= ~bit_of(button);
  if (down_ != 0 || taking_part_ == 0) return std::nullopt;
  const unsigned pressed = std::exchange(taking_part_, 0U);
  if (pressed == bit_of(Button::left)) return Click::left;
  return pressed == bit_of(Button::right) ? Click::right : Click::both;
}

}  // namespace souiller::tiles
