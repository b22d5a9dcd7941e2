#pragma once

#include <cstdint>

namespace souiller::engine {

/// When a batch's slot whose episode has ended starts the next. These are Gymnasium's three modes.
enum class Autoreset : std::uint8_t {
  next_step,  ///< The step after ignores its action, and earns nothing.
  same_step,  ///< At once. What the episode ended on goes to the outputs' `final`.
  disabled,   ///< Only by `reset`. To step the slot before that is an error.
};

}  // namespace souiller::engine
