#include "basics/text/encoding.hpp"

#include <array>

#include "souiller/text.hpp"

namespace souiller {
namespace {

constexpr char32_t replacement_character = 0xfffd;

char32_t byte_at(std::string_view text, std::size_t place) {
  return static_cast<unsigned char>(text[place]);
}

bool is_surrogate(char32_t character) { return character >= 0xd800 && character < 0xe000; }

void append_utf8(std::string& text, char32_t character) {
  constexpr std::array<char32_t, 4> leads{0, 0xc0, 0xe0, 0xf0};
  std::size_t more = 0;
  for (const char32_t bound : {0x80U, 0x800U, 0x10000U}) more += character >= bound ? 1 : 0;
  text += static_cast<char>(leads[more] | character >> 6 * more);
  while (more-- > 0) text += static_cast<char>(0x80 | (character >> 6 * more & 0x3f));
}

/// `bytes` begins with its byte-order mark.
std::string from_utf16(std::string_view bytes) {
  const std::size_t high = bytes.starts_with('\xfe') ? 0 : 1;
  const auto unit = [&](std::size_t place) -> char32_t {
    if (place + 1 >= bytes.size()) return replacement_character;
    return byte_at(bytes, place + high) << 8 | byte_at(bytes, place + 1 - high);
  };
  std::string text;
  for (std::size_t place = 0; place < bytes.size(); place += 2) {
    char32_t character = unit(place);
    if (character >> 10 == 0x36 && unit(place + 2) >> 10 == 0x37) {
      place += 2;
      character = 0x10000 + ((character & 0x3ff) << 10 | (unit(place) & 0x3ff));
    }
    append_utf8(text, is_surrogate(character) ? replacement_character : character);
  }
  return text;
}

/// Windows-1252, which is Latin-1 with punctuation in place of its control characters.
char32_t from_single_byte(char32_t byte) {
  constexpr std::u16string_view from_0x80 =
      u"\u20ac\x81\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160\u2039\u0152\x8d\u017d\x8f"
      u"\x90\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u02dc\u2122\u0161\u203a\u0153\x9d\u017e"
      u"\u0178";
  return byte >= 0x80 && byte < 0xa0 ? static_cast<char32_t>(from_0x80[byte - 0x80]) : byte;
}

bool is_unsafe(char32_t character) {
  return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
         (character >= 0x2028 && character <= 0x202e) ||
         (character >= 0x2066 && character <= 0x2069) || character == 0xfeff ||
         character == 0xfffe || character == 0xffff;
}

/// The no-break space, the soft hyphen, and the spaces and joiners of typography.
bool is_invisible(char32_t character) {
  return character == 0xa0 || character == 0xad || (character >= 0x2000 && character <= 0x200f) ||
         (character >= 0x2060 && character <= 0x2064);
}

}  // namespace

char32_t detail::take_character(std::string_view& text) {
  const char32_t lead = byte_at(text, 0);
  std::size_t more = 0;
  for (const char32_t bound : {0xc0U, 0xe0U, 0xf0U}) more += lead >= bound ? 1 : 0;
  bool valid = more > 0 && more < text.size() && lead < 0xf8;
  char32_t character = lead & (0x3fU >> more);
  for (std::size_t place = 1; valid && place <= more; ++place) {
    valid = byte_at(text, place) >> 6 == 2;
    character = character << 6 | (byte_at(text, place) & 0x3f);
  }
  constexpr std::array<char32_t, 4> least{0, 0x80, 0x800, 0x10000};
  valid = valid && character >= least[more] && character <= 0x10ffff && !is_surrogate(character);
  text.remove_prefix(valid ? more + 1 : 1);
  return valid ? character : from_single_byte(lead);
}

bool detail::is_utf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t before = text.size();
    if (take_character(text) >= 0x80 && before - text.size() == 1) return false;
  }
  return true;
}

bool detail::is_utf16(std::string_view bytes) {
  return bytes.starts_with("\xfe\xff") || bytes.starts_with("\xff\xfe");
}

std::string detail::in_quotes(std::string_view text) {
  std::string shown = "\"";
  for (int count = 0; count < 40 && !text.empty(); ++count) {
    const char32_t character = take_character(text);
    if (!is_unsafe(character) && !is_invisible(character)) {
      append_utf8(shown, character);
      continue;
    }
    shown += character < 0x100 ? "\\x" : "\\u";
    for (int shift = character < 0x100 ? 4 : 12; shift >= 0; shift -= 4) {
      shown += hex_digits[character >> shift & 15];
    }
  }
  return shown + (text.empty() ? "\"" : "...\"");
}

std::string_view detail::decoded(std::string_view bytes, std::string& storage) {
  const std::size_t unpadded = bytes.find_last_not_of('\0') + 1;
  if (is_utf16(bytes)) {
    // The last character may end in a zero byte of its own.
    storage = from_utf16(bytes.substr(0, unpadded + unpadded % 2));
    bytes = storage;
  } else {
    bytes = bytes.substr(0, unpadded);
  }
  while (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
  return bytes;
}

std::string utf8_text(std::string_view bytes) {
  std::string storage;
  std::string text;
  for (std::string_view unread = detail::decoded(bytes, storage); !unread.empty();) {
    if (unread.starts_with("\r\n")) unread.remove_prefix(1);
    const char32_t character = detail::take_character(unread);
    append_utf8(text, character == '\r' ? U'\n' : character);
  }
  return text;
}

std::string plain_text(std::string_view text, std::size_t max_characters) {
  std::string plain;
  for (std::size_t count = 0; !text.empty() && count < max_characters;) {
    char32_t character = detail::take_character(text);
    if (character == '\t' || character == '\n' || character == U'\u00a0') character = ' ';
    if (is_unsafe(character) || (character == ' ' && count == 0)) continue;
    append_utf8(plain, character);
    ++count;
  }
  plain.erase(plain.find_last_not_of(' ') + 1);
  return plain;
}

}  // namespace souiller
