/// \file
/// Battlesnake's requests and exported games. `Json` is a type with the interface of
/// `nlohmann::json`, so the library itself depends on nothing. Battlesnake counts y upwards; these
/// functions turn it over, so that `up` means the same on both sides.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "souiller/arena/formats/detail/json.hpp"
#include "souiller/arena/rules/start.hpp"
#include "souiller/text.hpp"

namespace souiller::arena {

/// A game that Battlesnake's command line has exported, or that its platform has played.
struct Export {
  /// From turn 0, with the `manual` placement. Each is read as an approximate request is, and has
  /// only the living snakes.
  std::vector<State> turns;

  /// For each turn, the ids of its snakes. They follow a snake whose number changes.
  std::vector<std::vector<std::string>> ids;

  /// The winner's id. There is none after a draw or a solo game.
  std::optional<std::string> winner;

  /// What the snakes of each turn but the last then played. The command line doesn't show the last
  /// move of an eliminated snake, so that is the likeliest one which fits.
  std::vector<Moves> moves;

  std::map<std::string, std::string> names;  ///< For each id.
};

namespace detail {

/// The line's value, which must last until the next call; nothing if it is not JSON.
using ParseLine = std::function<std::optional<JsonView>(std::string_view line)>;

Result<State> read_request(JsonView request, const Generator& rng, const Placement& placement,
                           bool approximate);
Result<int> find_you(JsonView request);
Result<Export> read_export(std::string_view text, std::string_view source, const ParseLine& parse);
Result<Export> read_frames(JsonView settings, JsonView frames);

/// Works out the moves of a game that has only its turns and its ids.
void add_moves(Export& game);
Result<std::string> request_text(const Position& position, int you);

}  // namespace detail

/// The state that the body of a request shows, with the living snakes in its order. `rng` is a
/// generator or a seed, for what comes after. docs/guides/bots.md lists the keys that it needs.
/// A ruleset or a map that the arena can't play is an Error, unless `approximate` lets the standard
/// one stand in for it.
template <class Json>
[[nodiscard]] Result<State> try_from_request(const Json& request, const Generator& rng = {},
                                             const Placement& placement = {},
                                             bool approximate = false) {
  return detail::read_request(detail::view_of(request), rng, placement, approximate);
}

/// The same, but it raises the Error.
template <class Json>
[[nodiscard]] State from_request(const Json& request, const Generator& rng = {},
                                 const Placement& placement = {}, bool approximate = false) {
  return detail::value_of(arena::try_from_request(request, rng, placement, approximate));
}

/// The number of the snake that a request calls `you`. It is an Error if that is not alive.
template <class Json>
[[nodiscard]] Result<int> try_you_in(const Json& request) {
  return detail::find_you(detail::view_of(request));
}

/// The same, but it raises the Error.
template <class Json>
[[nodiscard]] int you_in(const Json& request) {
  return detail::value_of(arena::try_you_in(request));
}

/// The body of the request that the living snake `you` would get. A snake's id is its number, as
/// text. It is an Error if the rules have anything that a request can't tell, such as portals.
template <class Json>
[[nodiscard]] Result<Json> try_to_request(const Position& position, int you) {
  const Result<std::string> text = detail::request_text(position, you);
  if (const Error* const error = std::get_if<Error>(&text)) return *error;
  return Result<Json>{std::in_place_index<0>, Json::parse(*std::get_if<std::string>(&text))};
}

/// The same, but it raises the Error.
template <class Json>
[[nodiscard]] Json to_request(const Position& position, int you) {
  return detail::value_of(arena::try_to_request<Json>(position, you));
}

/// Reads the file that `battlesnake play --output` writes. `source` names it in errors.
template <class Json>
[[nodiscard]] Result<Export> try_export_from_text(std::string_view text,
                                                  std::string_view source = "the text") {
  Json parsed;
  return detail::read_export(text, source, [&](std::string_view line) {
    parsed = Json::parse(line, nullptr, /*allow_exceptions=*/false);
    return parsed.is_discarded() ? std::nullopt : std::optional{detail::view_of(parsed)};
  });
}

/// The same, but it raises the Error.
template <class Json>
[[nodiscard]] Export export_from_text(std::string_view text, std::string_view source = "the text") {
  return detail::value_of(arena::try_export_from_text<Json>(text, source));
}

/// Reads a game that was downloaded from the platform. `frames` is one list of all its frames.
template <class Json>
[[nodiscard]] Result<Export> try_from_frames(const Json& game, const Json& frames) {
  return detail::read_frames(detail::view_of(game), detail::view_of(frames));
}

/// The same, but it raises the Error.
template <class Json>
[[nodiscard]] Export from_frames(const Json& game, const Json& frames) {
  return detail::value_of(arena::try_from_frames(game, frames));
}

}  // namespace souiller::arena
