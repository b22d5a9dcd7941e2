#include "souiller/random/draw.hpp"

#include "souiller/error.hpp"

namespace souiller::detail {

void fail_stuck_generator() {
  fail("the generator is stuck: it keeps giving outputs that can't be used");
}

void fail_bad_bound(const std::string& bound) {
  fail("the bound of a draw is " + bound + "; it must be from 1 to 4294967295");
}

}  // namespace souiller::detail
