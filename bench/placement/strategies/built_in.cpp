// The library's own placements. `manual` places nothing, so there is nothing to time.
#include "placement/strategy.hpp"

namespace souiller::bench {
namespace {

template <class... BuiltIn>
bool add_built_in() {
  return (add_strategy<BuiltIn>(std::string(BuiltIn::name)) && ...);
}

const bool built_in_added =
    add_built_in<snake::Uniform, snake::Rejection, snake::Scan, snake::Deferred, snake::Fair>();

}  // namespace
}  // namespace souiller::bench
