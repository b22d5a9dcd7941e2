#include "grid/nth_free.hpp"

namespace souiller::detail {

int nth_free_portable(const FreeCells& cells, unsigned rank) {
  const unsigned word = select_word<PortableSteps>(cells, rank);
  return static_cast<int>(word * FreeCells::word_bits + select_in_word(cells.words()[word], rank));
}

}  // namespace souiller::detail
