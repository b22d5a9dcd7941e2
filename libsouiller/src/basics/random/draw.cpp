#include "souiller/random/draw.hpp"

#include "souiller/error.hpp"

namespace souiller::detail {

void fail_stuck_generator() {
  fail("the generator is stuck: it keeps giving outputs that can't be used");
}

template <class Integer>
[[noreturn]] static void refuse_bound(Integer bound) {
  fail("the bound of a draw is " + std::to_string(bound) + "; it must be from 1 to 4294967295");
}

void fail_bad_bound(std::int64_t bound) { refuse_bound(bound); }
void fail_bad_bound(std::uint64_t bound) { refuse_bound(bound); }

}  // namespace souiller::detail
