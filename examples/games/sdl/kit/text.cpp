#include "sdl/kit/text.hpp"

#include <initializer_list>
#include <string>

namespace kit {
namespace {

std::string joined_font(std::initializer_list<std::string_view> pieces) {
  std::string bytes;
  for (const std::string_view piece : pieces) bytes += piece;
  return bytes;
}

}  // namespace

std::string_view regular_font() {
  using namespace std::string_view_literals;
  static const std::string bytes = joined_font({
#include "regular_font.inc"
  });
  return bytes;
}

std::string_view bold_font() {
  using namespace std::string_view_literals;
  static const std::string bytes = joined_font({
#include "bold_font.inc"
  });
  return bytes;
}

}  // namespace kit
