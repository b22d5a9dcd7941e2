#pragma once

#include <ostream>
#include <string>
#include <string_view>

/// Defines `operator<<` for `Type` as the text that the expression makes of `value`.
#define SOUILLER_DETAIL_PRINT_AS(Type, ...)                               \
  inline std::ostream& operator<<(std::ostream& out, const Type& value) { \
    return out << (__VA_ARGS__);                                          \
  }                                                                       \
  static_assert(true)
