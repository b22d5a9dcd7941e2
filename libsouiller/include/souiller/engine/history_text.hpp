/// \file
/// A history as text: its moves, each with a checksum. The text does not hold the start, so it
/// works for any game. `source` names the file in errors.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "souiller/engine/history.hpp"
#include "souiller/engine/move_text.hpp"
#include "souiller/text.hpp"

namespace souiller::engine {

namespace detail {

template <class Move>
concept HasText = requires(const Move& move, std::string_view text) {
  { MoveText<Move>::write(move) } -> std::convertible_to<std::string>;
  { MoveText<Move>::read(text) } -> std::convertible_to<std::optional<Move>>;
};

template <class Move>
constexpr bool require_text() {
  static_assert(HasText<Move>,
                "This Move has no text: specialise souiller::engine::MoveText for it.");
  return HasText<Move>;
}

using GetChecksum = std::function<std::uint64_t()>;

/// `play_next` plays the next turn, and returns its move's text.
Result<std::string> write_history(std::size_t turns, std::size_t undone,
                                  const GetChecksum& checksum,
                                  const std::function<std::string()>& play_next);

/// `play` plays a move, or returns false if the text is none. The result is the turns undone.
Result<std::size_t> read_history(std::string_view text, std::string_view source,
                                 const GetChecksum& checksum,
                                 const std::function<bool(std::string_view)>& play);

}  // namespace detail

/// Holds the undone turns too. The Error is for a text past `max_text_bytes`, which no reader
/// takes.
template <Game G>
[[nodiscard]] Result<std::string> try_to_text(const History<G>& history) {
  using Move = typename G::Move;
  G game = history.state_after(0);
  auto next = history.moves().begin();
  const auto play_next = [&]() -> std::string {
    const Move& move = *next++;
    if (!game.over()) detail::make_move(game, move);
    if constexpr (detail::require_text<Move>()) return MoveText<Move>::write(move);
    return {};
  };
  return detail::write_history(
      history.moves().size(), history.turns_undone(),
      [&]() -> std::uint64_t { return game.checksum(); }, play_next);
}

/// The same, but it raises the Error.
template <Game G>
[[nodiscard]] std::string to_text(const History<G>& history) {
  return souiller::detail::value_of(engine::try_to_text(history));
}

/// Plays the text's moves from `start`. For a wrong start or a damaged text, the Error names the
/// first turn that differs. A move is checked before it is played, but for its letter case and its
/// spacing.
template <Game G>
[[nodiscard]] Result<History<G>> try_history_from_text(std::string_view text, G start,
                                                       std::string_view source = "the text") {
  using Move = typename G::Move;
  History<G> history{std::move(start)};
  const auto play = [&]([[maybe_unused]] std::string_view written) {
    std::optional<Move> move;
    if constexpr (detail::require_text<Move>()) move = MoveText<Move>::read(written);
    if (move) history.play(*move);
    return move.has_value();
  };
  const Result<std::size_t> undone = detail::read_history(
      text, source, [&]() -> std::uint64_t { return history.state().checksum(); }, play);
  if (const Error* const error = std::get_if<Error>(&undone)) return *error;
  history.go_to(history.turns_played() - *std::get_if<std::size_t>(&undone));
  return history;
}

/// The same, but it raises the Error.
template <Game G>
[[nodiscard]] History<G> history_from_text(std::string_view text, G start,
                                           std::string_view source = "the text") {
  return souiller::detail::value_of(engine::try_history_from_text(text, std::move(start), source));
}

}  // namespace souiller::engine
