#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "souiller/detail/inlining.hpp"

namespace souiller::detail {

/// The memory of a board. All but the smallest start on a cache line.
///
/// A pure step makes one board and drops another, and the allocator would take a third of its time.
/// So each thread keeps the last small block that it dropped, for the next of that size. No result
/// depends on it.
class Block {
 public:
  explicit Block(std::uint32_t bytes) {
    if (spare.memory.bytes == bytes) [[likely]] {
      memory_.take(spare.memory);
    } else {
      memory_ = allocate(bytes);
    }
  }

  Block(Block&& other) noexcept { memory_.take(other.memory_); }

  Block& operator=(Block&& other) noexcept {
    if (this != &other) {
      release();
      memory_.take(other.memory_);
    }
    return *this;
  }

  ~Block() { release(); }

  [[nodiscard]] std::byte* data() const { return memory_.data; }

  /// 0 once it has been moved from.
  [[nodiscard]] std::uint32_t size() const { return memory_.bytes; }

 private:
  struct Memory {
    /// Field by field: a copy of the whole, just after its parts were written, stalls the
    /// processor.
    void take(Memory& other) {
      data = other.data;
      bytes = std::exchange(other.bytes, 0);
      offset = other.offset;
    }

    std::byte* data;
    std::uint32_t bytes;  ///< 0 if there is no memory.
    std::uint8_t offset;  ///< Of the data in its allocation.
  };

  /// It has no destructor, so a block may be dropped even while its thread or the program ends.
  struct Spare {
    Memory memory;
    std::uint32_t most_bytes;  ///< 0 before the thread's first drop, and after its end.
  };

  struct SpareKeeper {
    SpareKeeper() { spare.most_bytes = most_spare_bytes; }
    ~SpareKeeper() { deallocate(std::exchange(spare, {}).memory); }
  };

#ifdef __MINGW32__  // It frees a thread's variables before their destructors run.
  static constexpr std::uint32_t most_spare_bytes = 0;
#else
  static constexpr std::uint32_t most_spare_bytes = 1 << 16;
#endif

  static Memory allocate(std::uint32_t bytes);
  static void deallocate(Memory memory) noexcept;

  void release() noexcept {
    if (memory_.bytes == 0) return;
    if (spare.memory.bytes == 0 && memory_.bytes <= spare.most_bytes) [[likely]] {
      spare.memory.take(memory_);
    } else {
      drop(memory_);
    }
  }

  SOUILLER_DETAIL_NOINLINE static void drop(Memory memory) noexcept {
    if (memory.bytes <= most_spare_bytes) {
      static thread_local const SpareKeeper keeper;
      if (spare.most_bytes > 0) std::swap(memory, spare.memory);
    }
    deallocate(memory);
  }

  static inline constinit thread_local Spare spare{};

  Memory memory_;
};

}  // namespace souiller::detail
