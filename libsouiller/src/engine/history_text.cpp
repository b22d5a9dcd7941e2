// Version 2 lists each move that occurs once. Then each line has many turns, as places in that
// list. Version 1 has a line for each turn, with its move.
#include "souiller/engine/history_text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <unordered_map>

#include "basics/text/escape.hpp"
#include "basics/text/line_of.hpp"
#include "basics/text/line_reader.hpp"

namespace souiller::engine::detail {
namespace {

/// Each stands for six bits. None is changed by letter case, or needs an escape here or in JSON.
constexpr std::string_view symbols =
    "0123456789abcdefghijklmnopqrstuvwxyz!#$&'()*+,-./:;<=>?@[]^_{|}~";
constexpr int symbol_bits = 6;

/// For each byte, its place among the symbols, or -1.
constexpr auto digits_of_symbols = [] {
  std::array<std::int8_t, 256> digits{};
  for (std::size_t byte = 0; byte < digits.size(); ++byte) {
    digits[byte] = static_cast<std::int8_t>(symbols.find(lower_case(static_cast<char>(byte))));
  }
  return digits;
}();

/// Among up to 64 moves, a turn is one symbol.
int bits_a_turn(std::size_t listed) {
  return std::max(symbol_bits, static_cast<int>(std::bit_width(listed - 1)));
}

/// Each line takes a checksum of the whole game, so a large game has longer lines.
std::size_t turns_a_line(std::size_t memory_size) {
  return std::clamp<std::size_t>(memory_size / 2, 128, max_saved_turns);
}

std::string packed(std::span<const std::uint32_t> places, int width) {
  std::string line;
  std::uint64_t bits = 0;
  int count = 0;
  for (const std::uint32_t place : places) {
    bits = bits << width | place;
    for (count += width; count >= symbol_bits; count -= symbol_bits) {
      line += symbols[bits >> (count - symbol_bits) & 63];
    }
  }
  if (count > 0) line += symbols[bits << (symbol_bits - count) & 63];
  return line;
}

/// It stops at a character that is no symbol, and at a place that is not in the list.
std::vector<std::size_t> unpacked(std::string_view line, std::size_t listed) {
  const int width = bits_a_turn(listed);
  std::vector<std::size_t> places;
  std::size_t bits = 0;
  int count = 0;
  for (const char symbol : line) {
    const std::int8_t digit = digits_of_symbols[static_cast<unsigned char>(symbol)];
    if (digit < 0) break;
    bits = bits << symbol_bits | static_cast<std::uint8_t>(digit);
    if ((count += symbol_bits) < width) continue;
    count -= width;
    if (bits >> count >= listed) break;
    places.push_back(bits >> count);
    bits -= places.back() << count;
  }
  return places;
}

/// Eight hexadecimal digits over a number, the game before the line, and the rest of the line. So a
/// damaged move is found before it is played. Letter case and the amount of blank between two words
/// don't count, as editors change those.
std::string line_checksum(std::size_t number, std::uint64_t game, std::string_view rest) {
  Checksum checksum;
  checksum.add(number);
  checksum.add(game);
  bool has_word = false;
  bool after_blank = false;
  for (const char byte : rest) {
    const bool is_blank = byte == ' ' || byte == '\t';
    if (!is_blank && after_blank && has_word) checksum.add(' ');
    if (!is_blank) checksum.add(lower_case(byte));
    has_word = has_word || !is_blank;
    after_blank = is_blank;
  }
  std::string digits;
  for (int shift = 28; shift >= 0; shift -= 4) {
    digits += hex_digits[checksum.value() >> shift & 15];
  }
  return digits;
}

std::string checked_line(std::size_t number, std::uint64_t game, std::string_view rest) {
  return line_of(line_checksum(number, game, rest), escaped(rest));
}

std::uint64_t last_checksum(std::uint64_t game, std::size_t turns, std::size_t undone) {
  Checksum checksum;
  for (const std::uint64_t number : {game, std::uint64_t{turns}, std::uint64_t{undone}}) {
    checksum.add(number);
  }
  return checksum.value();
}

class MovesReader {
 public:
  MovesReader(LineReader& reader, const HistoryToRead& history)
      : reader_(reader), history_(history) {}

  [[noreturn]] void differs(const std::string& cause) const {
    reader_.fail("the history differs at turn " + std::to_string(turn_) + ": " + cause);
  }

