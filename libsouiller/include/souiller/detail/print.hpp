#pragma once

#include <ostream>
#include <string_view>

namespace souiller::detail {
inline std::ostream& print(std::ostream& out, std::string_view text) { return out << text; }
}  // namespace souiller::detail

/// Defines `operator<<` for `Type` as the text that the expression makes of `value`.
#define SOUILLER_DETAIL_PRINT_AS(Type, ...)                               \
  inline std::ostream& operator<<(std::ostream& out, const Type& value) { \
    return souiller::detail::print(out, __VA_ARGS__);                     \
  }                                                                       \
  static_assert(true)
