// The search for the n-th free cell with vector instructions. On a large board it is bound by how
// many searches the processor can overlap, so each step is as short as it can be.
#include "grid/nth_free.hpp"

#ifdef SOUILLER_X86_VECTORS

#include <array>
#include <bit>

#include <immintrin.h>

#include "souiller/detail/inlining.hpp"

namespace souiller::detail {
namespace {

/// The steps that it inherits are quicker than their vector forms.
struct Avx2Steps : PortableSteps {
  template <unsigned Count>
  SOUILLER_AVX2 static unsigned last_up_to(const std::uint16_t* totals, unsigned rank) {
    // Where there are 8 totals, the groups' own follow them, so 16 can always be read.
    // There is no unsigned comparison, but a total is at most the rank if it is their minimum.
    const __m256i ranks = _mm256_set1_epi16(static_cast<std::int16_t>(rank));
    const __m256i lanes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(totals));
    const auto bytes = static_cast<std::uint32_t>(
        _mm256_movemask_epi8(_mm256_cmpeq_epi16(_mm256_min_epu16(lanes, ranks), lanes)));
    return static_cast<unsigned>(std::popcount(bytes & UINT32_MAX >> (32 - 2 * Count))) / 2 - 1;
  }
};

struct Avx512Steps {
  template <unsigned Count>
  SOUILLER_AVX512 static unsigned last_up_to(const std::uint16_t* totals, unsigned rank) {
    const auto limit = static_cast<std::int16_t>(rank);
    unsigned lanes = 0;
    if constexpr (Count == 8) {
      lanes = _mm_cmpge_epu16_mask(_mm_set1_epi16(limit), _mm_loadu_epi16(totals));
    } else {
      lanes = _mm256_cmpge_epu16_mask(_mm256_set1_epi16(limit), _mm256_loadu_epi16(totals));
    }
    return static_cast<unsigned>(std::popcount(lanes)) - 1;
  }

  SOUILLER_AVX512 static unsigned among_16_counts(const std::uint32_t* counts, unsigned& rank) {
    return among_lanes(_mm512_loadu_si512(counts), rank);
  }

  SOUILLER_AVX512 static unsigned among_16_words(const std::uint64_t* words, unsigned& rank) {
    const __m512i low_halves =
        _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    return among_lanes(
        _mm512_permutex2var_epi32(bit_counts(words), low_halves, bit_counts(words + 8)), rank);
  }

  SOUILLER_AVX512 static unsigned among_8_words(const std::uint64_t* words, unsigned& rank) {
    // Each lane of 64 bits gets the counts of the words up to its own as bytes, and then their sum.
    const __m512i own = bit_counts(words);
    const __m512i bytes = _mm512_maskz_permutexvar_epi8(0xff7f3f1f0f070301,
                                                        _mm512_set1_epi64(0x3830282018100800), own);
    return choose_lane(own, _mm512_sad_epu8(bytes, _mm512_setzero_si512()), rank) / 2;
  }

 private:
  SOUILLER_AVX512 static __m512i bit_counts(const std::uint64_t* words) {
    return _mm512_popcnt_epi64(_mm512_loadu_si512(words));
  }

  /// Adds to each lane the one that is `Distance` lanes below it. The masked form, with every lane
  /// on, avoids a false warning in GCC 12's plain one.
  template <int Distance>
  SOUILLER_AVX512 static __m512i add_lower(__m512i lanes) {
    return _mm512_add_epi32(
        lanes, _mm512_maskz_alignr_epi32(0xffff, lanes, _mm512_setzero_si512(), 16 - Distance));
  }

  SOUILLER_AVX512 static unsigned among_lanes(__m512i own, unsigned& rank) {
    return choose_lane(own, add_lower<8>(add_lower<4>(add_lower<2>(add_lower<1>(own)))), rank);
  }

  /// The first lane of 32 bits whose running total is past `rank`.
  SOUILLER_AVX512 static unsigned choose_lane(__m512i own, __m512i totals, unsigned& rank) {
    const __m512i ranks = _mm512_set1_epi32(static_cast<int>(rank));
    const __mmask16 past = _mm512_cmpgt_epi32_mask(totals, ranks);
    const __m512i within = _mm512_sub_epi32(_mm512_add_epi32(ranks, own), totals);
    rank = static_cast<unsigned>(
        _mm512_cvtsi512_si32(_mm512_mask_compress_epi32(within, past, within)));
    return _tzcnt_u32(past);
  }
};

SOUILLER_AVX2 int cell_in_word(const FreeCells& cells, unsigned word, unsigned rank) {
  const std::uint64_t bit = _pdep_u64(std::uint64_t{1} << rank, cells.words()[word]);
  return static_cast<int>(word * FreeCells::word_bits) + static_cast<int>(_tzcnt_u64(bit));
}

}  // namespace

SOUILLER_DETAIL_FLATTEN SOUILLER_AVX2 int nth_free_avx2(const FreeCells& cells, unsigned rank) {
  const unsigned word = select_word<Avx2Steps>(cells, rank);
  return cell_in_word(cells, word, rank);
}

SOUILLER_DETAIL_FLATTEN SOUILLER_AVX512 int nth_free_avx512(const FreeCells& cells, unsigned rank) {
  const unsigned word = select_word<Avx512Steps>(cells, rank);
  return cell_in_word(cells, word, rank);
}

}  // namespace souiller::detail

#endif
