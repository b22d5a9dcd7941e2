/// \file
/// A history as text: its moves, with checksums. The text does not hold the start, so it works for
/// a game without `fields` too. `source` names the file in errors.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "souiller/engine/detail/text_io.hpp"
#include "souiller/engine/history.hpp"
#include "souiller/engine/move_text.hpp"

namespace souiller::engine {

/// The most turns that the text of a history or a replay holds.
inline constexpr std::size_t max_saved_turns = 10'000'000;

namespace detail {

inline constexpr int history_version = 2;

// These two hide the type of the game, so that the format is compiled once.

struct HistoryToWrite {
  std::size_t turns;
  std::size_t undone;
  std::size_t memory_size;
  std::function<std::string(std::size_t turn)> move_text;
  std::function<std::uint64_t(std::size_t turns)> checksum_after;  ///< The turns never go down.
};

struct HistoryToRead {
  std::size_t memory_size;
  std::function<bool(std::string_view)> list_move;  ///< Returns false if the text is no move.
  std::function<void(std::span<const std::size_t>)> play;  ///< By their places in the list.
  std::function<std::uint64_t()> checksum;
};

std::string history_lines(const HistoryToWrite& history);

/// Returns the turns that are undone.
std::size_t read_history_lines(LineReader& reader, int version, const HistoryToRead& history);

template <Game G>
void write_moves(Writer& out, const History<G>& history) {
  G game = history.first();
  std::size_t played = 0;
  const auto move_text = [&](std::size_t turn) -> std::string {
    return MoveText<typename G::Move>::write(history.moves()[turn]);
  };
  const auto checksum_after = [&](std::size_t turns) {
    for (; played < turns && !game.over(); ++played) make_move(game, history.moves()[played]);
    return engine::checksum(game);
  };
  const HistoryToWrite source{history.moves().size(), history.turns_undone(), memory_size(game),
                              move_text, checksum_after};
  out.lines([&] { return history_lines(source); });
}

/// It calls any `poll` before each turn.
template <Game G>
void read_moves(Reader& in, int version, History<G>& history, const std::function<void()>& poll) {
  using Move = typename G::Move;
  std::vector<Move> listed;
  const auto list_move = [&](std::string_view written) {
    const std::optional<Move> move = MoveText<Move>::read(written);
    if (move) listed.push_back(*move);
    return move.has_value();
  };
  const auto play = [&](std::span<const std::size_t> places) {
    auto next = places.begin();
    history.play_while([&](const G& /*game*/) {
      if (poll) poll();
      return next != places.end() ? std::optional<Move>{listed[*next++]} : std::nullopt;
    });
  };
  const HistoryToRead target{memory_size(history.state()), list_move, play,
                             [&] { return engine::checksum(history.state()); }};
  std::size_t undone = 0;
  in.attempt([&](LineReader& lines) { undone = read_history_lines(lines, version, target); });
  if (undone > 0) history.go_to(history.turns_played() - undone);
}

}  // namespace detail

/// Holds the undone turns too. The Error is for a text past `max_saved_turns` or `max_text_bytes`.
template <Game G>
[[nodiscard]] Result<std::string> try_to_text(const History<G>& history) {
  detail::Writer out;
  out.header("history", detail::history_version);
  detail::write_moves(out, history);
  return out.finish();
}

/// The same, but it raises the Error.
template <Game G>
[[nodiscard]] std::string to_text(const History<G>& history) {
  return detail::value_of(engine::try_to_text(history));
}

/// Plays the text's moves from `start`. For a wrong start or a damaged text, the Error names the
/// first line that differs. A move is checked before it is played, but for its letter case and its
/// spacing.
template <Game G>
[[nodiscard]] Result<History<G>> try_history_from_text(std::string_view text, G start,
                                                       std::string_view source = "the text") {
  detail::Reader in{text, source};
  const int version = in.header("history", detail::history_version);
  History<G> history{std::move(start)};
  detail::read_moves(in, version, history, {});
  return in.finish(std::move(history));
}

/// The same, but it raises the Error.
template <Game G>
[[nodiscard]] History<G> history_from_text(std::string_view text, G start,
                                           std::string_view source = "the text") {
  return detail::value_of(engine::try_history_from_text(text, std::move(start), source));
}

}  // namespace souiller::engine
