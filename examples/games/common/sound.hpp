#pragma once

#include <cstdint>

namespace common {

/// What a game wants heard. A client that has a speaker decides how each sounds.
enum class Sound : std::uint8_t { tick, gain, drop, warning, loss, victory };

}  // namespace common
