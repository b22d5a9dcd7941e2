#include "names.hpp"

#include "souiller/error.hpp"

namespace souiller::detail {

std::string quoted(std::string_view text) {
  constexpr std::size_t longest = 40;
  constexpr std::string_view hex_digits = "0123456789abcdef";
  std::string result = "\"";
  for (const char character : text.substr(0, longest)) {
    const auto byte = static_cast<unsigned char>(character);
    if (byte >= ' ' && byte <= '~') {
      result += character;
    } else {
      result += {'\\', 'x', hex_digits[byte / 16], hex_digits[byte % 16]};
    }
  }
  return result + (text.size() > longest ? "...\"" : "\"");
}

std::size_t index_of_name(std::string_view kind, std::string_view name,
                          std::span<const std::string_view> names) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == name) return index;
  }
  std::string message = "unknown " + std::string(kind) + ' ' + quoted(name) + "; choose ";
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index > 0) message += index + 1 < names.size() ? ", " : " or ";
    message += names[index];
  }
  fail(message);
}

}  // namespace souiller::detail
