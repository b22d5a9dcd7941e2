#include "basics/text/escape.hpp"

#include <charconv>

#include "basics/text/encoding.hpp"

namespace souiller {

std::string detail::escaped(std::string_view text, std::string_view also) {
  std::string line;
  while (!text.empty()) {
    const char* const first = text.data();
    const char32_t character = take_character(text);
    const bool is_at_an_end = line.empty() || text.empty();
    const std::string_view bytes{first, text.data()};
    const bool is_safe =
        character == ' ' ? !is_at_an_end : character > ' ' && character != '%' && character != 0xa0;
    const bool stays = is_safe && is_utf8(bytes) && also.find(bytes) == std::string_view::npos;
    for (const char byte : bytes) {
      const auto bits = static_cast<unsigned char>(byte);
      line += stays ? std::string{byte}
                    : std::string{'%', hex_digits[bits / 16], hex_digits[bits % 16]};
    }
  }
  return line;
}

std::string detail::unescaped_utf8(std::string_view text) {
  return is_utf8(text) ? unescaped(text) : unescaped(utf8_text(text));
}

std::string unescaped(std::string_view text) {
  if (text.find('%') == std::string_view::npos) return std::string{text};
  std::string plain;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool is_escape =
        text.size() >= 3 && text[0] == '%' &&
        std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
    plain += is_escape ? static_cast<char>(byte) : text[0];
    text.remove_prefix(is_escape ? 3 : 1);
  }
  return plain;
}

}  // namespace souiller
