#pragma once

#include <cstdint>
#include <string_view>

#include "souiller/detail/print.hpp"

namespace souiller::snake {

/// What a cell holds.
enum class Content : std::uint8_t { empty, wall, body, head, food, dropping };

namespace detail {
std::string_view describe(Content content);
}  // namespace detail

SOUILLER_DETAIL_PRINT_AS(Content, detail::describe(value));

}  // namespace souiller::snake
