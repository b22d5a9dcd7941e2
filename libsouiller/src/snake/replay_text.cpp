#include <algorithm>
#include <array>

#include "snake/save_lines.hpp"
#include "souiller/snake/replay.hpp"

namespace souiller::snake {
namespace {

using detail::ends_with_check;
using detail::LineReader;

constexpr std::string_view input_letters = "urdln";

/// Runs such as "12r 3u", on lines of a readable length.
void write_inputs(std::string& text, std::span<const Input> inputs) {
  constexpr std::size_t runs_per_line = 20;
  for (std::size_t runs = 0; !inputs.empty(); ++runs) {
    const Input input = inputs.front();
    detail::require_valid(input);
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
                  souiller::detail::quoted(run));
    }
    const auto length = reader.to_number<std::size_t>(run.substr(0, run.size() - 1),
                                                      "a count of inputs", 1, Replay::max_ticks);
    if (inputs.size() + length > Replay::max_ticks) {
      reader.fail("a replay has at most " + std::to_string(Replay::max_ticks) + " ticks");
    }
    inputs.insert(inputs.end(), length, static_cast<Input>(input % input_letters.size()));
  }
}

void read_check(LineReader& reader, Replay& replay) {
  if (ends_with_check(replay)) reader.fail("expected inputs between two checks");
  const std::int64_t reached = replay.first.tick() + std::ssize(replay.inputs);
  if (const auto tick = reader.take_number<std::int64_t>("the tick", 0, INT64_MAX);
      tick != reached) {
    reader.fail("this check is for tick " + std::to_string(tick) + ", but the inputs reach tick " +
                std::to_string(reached));
  }
  // Only the last check may come early, or a small file could ask for hours of hashing.
  const std::size_t interval = detail::check_interval(replay.first.rules());
  if (!replay.checkpoints.empty() &&
      replay.checkpoints.back().inputs_played < replay.checkpoints.size() * interval) {
    reader.fail("the checks are too close: this board has one every " + std::to_string(interval) +
                " ticks");
  }
  replay.checkpoints.push_back(
      {replay.inputs.size(), reader.take_number<std::uint64_t>("the checksum", 0, UINT64_MAX)});
}

}  // namespace

std::string to_text(const Replay& replay) {
  detail::require_last_check(replay);
  std::string text = "souiller snake-replay 1\n" + detail::state_lines(replay.first);
  std::size_t written = 0;
  for (const Replay::Checkpoint& checkpoint : replay.checkpoints) {
    const std::size_t until = std::clamp(checkpoint.inputs_played, written, replay.inputs.size());
    write_inputs(text, std::span{replay.inputs}.subspan(written, until - written));
    written = until;
    text += "check " + std::to_string(replay.first.tick() + static_cast<std::int64_t>(written)) +
            ' ' + std::to_string(checkpoint.checksum) + '\n';
  }
  return text + "end\n";
}

Replay replay_from_text(std::string_view text, std::string_view source) {
  constexpr std::array<std::string_view, 3> keywords{"inputs", "check", "end"};
  LineReader reader{text, source};
  reader.expect_header("snake-replay", 1);
  Replay replay{detail::read_state_lines(reader), {}, {}};
  while (true) {
    reader.expect_line("inputs, a check or the end");
    const std::string_view keyword = keywords[reader.take_choice("keyword", keywords)];
    if (keyword == "end") break;
    keyword == "check" ? read_check(reader, replay) : read_inputs(reader, replay.inputs);
  }
  if (!ends_with_check(replay)) reader.fail("expected a check before the end");
  reader.expect_end();
  return replay;
}

Result<Replay> try_replay_from_text(std::string_view text, std::string_view source) {
  return souiller::detail::result_of([&] { return replay_from_text(text, source); });
}

}  // namespace souiller::snake
