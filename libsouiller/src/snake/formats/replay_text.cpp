#include <algorithm>
#include <array>
#include <utility>

#include "snake/formats/save_lines.hpp"
#include "souiller/snake/replay.hpp"

namespace souiller::snake {
namespace {

using detail::LineReader;

constexpr std::string_view input_letters = "urdln";

/// Runs such as "12r 3u", on lines of a readable length.
void write_inputs(std::string& text, std::span<const Input> inputs) {
  constexpr std::size_t runs_per_line = 20;
  for (std::size_t runs = 0; !inputs.empty(); ++runs) {
    const Input input = inputs.front();
    const auto end =
        std::find_if(inputs.begin(), inputs.end(), [&](Input next) { return next != input; });
    const auto length = static_cast<std::size_t>(end - inputs.begin());
    inputs = inputs.subspan(length);
    text += runs % runs_per_line == 0 ? "inputs " : " ";
    text += std::to_string(length) + input_letters[static_cast<std::size_t>(input)];
    if (inputs.empty() || (runs + 1) % runs_per_line == 0) text += '\n';
  }
}

void read_inputs(LineReader& reader, std::vector<Input>& inputs) {
  while (!reader.rest().empty()) {
    const std::string_view run = reader.take_word();
    const std::size_t input = std::string_view{"urdlnURDLN"}.find(run.back());
    if (input == std::string_view::npos) {
      reader.fail("expected a count and then u, r, d, l or n, not " +
                  souiller::detail::in_quotes(run));
    }
    const auto length = reader.to_number<std::size_t>(run.substr(0, run.size() - 1),
                                                      "a count of inputs", 1, Replay::max_ticks);
    if (inputs.size() + length > Replay::max_ticks) {
      reader.fail("a replay has at most " + std::to_string(Replay::max_ticks) +
                  " ticks, and these inputs reach " + std::to_string(inputs.size() + length));
    }
    inputs.insert(inputs.end(), length, static_cast<Input>(input % input_letters.size()));
  }
}

/// What has been read so far.
struct Parts : detail::Track {
  std::int64_t first_tick = 0;
  std::size_t check_interval = 0;
};

bool ends_with_check(const Parts& parts) {
  return !parts.checkpoints.empty() &&
         parts.checkpoints.back().inputs_played == parts.inputs.size();
}

void read_check(LineReader& reader, Parts& parts) {
  if (ends_with_check(parts)) reader.fail("expected inputs between two checks");
  const std::int64_t reached = parts.first_tick + std::ssize(parts.inputs);
  if (const auto tick = reader.take_number<std::int64_t>("the tick", 0, INT64_MAX);
      tick != reached) {
    reader.fail("this check is for tick " + std::to_string(tick) + ", but the inputs reach tick " +
                std::to_string(reached));
  }
  // Only the last check may come early, or a small file could ask for hours of hashing.
  const std::size_t interval = parts.check_interval;
  if (!parts.checkpoints.empty() &&
      parts.checkpoints.back().inputs_played < parts.checkpoints.size() * interval) {
    reader.fail("the checks are too close: this board has one every " + std::to_string(interval) +
                " ticks");
  }
  parts.checkpoints.push_back(
      {parts.inputs.size(), reader.take_number<std::uint64_t>("the checksum", 0, UINT64_MAX)});
}

}  // namespace

std::string detail::replay_text(const SavedState& first, const Track& track) {
  std::string text = state_lines("snake-replay", first);
  std::size_t written = 0;
  for (const Checkpoint& checkpoint : track.checkpoints) {
    write_inputs(text, std::span{track.inputs}.first(checkpoint.inputs_played).subspan(written));
    written = checkpoint.inputs_played;
    text += "check " + std::to_string(first.position.tick() + static_cast<std::int64_t>(written)) +
            ' ' + std::to_string(checkpoint.checksum) + '\n';
  }
  return text + "end\n";
}

detail::Track detail::read_replay(std::string_view text, std::string_view source,
                                  const JoinState& join) {
  constexpr std::array<std::string_view, 3> keywords{"inputs", "check", "end"};
  LineReader reader{text, source};
  Parts parts;
  read_state_lines(reader, "snake-replay",
                   [&](Position&& first, const auto& rng, const auto& placement) {
                     parts.first_tick = first.tick();
                     parts.check_interval = check_interval(first.rules());
                     return join(std::move(first), rng, placement);
                   });
  while (true) {
    reader.expect_line("inputs, a check or the end");
    const std::string_view keyword = keywords[reader.take_choice("keyword", keywords)];
    if (keyword == "end") break;
    keyword == "check" ? read_check(reader, parts) : read_inputs(reader, parts.inputs);
  }
  if (!ends_with_check(parts)) reader.fail("expected a check before the end");
  reader.expect_end();
  return {std::move(parts.inputs), std::move(parts.checkpoints)};
}

std::string to_text(const Replay& replay) { return to_text<State>(replay); }

Replay replay_from_text(std::string_view text, std::string_view source) {
  return Replay{replay_from_text_with(text, Generator{}, Placement{}, source)};
}

Result<Replay> try_replay_from_text(std::string_view text, std::string_view source) {
  return souiller::detail::result_of([&] { return replay_from_text(text, source); });
}

}  // namespace souiller::snake
