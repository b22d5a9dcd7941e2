#pragma once

#include <cstdint>
#include <string_view>

#include "souiller/detail/print.hpp"

namespace souiller::snake {

/// What a cell holds.
enum class Content : std::uint8_t { empty, wall, body, head, food, dropping };

/// The enumerator's own name.
[[nodiscard]] std::string_view to_string(Content content);
SOUILLER_DETAIL_PRINT_AS(Content, to_string(value));

}  // namespace souiller::snake
