#include "allocations.hpp"

#include <cstdlib>
#include <new>

namespace souiller::bench {
namespace {

Allocations total;

void* try_to_allocate(std::size_t bytes) {
  ++total.count;
  total.bytes += bytes;
  return std::malloc(bytes == 0 ? 1 : bytes);
}

void* allocate(std::size_t bytes) {
  if (void* memory = try_to_allocate(bytes)) return memory;
  throw std::bad_alloc();
}

}  // namespace

Allocations allocations_so_far() { return total; }

}  // namespace souiller::bench

void* operator new(std::size_t bytes) { return souiller::bench::allocate(bytes); }
void* operator new[](std::size_t bytes) { return souiller::bench::allocate(bytes); }
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  return souiller::bench::try_to_allocate(bytes);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete[](void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
void operator delete[](void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