  /// It did not escape bytes that are no UTF-8, so those stand for themselves.
  void read_version_1(std::size_t turns) {
    while (turn_ < turns) {
      list_move(checked_rest(turn_, history_.checksum(), unescaped));
      play({turn_});
    }
  }

  void read_version_2(std::size_t turns) {
    // With shorter lines, a small file could ask for hours of hashing.
    const auto each = reader_.expect_number(
        "turns_per_line", turns_a_line(history_.memory_size) / 16, max_saved_turns);
    const auto listed = reader_.expect_number<std::size_t>("moves", turns > 0 ? 1 : 0, turns);
    for (std::size_t place = 0; place < listed; ++place) {
      list_move(checked_rest(place, 0, unescaped_utf8));
    }
    while (turn_ < turns) {
      const std::vector<std::size_t> places =
          unpacked(checked_rest(turn_, history_.checksum(), unescaped), listed);
      const std::size_t due = std::min(each, turns - turn_);
      if (places.size() != due) differs("this line must have " + std::to_string(due) + " turns");
      play(places);
    }
  }

 private:
  std::string checked_rest(std::size_t number, std::uint64_t game,
                           std::string (*unescape)(std::string_view)) {
    if (!reader_.next_line()) differs("the file is cut short");
    const std::string_view checksum = reader_.take_word();
    std::string rest = unescape(reader_.take_rest());
    if (is_keyword(checksum, line_checksum(number, game, rest))) return rest;
    differs("this line is damaged, or the game has not played as it did when it was written");
  }

  void list_move(const std::string& text) {
    if (reader_.blaming_line([&] { return history_.list_move(text); })) return;
    differs(in_quotes(text) + " is no move of this game");
  }

  void play(const std::vector<std::size_t>& places) {
    if (const auto error = error_of([&] { history_.play(places); })) {
      differs(error->what());
    }
    turn_ += places.size();
  }

  LineReader& reader_;
  const HistoryToRead& history_;
  std::size_t turn_ = 0;
};

}  // namespace

std::string history_lines(const HistoryToWrite& history) {
  const std::size_t turns = history.turns;
  if (turns > max_saved_turns) {
    throw Error("a saved history has at most " + std::to_string(max_saved_turns) + " turns, not " +
                std::to_string(turns));
  }
  std::string list;
  std::unordered_map<std::string, std::uint32_t> listed;
  std::vector<std::uint32_t> places(turns);
  for (std::size_t turn = 0; turn < turns && list.size() <= max_text_bytes; ++turn) {
    const auto next = static_cast<std::uint32_t>(listed.size());
    const auto [entry, is_new] = listed.try_emplace(history.move_text(turn), next);
    if (is_new) list += checked_line(next, 0, entry->first);
    places[turn] = entry->second;
  }

  const std::size_t each = turns_a_line(history.memory_size);
  std::string text = line_of("start", history.checksum_after(0)) + line_of("turns", turns) +
                     line_of("turns_per_line", each) + line_of("moves", listed.size()) + list;
  for (std::size_t turn = 0; turn < turns; turn += each) {
    const auto line = std::span{places}.subspan(turn, std::min(each, turns - turn));
    text +=
        checked_line(turn, history.checksum_after(turn), packed(line, bits_a_turn(listed.size())));
  }
  return text + line_of("undone", history.undone) +
         line_of("checksum", last_checksum(history.checksum_after(turns), turns, history.undone));
}

std::size_t read_history_lines(LineReader& reader, int version, const HistoryToRead& history) {
  MovesReader moves{reader, history};
  if (reader.expect_number<std::uint64_t>("start", 0, UINT64_MAX) != history.checksum()) {
    moves.differs("it was played from another start");
  }
  const auto turns = reader.expect_number<std::size_t>(
      "turns", 0, version == 1 ? max_text_bytes : max_saved_turns);
  version == 1 ? moves.read_version_1(turns) : moves.read_version_2(turns);
  const auto undone = reader.expect_number<std::size_t>("undone", 0, turns);
  if (reader.expect_number<std::uint64_t>("checksum", 0, UINT64_MAX) !=
      last_checksum(history.checksum(), turns, undone)) {
    moves.differs("the last lines are damaged, or the game has ended up elsewhere");
  }
  return undone;
}

}  // namespace souiller::engine::detail
