// The last lines of a saved snake game: its generator, its placement and its checksum.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "basics/text/line_of.hpp"
#include "basics/text/line_reader.hpp"
#include "souiller/random/generator.hpp"

namespace souiller::detail {

/// What a user's engine writes to a stream, if it can.
std::optional<std::string> own_text(const Generator& rng);

/// A built-in engine's name and words, or "own" and its `own_text`.
std::string generator_text(const Generator& rng);

/// Takes that from the line. `like` gives the kind of a user's engine.
Generator take_generator(LineReader& reader, const Generator& like);

/// The same draws, but a checksum takes the next four, as for a user's engine. Release 1.1 did so
/// for a built-in engine whose placement took it by its own type.
Generator hashed_by_draws(Generator built_in);

template <class State>
std::string plug_in_lines(const State& state) {
  return line_of("generator", generator_text(state.rng())) +
         line_of("placement", state.placement().name()) + line_of("checksum", state.checksum());
}

/// The plug-ins of `like` are used only where the text has a user's own.
template <class State, class Position>
State read_plug_in_lines(LineReader& reader, Position position, const State& like) {
  using Placement = std::decay_t<decltype(like.placement())>;
  const Placement& placement = like.placement();
  reader.expect_key("generator");
  const Generator engine = take_generator(reader, like.rng());
  std::vector<std::string_view> names{Placement::names.begin(), Placement::names.end()};
  names.push_back(own_name);
  const std::string_view name = names[reader.expect_choice<std::size_t>("placement", names)];
  if (name == own_name && placement.is_built_in()) {
    reader.fail("this game has a placement that is not built in; give that to the reader");
  }
  State state{std::move(position), engine, name == own_name ? placement : Placement::named(name)};
  const auto saved = reader.expect_number<std::uint64_t>("checksum", 0, UINT64_MAX);
  if (name == own_name && engine.is_built_in() && state.checksum() != saved) {
    state = State{state.position(), hashed_by_draws(engine), placement};
  }
  if (state.checksum() != saved) reader.fail_checksum();
  return state;
}

}  // namespace souiller::detail
