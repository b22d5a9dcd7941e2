// `FreeCells::nth`, once for each instruction set.
#pragma once

#include <cstdint>

#include "grid/select.hpp"
#include "grid/x86_vectors.hpp"
#include "souiller/grid/detail/free_cells.hpp"

namespace souiller::detail {

/// The word that holds the free cell of this `rank`, which is lowered to the rank within that word.
/// The branches depend on the board's size alone, so they are predicted.
///
/// `Steps` has the searches of one instruction set. Each chooses a part, as in select.hpp.
template <class Steps>
unsigned select_word(const FreeCells& cells, unsigned& rank) {
  if (cells.block_count() == 2) return Steps::among_16_words(cells.words(), rank);
  unsigned block = 0;
  if (cells.has_tree()) {
    unsigned section = 0;
    if (cells.block_count() > FreeCells::section_blocks) {
      if (cells.block_count() > FreeCells::section_blocks * FreeCells::region_sections) {
        section = Steps::among_16_counts(cells.regions(), rank) * FreeCells::region_sections;
      }
      section += Steps::among_16_counts(cells.sections() + section, rank);
    }
    unsigned group = section * FreeCells::section_groups;
    group += Steps::template last_up_to<FreeCells::section_groups>(cells.groups() + group, rank);
    rank -= cells.groups()[group];
    block = group * FreeCells::group_blocks;
    block += Steps::template last_up_to<FreeCells::group_blocks>(cells.blocks() + block, rank);
    rank -= cells.blocks()[block];
  }
  const unsigned word = block * FreeCells::block_words;
  return word + Steps::among_8_words(cells.words() + word, rank);
}

struct PortableSteps {
  /// The place of the last of so many running totals that is at most `rank`. The first is 0.
  template <unsigned Count>
  static unsigned last_up_to(const std::uint16_t* totals, unsigned rank) {
    unsigned first = 0;
    for (unsigned place = 4; place < Count; place += 4) first += totals[place] <= rank ? 4 : 0;
    unsigned last = first;
    for (unsigned place = 1; place < 4; ++place) last += totals[first + place] <= rank ? 1 : 0;
    return last;
  }
  static unsigned among_16_counts(const std::uint32_t* counts, unsigned& rank) {
    const auto sum_of_four = [counts](std::size_t part) {
      const std::uint32_t* four = counts + 4 * part;
      return (four[0] + four[1]) + (four[2] + four[3]);
    };
    const unsigned first = 4 * select_among<4>(rank, sum_of_four);
    return first + select_among<4>(rank, [=](std::size_t part) { return counts[first + part]; });
  }
  static unsigned among_8_words(const std::uint64_t* words, unsigned& rank) {
    return select_among_words<2>(words, rank);
  }
  static unsigned among_16_words(const std::uint64_t* words, unsigned& rank) {
    return select_among_words<4>(words, rank);
  }
};

#ifdef SOUILLER_X86_VECTORS
SOUILLER_AVX2 int nth_free_avx2(const FreeCells& cells, unsigned rank);
SOUILLER_AVX512 int nth_free_avx512(const FreeCells& cells, unsigned rank);
#endif

}  // namespace souiller::detail
