#include "common/storage/names.hpp"

#include <fmt/format.h>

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
  std::string stem;
  for (const char character : name) {
    const auto byte = static_cast<unsigned char>(character);
    if (may_stay(byte) && !(stem.empty() && names_a_device(name))) {
      stem += character;
    } else {
      stem += fmt::format("%{:02X}", byte);
    }
  }
  return stem;
}

std::string name_of_stem(std::string_view stem) {
  return souiller::plain_text(souiller::unescaped(stem));
}

}  // namespace common
