#pragma once

#include <cstddef>

namespace souiller::detail {

/// Starts to bring memory into the cache that is soon to be written. It changes no result.
inline void prefetch([[maybe_unused]] const void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __GNUC__
  for (std::size_t at = 0; at < bytes; at += 64) {
    __builtin_prefetch(static_cast<const std::byte*>(memory) + at, 1);
  }
#endif
}

}  // namespace souiller::detail
