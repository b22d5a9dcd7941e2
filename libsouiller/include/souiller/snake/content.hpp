#pragma once

#include <cstdint>

namespace souiller::snake {

/// What a cell holds.
enum class Content : std::uint8_t { empty, wall, body, head, food, dropping };

}  // namespace souiller::snake
