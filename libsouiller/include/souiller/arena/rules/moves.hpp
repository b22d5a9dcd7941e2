#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "souiller/arena/rules/rules.hpp"

namespace souiller::arena {

/// An Input for each snake, by its number. Those of dead or absent snakes are ignored.
class Moves {
 public:
  /// The first snakes' inputs, as in `Moves{Input::up, Input::left}`. The rest are `none`.
  template <std::same_as<Input>... Inputs>
  requires(sizeof...(Inputs) <= max_snakes)
      // NOLINTNEXTLINE(google-explicit-constructor): so that `step(state, {up, left})` works.
      constexpr Moves(Inputs... first) {
    inputs_.fill(Input::none);
    [[maybe_unused]] std::size_t snake = 0;
    ((inputs_[snake++] = first), ...);
  }

  /// `snake` is from 0 to `max_snakes - 1`. As for an array, that is not checked.
  constexpr Input& operator[](std::integral auto snake) {
    return inputs_[static_cast<std::size_t>(snake)];
  }
  /// The same, for reading.
  constexpr Input operator[](std::integral auto snake) const {
    return inputs_[static_cast<std::size_t>(snake)];
  }

  friend bool operator==(const Moves&, const Moves&) = default;

 private:
  std::array<Input, max_snakes> inputs_{};
};

/// The inputs' names, up to the last that is not `none`: "up none left".
[[nodiscard]] std::string to_string(const Moves& moves);
SOUILLER_DETAIL_PRINT_AS(Moves, to_string(value));

/// Every way in which some snakes can each take one of the four directions. It is a range with
/// `size()` and `[]`, which makes each item when asked.
class JointMoves {
 public:
  struct Iterator;

  /// Bit i of `movers` is set if snake i moves. With none, the range is empty.
  explicit JointMoves(unsigned movers) : movers_(movers) {}

  /// Four to the power of the number of snakes that move, or 0 if none does.
  [[nodiscard]] std::uint64_t size() const {
    return movers_ == 0 ? 0 : std::uint64_t{1} << 2 * std::popcount(movers_);
  }

  /// One combination, for an `index` below `size()`.
  Moves operator[](std::uint64_t index) const {
    Moves moves;
    for (unsigned left = movers_; left != 0; left &= left - 1, index /= 4) {
      moves[std::countr_zero(left)] = static_cast<Input>(index % 4);
    }
    return moves;
  }

  [[nodiscard]] Iterator begin() const;  ///< The first combination.
  [[nodiscard]] Iterator end() const;    ///< Past the last combination.

 private:
  unsigned movers_;
};

/// \cond
struct JointMoves::Iterator {
  Moves operator*() const { return JointMoves{movers}[index]; }
  Iterator& operator++() {
    ++index;
    return *this;
  }
  friend bool operator==(const Iterator&, const Iterator&) = default;

  unsigned movers;
  std::uint64_t index;
};
/// \endcond

inline JointMoves::Iterator JointMoves::begin() const { return {movers_, 0}; }
inline JointMoves::Iterator JointMoves::end() const { return {movers_, size()}; }

}  // namespace souiller::arena

/// A turn is written as its inputs' names.
template <>
struct souiller::engine::MoveText<souiller::arena::Moves> {
  /// Such as "up none left".
  static std::string write(const arena::Moves& moves) { return to_string(moves); }
  /// Nothing if the text is not a list of inputs.
  static std::optional<arena::Moves> read(std::string_view text);
};
