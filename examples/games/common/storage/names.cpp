#include "common/storage/names.hpp"

#include <charconv>

#include "common/strings.hpp"
#include "souiller/text.hpp"

namespace common {
namespace {

bool may_stay(unsigned char byte) {
  return byte >= 0x80 || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= '0' && byte <= '9') || byte == ' ' || byte == '-' || byte == '_';
}

/// Windows keeps these, with any extension.
bool names_a_device(std::string_view name) {
  const std::string start = lower_case(name.substr(0, 3));
  if (name.size() == 3) return start == "con" || start == "prn" || start == "aux" || start == "nul";
  return name.size() > 3 && (start == "com" || start == "lpt") &&
         name.find_first_not_of("0123456789¹²³", 3) == std::string_view::npos;
}

}  // namespace

std::string stem_for(std::string_view name) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string stem;
  for (const char character : name) {
    const auto byte = static_cast<unsigned char>(character);
    if (may_stay(byte) && !(stem.empty() && names_a_device(name))) {
      stem += character;
    } else {
      stem += {'%', digits[byte / 16U], digits[byte % 16U]};
    }
  }
  return stem;
}

std::string name_of_stem(std::string_view stem) {
  std::string name;
  while (!stem.empty()) {
    unsigned char byte = 0;
    const bool escaped =
        stem.size() >= 3 && stem[0] == '%' &&
        std::from_chars(stem.data() + 1, stem.data() + 3, byte, 16).ptr == stem.data() + 3;
    name += escaped ? static_cast<char>(byte) : stem[0];
    stem.remove_prefix(escaped ? 3 : 1);
  }
  return souiller::plain_text(name);
}

}  // namespace common
