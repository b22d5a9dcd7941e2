// Versions 1 and 2 of a replay: a state's lines, and then runs of inputs between checks.
#include <algorithm>
#include <array>

#include "snake/formats/save_lines.hpp"
#include "souiller/snake/formats/replay.hpp"

namespace souiller {
namespace {

using detail::LineReader;
using engine::max_saved_turns;

/// Runs such as "12r 3u". `played` came before the `inputs`.
void read_input_runs(LineReader& reader, std::size_t played, std::vector<snake::Input>& inputs) {
  while (!reader.rest().empty()) {
    const std::string_view run = reader.take_word();
    const std::size_t input = std::string_view{"urdln"}.find(detail::lower_case(run.back()));
    if (input == std::string_view::npos) {
      reader.fail("expected a count and then u, r, d, l or n, not " + detail::in_quotes(run));
    }
    const auto length = reader.to_number<std::size_t>(run.substr(0, run.size() - 1),
                                                      "a count of inputs", 1, max_saved_turns);
    if (const std::size_t reached = played + inputs.size() + length; reached > max_saved_turns) {
      reader.fail("a replay has at most " + std::to_string(max_saved_turns) +
                  " ticks, and these inputs reach " + std::to_string(reached));
    }
    inputs.insert(inputs.end(), length, static_cast<snake::Input>(input));
  }
}

void play_to_check(LineReader& reader, snake::Replay& replay,
                   const std::vector<snake::Input>& inputs, const std::function<void()>& poll) {
  const std::int64_t reached = replay.state().tick() + std::ssize(inputs);
  if (const auto tick = reader.take_number<std::int64_t>("the tick", 0, INT64_MAX);
      tick != reached) {
    reader.fail("this check is for tick " + std::to_string(tick) + ", but the inputs reach tick " +
                std::to_string(reached));
  }
  auto next = inputs.begin();
  reader.blaming_line([&] {
    replay.play_while([&](const snake::State& state) {
      if (poll) poll();
      return next != inputs.end() && !state.over() ? std::optional{*next++} : std::nullopt;
    });
  });
  const auto differs = [&](const std::string& cause) {
    reader.fail("the replay differs at tick " + std::to_string(replay.state().tick()) + ": " +
                cause);
  };
  if (next != inputs.end()) differs("the game has ended, but the inputs go on");
  if (reader.take_number<std::uint64_t>("the checksum", 0, UINT64_MAX) !=
      replay.state().checksum()) {
    differs("its inputs give another checksum");
  }
}

}  // namespace

snake::Replay engine::detail::BuiltInFormat<snake::State>::read_older(
    LineReader& reader, const snake::State& like, const std::function<void()>& poll) {
  constexpr std::array<std::string_view, 3> keywords{"inputs", "check", "end"};
  snake::Replay replay{snake::detail::read_state_lines(reader, like)};
  const std::size_t interval = std::max<std::size_t>(256, replay.first().memory_size());
  std::vector<snake::Input> inputs;
  for (std::size_t checks = 0;;) {
    reader.expect_line("inputs, a check or the end");
    const std::string_view keyword = keywords[reader.take_choice("keyword", keywords)];
    if (keyword == "inputs") {
      read_input_runs(reader, replay.turns_played(), inputs);
    } else if (keyword == "end") {
      if (checks == 0 || !inputs.empty()) reader.fail("expected a check before the end");
      return replay;
    } else if (replay.turns_played() < checks++ * interval) {
      // Only the last check may come early, or a small file could ask for hours of hashing.
      reader.fail("the checks are too close: this board has one every " + std::to_string(interval) +
                  " ticks");
    } else {
      play_to_check(reader, replay, std::exchange(inputs, {}), poll);
    }
  }
}

}  // namespace souiller
