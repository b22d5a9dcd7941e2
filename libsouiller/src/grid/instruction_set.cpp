#include "souiller/grid/detail/instruction_set.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <string>

#include "grid/nth_free.hpp"
#include "souiller/detail/names.hpp"
#include "souiller/error.hpp"

namespace souiller::detail {
namespace {

using Search = int (*)(const FreeCells& cells, unsigned rank);

constexpr std::array<std::string_view, 3> instruction_set_names{"portable", "avx2", "avx512"};

int nth_free_portable(const FreeCells& cells, unsigned rank) {
  const unsigned word = select_word<PortableSteps>(cells, rank);
  return static_cast<int>(word * FreeCells::word_bits + select_in_word(cells.words()[word], rank));
}

#ifdef SOUILLER_X86_VECTORS

constexpr std::array<Search, 3> searches{nth_free_portable, nth_free_avx2, nth_free_avx512};

InstructionSet widest_supported() {
  __builtin_cpu_init();  // A search may come before the runtime's own constructors.
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) {
    return InstructionSet::portable;
  }
  const bool has_avx512 =
      __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vpopcntdq");
  return has_avx512 ? InstructionSet::avx512 : InstructionSet::avx2;
}

InstructionSet quickest() {
  const InstructionSet widest = widest_supported();
  // Before Zen 3, AMD's PDEP takes up to hundreds of cycles.
  const bool slow_pdep = __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
  return slow_pdep ? InstructionSet::portable : widest;
}

#else

constexpr std::array<Search, 1> searches{nth_free_portable};

InstructionSet widest_supported() { return InstructionSet::portable; }
InstructionSet quickest() { return InstructionSet::portable; }

#endif

int choose_and_search(const FreeCells& cells, unsigned rank);

std::atomic<Search> search_in_use{choose_and_search};

int choose_and_search(const FreeCells& cells, unsigned rank) {
  force_instruction_set(quickest());
  return cells.nth(static_cast<int>(rank));
}

}  // namespace

std::string_view to_string(InstructionSet set) { return name_of(set, instruction_set_names); }

InstructionSet instruction_set_named(std::string_view name) {
  return static_cast<InstructionSet>(index_of_name("instruction set", name, instruction_set_names));
}

InstructionSet instruction_set() {
  if (search_in_use == choose_and_search) force_instruction_set(quickest());
  const auto place = std::find(searches.begin(), searches.end(), search_in_use) - searches.begin();
  return static_cast<InstructionSet>(place);
}

void force_instruction_set(InstructionSet set) {
  if (set > widest_supported()) {
    fail("the instruction set is " + std::string(to_string(set)) + "; the widest here is " +
         std::string(to_string(widest_supported())));
  }
  search_in_use = searches[static_cast<std::size_t>(set)];
}

int FreeCells::nth(int n) const {
  if constexpr (searches.size() == 1) return nth_free_portable(*this, static_cast<unsigned>(n));
  return search_in_use.load(std::memory_order_relaxed)(*this, static_cast<unsigned>(n));
}

}  // namespace souiller::detail
