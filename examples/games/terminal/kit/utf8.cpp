#include "terminal/kit/utf8.hpp"

#include <bit>

namespace term {

std::u32string from_utf8(std::string_view text) {
  std::u32string characters;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const int leading_ones = std::countl_one(byte);
    const char32_t bits = byte & (0xFFU >> leading_ones);
    if (leading_ones != 1) {
      characters += bits;
    } else if (!characters.empty()) {
      characters.back() = characters.back() << 6 | bits;
    }
  }
  return characters;
}

std::string to_utf8(std::u32string_view text) {
  std::string bytes;
  for (const char32_t character : text) {
    if (character < 0x80) {
      bytes += static_cast<char>(character);
      continue;
    }
    int more = 1;  // Bytes after the first.
    if (character >= 0x800) more = character < 0x10000 ? 2 : 3;
    bytes += static_cast<char>(0xFF80U >> more | character >> 6 * more);
    while (more-- > 0) bytes += static_cast<char>(0x80U | (character >> 6 * more & 0x3FU));
  }
  return bytes;
}

}  // namespace term
