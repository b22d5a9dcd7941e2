// Counts what a program asks of operator new, which allocations.cpp replaces. For one thread.
#pragma once

#include <cstddef>
#include <optional>

namespace souiller::bench {

struct Allocations {
  std::size_t count = 0;
  std::size_t bytes = 0;
};

/// All since the program began.
Allocations allocations_so_far();

template <class Work>
Allocations allocations_of(Work&& work) {
  const Allocations before = allocations_so_far();
  work();
  const Allocations after = allocations_so_far();
  return {after.count - before.count, after.bytes - before.bytes};
}

/// What a copy allocates. It is the second that counts, as the first may get a spare block.
template <class Value>
std::size_t bytes_of_copy(const Value& value) {
  const std::optional<Value> first{value};
  std::optional<Value> second;
  return allocations_of([&] { second = first; }).bytes;
}

}  // namespace souiller::bench
