#include "souiller/engine/history_text.hpp"

#include "basics/text/escape.hpp"
#include "basics/text/line_of.hpp"
#include "basics/text/line_reader.hpp"
#include "souiller/checksum.hpp"

namespace souiller::engine::detail {
namespace {

using souiller::detail::line_of;
using souiller::detail::LineReader;

/// Eight hexadecimal digits over a turn's number, the game before it, and its move. So a damaged
/// move is found before it is played. Letter case and the amount of blank between two words don't
/// count, as editors change those.
std::string turn_checksum(std::size_t turn, std::uint64_t game, std::string_view move) {
  Checksum checksum;
  checksum.add(turn);
  checksum.add(game);
  bool has_word = false;
  bool after_blank = false;
  for (const char byte : move) {
    const bool is_blank = byte == ' ' || byte == '\t';
    if (!is_blank && after_blank && has_word) checksum.add(' ');
    if (!is_blank) checksum.add(souiller::detail::lower_case(byte));
    has_word = has_word || !is_blank;
    after_blank = is_blank;
  }
  std::string digits;
  for (int shift = 28; shift >= 0; shift -= 4) {
    digits += souiller::detail::hex_digits[checksum.value() >> shift & 15];
  }
  return digits;
}

std::uint64_t last_checksum(std::uint64_t game, std::size_t turns, std::size_t undone) {
  Checksum checksum;
  for (const std::uint64_t number : {game, std::uint64_t{turns}, std::uint64_t{undone}}) {
    checksum.add(number);
  }
  return checksum.value();
}

void read_turn(LineReader& reader, std::size_t turn, std::uint64_t game,
               const std::function<bool(std::string_view)>& play) {
  const auto differs = [&](const std::string& cause) {
    reader.fail("the history differs at turn " + std::to_string(turn) + ": " + cause);
  };
  if (!reader.next_line()) differs("the file is cut short");
  const std::string_view checksum = reader.take_word();
  const std::string move = souiller::detail::unescaped(reader.take_rest());
  if (!souiller::detail::is_keyword(checksum, turn_checksum(turn, game, move))) {
    differs("this line is damaged, or the game has not played as it did when it was written");
  }
  bool is_move = false;
  if (const auto error = souiller::detail::error_of([&] { is_move = play(move); })) {
    differs(error->what());
  }
  if (!is_move) differs(souiller::detail::in_quotes(move) + " is no move of this game");
}

}  // namespace

Result<std::string> write_history(std::size_t turns, std::size_t undone,
                                  const GetChecksum& checksum,
                                  const std::function<std::string()>& play_next) {
  return souiller::detail::result_of([&] {
    std::string text =
        "souiller history 1\n" + line_of("start", checksum()) + line_of("turns", turns);
    for (std::size_t turn = 0; turn < turns && text.size() <= max_text_bytes; ++turn) {
      const std::uint64_t before = checksum();
      const std::string move = play_next();
      text += line_of(turn_checksum(turn, before, move), souiller::detail::escaped(move));
    }
    text +=
        line_of("undone", undone) + line_of("checksum", last_checksum(checksum(), turns, undone));
    if (text.size() <= max_text_bytes) return text;
    throw Error("the text of these " + std::to_string(turns) + " turns would pass the limit of " +
                std::to_string(max_text_bytes >> 20) + " MiB");
  });
}

Result<std::size_t> read_history(std::string_view text, std::string_view source,
                                 const GetChecksum& checksum,
                                 const std::function<bool(std::string_view)>& play) {
  return souiller::detail::result_of([&] {
    LineReader reader{text, source};
    reader.expect_header("history", 1);
    if (reader.expect_number<std::uint64_t>("start", 0, UINT64_MAX) != checksum()) {
      reader.fail("the history differs at turn 0: it was played from another start");
    }
    const auto turns = reader.expect_number<std::size_t>("turns", 0, max_text_bytes);
    for (std::size_t turn = 0; turn < turns; ++turn) read_turn(reader, turn, checksum(), play);
    const auto undone = reader.expect_number<std::size_t>("undone", 0, turns);
    if (reader.expect_number<std::uint64_t>("checksum", 0, UINT64_MAX) !=
        last_checksum(checksum(), turns, undone)) {
      reader.fail("the history differs at turn " + std::to_string(turns) +
                  ", its end: the last lines are damaged, or the game has ended up elsewhere");
    }
    reader.expect_end();
    return undone;
  });
}

}  // namespace souiller::engine::detail
