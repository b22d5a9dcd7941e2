#pragma once

#include <cstddef>
#include <string>

#include "souiller/error.hpp"

namespace souiller::detail {

/// The side of an observation that has a head in its middle.
inline std::size_t checked_window(int window) {
  if (window < 3 || window > 255 || window % 2 == 0) {
    fail("window is " + std::to_string(window) + "; it must be odd, and from 3 to 255");
  }
  return static_cast<std::size_t>(window);
}

}  // namespace souiller::detail
