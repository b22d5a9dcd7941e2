// The bytes of DejaVu Sans. embed_fonts.cmake takes them from the system's files.
#pragma once

#include <string_view>

namespace kit {

[[nodiscard]] std::string_view regular_font();
[[nodiscard]] std::string_view bold_font();

}  // namespace kit
