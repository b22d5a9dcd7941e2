/// \file
/// A game as its start and its inputs. `source` names the file in errors.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "souiller/snake/detail/saved_state.hpp"
#include "souiller/snake/state.hpp"
#include "souiller/snake/step.hpp"
#include "souiller/text.hpp"

namespace souiller::snake {

namespace detail {

struct Checkpoint {
  std::size_t inputs_played = 0;
  std::uint64_t checksum = 0;

  friend bool operator==(Checkpoint, Checkpoint) = default;
};

/// All of a replay but its start.
struct Track {
  std::vector<Input> inputs;
  std::vector<Checkpoint> checkpoints;  ///< In order. The last is after the last input.

  friend bool operator==(const Track&, const Track&) = default;
};

/// A state of any type that is being played.
struct LiveState {
  template <class AnyState, class Watch>
  LiveState(AnyState& state, const Watch& watch)
      : position(state),
        play([&](Input input) {
          snake::advance(state, input);
          if (watch) watch(state);
        }),
        checksum([&] { return state.checksum(); }) {}

  const Position& position;
  std::function<void(Input)> play;
  std::function<std::uint64_t()> checksum;
};

Track record_track(const LiveState& state, std::vector<Input> inputs);
void verify_track(const LiveState& state, const Track& track);
std::string replay_text(const SavedState& first, const Track& track);
Track read_replay(std::string_view text, std::string_view source, const JoinState& join);

struct ReplayAccess {
  template <class AnyReplay, class AnyState>
  static AnyReplay make(AnyState first, Track track) {
    return AnyReplay{std::move(first), std::move(track)};
  }

  template <class AnyReplay>
  static const Track& track(const AnyReplay& replay) {
    return replay.track_;
  }
};

}  // namespace detail

/// The replay of a state with any plug-ins. `record` or a reader makes one. For other inputs,
/// record another.
template <class AnyState>
class BasicReplay {
 public:
  static constexpr std::size_t max_ticks = 10'000'000;  ///< The most inputs that a replay holds.

  /// Sees the state after each tick.
  using Watcher = std::function<void(const AnyState&)>;

  /// The state before the first input.
  [[nodiscard]] const AnyState& first() const { return first_; }
  /// One for each tick.
  [[nodiscard]] const std::vector<Input>& inputs() const { return track_.inputs; }

  friend bool operator==(const BasicReplay&, const BasicReplay&) = default;

 private:
  friend detail::ReplayAccess;

  BasicReplay(AnyState first, detail::Track track)
      : first_(std::move(first)), track_(std::move(track)) {}

  AnyState first_;
  detail::Track track_;
};

/// The replay of a state with built-in plug-ins.
class Replay : public BasicReplay<State> {
 public:
  /// Holds the same game.
  explicit Replay(BasicReplay<State> replay) : BasicReplay(std::move(replay)) {}
};

/// Sees a State after each tick.
using TickWatcher = Replay::Watcher;

/// Plays `inputs` from `first`, and takes checksums on the way. Inputs after the game's end are
/// dropped. Raises an Error for more than `Replay::max_ticks`.
[[nodiscard]] Replay record(State first, std::vector<Input> inputs, const TickWatcher& watch = {});

/// Plays a replay, and returns its last state. An Error names the first checksum that differs, with
/// its tick.
State verify(const Replay& replay, const TickWatcher& watch = {});
/// The same, but it returns any Error.
[[nodiscard]] Result<State> try_verify(const Replay& replay);

/// A replay as the text of a file.
[[nodiscard]] std::string to_text(const Replay& replay);

/// Reading plays nothing: `verify` does.
[[nodiscard]] Replay replay_from_text(std::string_view text, std::string_view source = "the text");
/// The same, but it returns any Error.
[[nodiscard]] Result<Replay> try_replay_from_text(std::string_view text,
                                                  std::string_view source = "the text");

// The same with plug-ins of your own. The text holds them as that of a state does: see save.hpp.

/// `record`, for any state.
template <class Rng, class Place>
[[nodiscard]] BasicReplay<BasicState<Rng, Place>> record(
    BasicState<Rng, Place> first, std::vector<Input> inputs,
    const typename BasicReplay<BasicState<Rng, Place>>::Watcher& watch = {}) {
  BasicState<Rng, Place> state = first;
  const detail::LiveState live{state, watch};
  detail::Track track = detail::record_track(live, std::move(inputs));
  return detail::ReplayAccess::make<BasicReplay<BasicState<Rng, Place>>>(std::move(first),
                                                                         std::move(track));
}

/// `verify`, for any state's replay.
template <class AnyState>
AnyState verify(const BasicReplay<AnyState>& replay,
                const typename BasicReplay<AnyState>::Watcher& watch = {}) {
  AnyState state = replay.first();
  detail::verify_track({state, watch}, detail::ReplayAccess::track(replay));
  return state;
}

/// `try_verify`, for any state's replay.
template <class AnyState>
[[nodiscard]] Result<AnyState> try_verify(const BasicReplay<AnyState>& replay) {
  AnyState state = replay.first();
  const typename BasicReplay<AnyState>::Watcher nobody;
  const detail::LiveState live{state, nobody};
  const auto play = [&] { detail::verify_track(live, detail::ReplayAccess::track(replay)); };
  if (const std::optional<Error> error = souiller::detail::error_of(play)) return *error;
  return state;
}

/// `to_text`, for any state's replay.
template <class AnyState>
[[nodiscard]] std::string to_text(const BasicReplay<AnyState>& replay) {
  return detail::replay_text(detail::saved(replay.first()), detail::ReplayAccess::track(replay));
}

/// Reads any state's replay. `rng` and `placement` are as for `try_state_from_text_with`.
template <RandomEngine Rng, detail::PlacementWith<Rng> Place = Placement>
[[nodiscard]] Result<BasicReplay<StateWith<Rng, Place>>> try_replay_from_text_with(
    std::string_view text, Rng rng, Place placement = {}, std::string_view source = "the text") {
  std::optional<StateWith<Rng, Place>> first;
  const detail::JoinState join = detail::join_into(first, rng, placement);
  detail::Track track;
  const auto read = [&] { track = detail::read_replay(text, source, join); };
  if (const std::optional<Error> error = souiller::detail::error_of(read)) return *error;
  return detail::ReplayAccess::make<BasicReplay<StateWith<Rng, Place>>>(*std::move(first),
                                                                        std::move(track));
}

/// The same, but it raises the Error.
template <RandomEngine Rng, detail::PlacementWith<Rng> Place = Placement>
[[nodiscard]] BasicReplay<StateWith<Rng, Place>> replay_from_text_with(
    std::string_view text, Rng rng, Place placement = {}, std::string_view source = "the text") {
  return souiller::detail::value_of(
      snake::try_replay_from_text_with(text, std::move(rng), std::move(placement), source));
}

/// \cond
// Plug-ins of the wrong shape come here, for a short compile error.

template <class Rng, class Place = Placement>
requires(!detail::ArePlugIns<Rng, Place>) Result<Replay> try_replay_from_text_with(
    std::string_view text, Rng /*rng*/, Place /*placement*/ = {}, std::string_view source = "") {
  detail::explain_plug_ins<Rng, Place>();
  return try_replay_from_text(text, source);
}

template <class Rng, class Place = Placement>
requires(!detail::ArePlugIns<Rng, Place>) Replay
    replay_from_text_with(std::string_view text, Rng /*rng*/, Place /*placement*/ = {},
                          std::string_view source = "") {
  detail::explain_plug_ins<Rng, Place>();
  return replay_from_text(text, source);
}
/// \endcond

}  // namespace souiller::snake
