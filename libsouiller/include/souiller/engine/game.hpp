/// \file
/// What makes a type a game. Any such type gets the tools of this folder.
#pragma once

#include <concepts>
#include <iterator>
#include <utility>

#include "souiller/engine/fields.hpp"

namespace souiller::engine {

namespace detail {
namespace decoy {

// A game that lacks its own `advance` may still find std::advance, through a standard type. The
// call is then ambiguous with this decoy.
template <class G, class Move>
void advance(G&, Move);

template <class G>
concept IsNoIterator = requires(G& game, const typename G::Move& move) {
  advance(game, move);
};

}  // namespace decoy

template <class G>
concept Advances = decoy::IsNoIterator<G> && requires(G& game, const typename G::Move& move) {
  advance(game, move);
};

/// Finds the game's own `advance`, even from inside a class that has a member of that name.
template <Advances G>
void make_move(G& game, const typename G::Move& move) {
  advance(game, move);
}

}  // namespace detail

/// A game is a value that holds all that decides its future, its random generator too. It has:
///
///     using Move = ...;                     any copyable type
///     friend void advance(G& game, Move);   plays one turn in place
///     bool over() const;
///     operator==
///     static void fields(auto& game, auto&& field) { field("stones", game.stones); }
///
/// `fields` lists every member that `==` compares, and gives the game its checksum. A field may be
/// an integer, a bool, an enumeration, a `std::string`, a Cell, a generator, one of the library's
/// states, a struct with `fields` of its own, or an optional, array or vector of those. To be
/// saved, a game also needs a `static constexpr std::string_view name`, for its first line.
///
/// It may have `std::uint64_t checksum() const`, which then counts in place of that of `fields`. It
/// must cover just what `==` compares, and be the same on every platform: see Checksum. Such a game
/// needs no `fields`, but without them it has no saved text and no replay file.
template <class G>
concept Game = std::copyable<G> && std::equality_comparable<G> && std::copyable<typename G::Move> &&
    detail::Advances<G> && detail::HasChecksum<G> && requires(const G& game) {
  { game.over() } -> std::convertible_to<bool>;
};

/// A game whose `moves()` gives a range of the moves that can be played now. Checking and searching
/// need that.
template <class G>
concept GameWithMoves = Game<G> && requires(const G& game) {
  {
    *std::begin(static_cast<const decltype(game.moves())&>(game.moves()))
    } -> std::convertible_to<typename G::Move>;
};

/// The game one turn later. The caller's own is untouched.
template <Game G>
[[nodiscard]] G step(G game, const typename G::Move& move) {
  detail::make_move(game, move);
  return game;
}

}  // namespace souiller::engine
