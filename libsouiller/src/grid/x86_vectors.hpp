// Code for instructions that only some x86 processors have. `instruction_set` chooses at run time.
#pragma once

#include "souiller/detail/inlining.hpp"
#include "souiller/grid/detail/instruction_set.hpp"

// MinGW misaligns wide vectors on the stack.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)
#define SOUILLER_X86_VECTORS
#define SOUILLER_AVX2 [[gnu::target("avx2,bmi,bmi2")]]
#define SOUILLER_AVX512 \
  [[gnu::target("avx512f,avx512bw,avx512vl,avx512vbmi,avx512vpopcntdq,bmi,bmi2")]]
#endif

namespace souiller::detail {

template <class Work>
SOUILLER_DETAIL_FLATTEN auto run_portably(Work work) {
  return work();
}

#ifdef SOUILLER_X86_VECTORS
/// Clang lets no flattened function call this, unless that has AVX2 too.
template <class Work>
SOUILLER_AVX2 SOUILLER_DETAIL_FLATTEN auto run_with_avx2(Work work) {
  return work();
}
#endif

/// Gives `work()`. All that is inlined into it is compiled twice, and uses AVX2 where it can.
template <class Work>
auto with_wide_vectors(Work work) {
#ifdef SOUILLER_X86_VECTORS
  if (instruction_set() != InstructionSet::portable) return run_with_avx2(work);
#endif
  return run_portably(work);
}

}  // namespace souiller::detail
