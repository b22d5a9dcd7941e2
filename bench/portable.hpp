#pragma once

#include "souiller/grid/detail/instruction_set.hpp"

namespace souiller::bench {

/// Does the work as a processor would that has no wide vectors.
template <class Work>
void with_portable_instructions(Work work) {
  const detail::InstructionSet usual = detail::instruction_set();
  force_instruction_set(detail::InstructionSet::portable);
  work();
  force_instruction_set(usual);
}

}  // namespace souiller::bench
