#pragma once

#include <climits>
#include <cstdint>
#include <optional>
#include <string_view>

#include "souiller/error.hpp"

namespace souiller::detail {

/// The Error for a number outside its range, if it is.
inline std::optional<Error> check_range(std::string_view name, std::int64_t value, int lowest,
                                        int highest = INT_MAX) {
  if (value >= lowest && value <= highest) return std::nullopt;
  return out_of_range(name, value, lowest, highest);
}

/// Raises what a check found.
inline void require(const std::optional<Error>& finding) {
  if (finding) throw Error(*finding);
}

}  // namespace souiller::detail
