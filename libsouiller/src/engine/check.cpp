#include "souiller/engine/check.hpp"

#include <array>

namespace souiller::engine::detail {

bool Faults::expect(bool holds, Kind kind, std::size_t turn) {
  constexpr std::array<std::string_view, 9> by_kind{
      "a copy was not equal to its original: == must hold for every copy.",
      "playing a game changed its copy: copies share changing data, as through a pointer or a "
      "global.",
      "the same move from a copy of the same game gave another result: the game has hidden state, "
      "such as a global, a clock, shared data or a generator that it does not hold.",
      "two equal games had different checksums: the checksum must cover only what == compares.",
      "two unequal games had the same checksum: the checksum must cover all that == compares.",
      "two equal games played on differently: == must compare all that decides the future.",
      "the game was not over, but moves() was empty.",
      "a game was not equal to one with the same fields: fields must list every member that == "
      "compares.",
      "no move had changed the game: advance must take it by reference."};
  const auto index = static_cast<std::size_t>(kind);
  if (!holds && (kinds_seen_ >> index & 1U) == 0) {
    kinds_seen_ |= 1U << index;
    sentences_.push_back("At turn " + std::to_string(turn) + ", " + std::string(by_kind[index]));
  }
  return holds;
}

}  // namespace souiller::engine::detail
