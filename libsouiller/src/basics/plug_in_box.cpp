#include "souiller/detail/plug_in_box.hpp"

namespace souiller::detail {

PlugIn* PlugIn::for_copy() {
  if (!is_shared) return clone().release();
  holders_.fetch_add(1, std::memory_order_relaxed);
  return this;
}

PlugIn* PlugIn::for_change() {
  if (holders_.load(std::memory_order_acquire) == 1) return this;
  PlugIn* const own = clone().release();
  release();
  return own;
}

void PlugIn::release() noexcept {
  if (holders_.fetch_sub(1, std::memory_order_acq_rel) == 1) delete this;
}

}  // namespace souiller::detail
