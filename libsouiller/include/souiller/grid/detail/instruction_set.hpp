// The instructions with which free cells are searched and the arena is filled. Every set gives the
// same results, so only tests and benchmarks have a reason to choose.
#pragma once

#include <cstdint>
#include <string_view>

namespace souiller::detail {

enum class InstructionSet : std::uint8_t {
  portable,
  avx2,    ///< With BMI2.
  avx512,  ///< With BW, VL, VBMI, VPOPCNTDQ and BMI2.
};

[[nodiscard]] std::string_view to_string(InstructionSet set);
[[nodiscard]] InstructionSet instruction_set_named(std::string_view name);

/// The one in use: the quickest here, unless another has been forced.
[[nodiscard]] InstructionSet instruction_set();

/// Holds for the whole process. Raises an Error if the set is not supported.
void force_instruction_set(InstructionSet set);

}  // namespace souiller::detail
