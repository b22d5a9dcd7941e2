#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "souiller/engine/fields.hpp"

namespace souiller::engine {

/// How a history's text holds a move. Integers, enumerations and the library's own moves have one.
/// For another type, specialise it with these two functions.
template <class Move>
struct MoveText {
  static_assert(sizeof(Move) == 0,
                "This Move has no text: specialise souiller::engine::MoveText for it.");

  /// The text may be any string.
  static std::string write(const Move& move);
  /// Nothing if the text is no move.
  static std::optional<Move> read(std::string_view text);
};

/// \cond
template <detail::Number Move>
struct MoveText<Move> {
  using Plain = detail::Portable<Move>;
  using Wide = detail::Widest<Move>;

  static std::string write(Move move) { return std::to_string(Wide{static_cast<Plain>(move)}); }

  static std::optional<Move> read(std::string_view text) {
    Wide number = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool fits = Wide{static_cast<Plain>(number)} == number;
    if (error != std::errc{} || stop != text.data() + text.size() || !fits) return std::nullopt;
    return static_cast<Move>(number);
  }
};
/// \endcond

}  // namespace souiller::engine
