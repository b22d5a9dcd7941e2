/// \file
/// A replay is a history whose text has its start written in. Any game that can be saved has one.
/// `source` names the file in errors.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "souiller/engine/history_text.hpp"
#include "souiller/engine/save.hpp"

namespace souiller::engine {

namespace detail {

/// The first version that has a history's lines. A BuiltInFormat reads those before with
/// `read_older`.
template <class G>
inline constexpr int replay_version = 1;

/// It calls any `poll` before each turn.
template <Game G>
Result<History<G>> read_replay(std::string_view text, G like, std::string_view source,
                               const std::function<void()>& poll) {
  Reader in{text, source};
  [[maybe_unused]] const int version = in.header(kind_of<G>("-replay"), replay_version<G>);
  if constexpr (replay_version<G> != 1) {
    if (version < replay_version<G>) {
      History<G> history{like};
      in.attempt(
          [&](LineReader& lines) { history = BuiltInFormat<G>::read_older(lines, like, poll); });
      return in.finish(std::move(history));
    }
  }
  detail::read_game(in, like);
  History<G> history{std::move(like)};
  detail::read_moves(in, history_version, history, poll);
  return in.finish(std::move(history));
}

}  // namespace detail

/// The history of these moves from `first`. Those after the end of the game are dropped.
template <Game G>
[[nodiscard]] History<G> record(G first, const std::vector<typename G::Move>& moves) {
  History<G> history{std::move(first)};
  auto next = moves.begin();
  history.play_while([&](const G& game) {
    return next != moves.end() && !game.over() ? std::optional<typename G::Move>{*next++}
                                               : std::nullopt;
  });
  return history;
}

/// The start and every move, the undone ones too. The Error is as for the text of either.
template <Game G>
[[nodiscard]] Result<std::string> try_replay_text(const History<G>& history) {
  detail::Writer out;
  out.header(detail::kind_of<G>("-replay"), detail::replay_version<G>);
  detail::write_game(out, history.first());
  detail::write_moves(out, history);
  return out.finish();
}

/// The same, but it raises the Error.
template <Game G>
[[nodiscard]] std::string replay_text(const History<G>& history) {
  return detail::value_of(engine::try_replay_text(history));
}

/// Reads that back, and plays every move. `like` is as for `try_from_text`. The Error names the
/// line of any fault, or the first at which the game differs.
template <Game G>
[[nodiscard]] Result<History<G>> try_replay_from_text(std::string_view text, G like,
                                                      std::string_view source = "the text") {
  return detail::read_replay(text, std::move(like), source, {});
}

/// The same, but it raises the Error.
template <Game G>
[[nodiscard]] History<G> replay_from_text(std::string_view text, G like,
                                          std::string_view source = "the text") {
  return detail::value_of(engine::try_replay_from_text(text, std::move(like), source));
}

/// The game that a replay ends with. A replay proves only that its moves lead there from its own
/// start, which may have any rules. So to check a score, give the `start` that you expect: the
/// Error is for a replay that has another.
template <Game G>
[[nodiscard]] Result<G> try_verify(const History<G>& replay,
                                   const std::type_identity_t<std::optional<G>>& start = {}) {
  if (!start || replay.first() == *start) return Result<G>{std::in_place_index<0>, replay.state()};
  return Error("the replay has another start than the one that was expected");
}

/// The same, but it raises the Error.
template <Game G>
G verify(const History<G>& replay, const std::type_identity_t<std::optional<G>>& start = {}) {
  return detail::value_of(engine::try_verify(replay, start));
}

}  // namespace souiller::engine
