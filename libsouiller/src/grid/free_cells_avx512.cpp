// The search for the n-th free cell with AVX-512, where the processor has it. It needs a third of
// the instructions, so on a large board more searches can wait for memory at once.
#include "souiller/detail/grid/free_cells.hpp"

#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)  // MinGW misaligns wide spills.

#include <immintrin.h>

#include "grid/select.hpp"

#define SOUILLER_AVX512 __attribute__((target("avx512f,avx512vpopcntdq,bmi,bmi2,popcnt")))

namespace souiller::detail {
namespace {

// The masked forms, with every lane on, avoid a false warning in GCC 12's plain ones.
constexpr __mmask16 all_16 = 0xffff;
constexpr __mmask8 all_8 = 0xff;

/// Adds to each lane of 32 bits the one that is `Distance` lanes below it.
template <int Distance>
SOUILLER_AVX512 __m512i add_lower(__m512i lanes) {
  return _mm512_add_epi32(
      lanes, _mm512_maskz_alignr_epi32(all_16, lanes, _mm512_setzero_si512(), 16 - Distance));
}

/// The index of the n-th free cell below `node`.
SOUILLER_AVX512 int nth_with_avx512(const std::uint64_t* words, const std::uint32_t* counts,
                                    int first_leaf, int node, unsigned n) {
  __m512i rank = _mm512_set1_epi32(static_cast<int>(n));
  while (node < first_leaf) {
    const int first_child = (node + 1) * FreeCells::fan_out;
    const __m512i own = _mm512_loadu_si512(counts + first_child);
    const __m512i totals = add_lower<8>(add_lower<4>(add_lower<2>(add_lower<1>(own))));
    const int child = __builtin_popcount(_mm512_cmple_epu32_mask(totals, rank));
    const __m512i rank_within = _mm512_sub_epi32(_mm512_add_epi32(rank, own), totals);
    rank = _mm512_maskz_permutexvar_epi32(all_16, _mm512_set1_epi32(child), rank_within);
    node = first_child + child;
  }

  // A word's count is in the lower half of its lane of 64 bits, and the upper half stays zero.
  unsigned word = static_cast<unsigned>(node - first_leaf) * FreeCells::block_words;
  const __m512i own = _mm512_popcnt_epi64(_mm512_loadu_si512(words + word));
  const __m512i totals = add_lower<8>(add_lower<4>(add_lower<2>(own)));
  rank = _mm512_maskz_srli_epi64(all_8, rank, 32);
  const __mmask8 past = _mm512_cmpgt_epu64_mask(totals, rank);
  const __m512i rank_within = _mm512_sub_epi64(_mm512_add_epi64(rank, own), totals);
  word += _tzcnt_u32(past);
  const int place = _mm512_cvtsi512_si32(_mm512_maskz_compress_epi64(past, rank_within));
  return static_cast<int>(word * std::uint64_t{FreeCells::word_bits} +
                          _tzcnt_u64(_pdep_u64(std::uint64_t{1} << place, words[word])));
}

}  // namespace

bool FreeCells::uses_avx512() {
  // Before the runtime has looked at the processor these are false, which is only slower.
  return __builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("bmi2");
}

int FreeCells::nth(int n) const {
  if (uses_avx512()) {
    auto rank = static_cast<unsigned>(n);
    const int node = has_two_blocks() ? select_among_2(counts_, rank) : root;
    return nth_with_avx512(words_, counts_, first_leaf_, node, rank);
  }
  return nth_portably(n);
}

}  // namespace souiller::detail

#else

bool souiller::detail::FreeCells::uses_avx512() { return false; }
int souiller::detail::FreeCells::nth(int n) const { return nth_portably(n); }

#endif
